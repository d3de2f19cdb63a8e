//! Builds records.

use serde_json::{Map, Value, json};

/// The dialect `lab`, and what has been added to it.
pub struct Records(Map<String, Value>);

/// The entries of a dag: each a record or a C++ type, and a name.
pub fn dag(entries: &[(&Value, &str)]) -> Value {
    json!({ "args": entries })
}

impl Records {
    pub fn new() -> Self {
        let mut records = Self(Map::new());
        records.def(
            "Lab",
            "Dialect",
            json!({ "name": "lab", "cppNamespace": "::lab" }),
        );
        records
    }

    /// Adds a record, anonymous if `name` is empty, and gives a reference to it.
    pub fn def(&mut self, name: &str, classes: &str, mut fields: Value) -> Value {
        fields["!anonymous"] = name.is_empty().into();
        let name = if name.is_empty() {
            format!("anonymous_{}", self.0.len())
        } else {
            name.into()
        };
        fields["!name"] = json!(name);
        fields["!superclasses"] = classes.split(' ').collect();
        fields["!locs"] = json!([format!("Lab.td:{}", self.0.len())]);
        self.0.insert(name.clone(), fields);
        json!({ "def": name })
    }

    pub fn op(&mut self, name: &str, fields: Value) {
        self.op_of_class(name, "Lab_Op", fields);
    }

    pub fn op_of_class(&mut self, name: &str, class: &str, mut fields: Value) {
        fields["opName"] = json!(name);
        fields["opDialect"] = json!({ "def": "Lab" });
        fields["cppNamespace"] = json!("::lab");
        self.def(&format!("Lab_{name}"), &format!("Op {class}"), fields);
    }

    /// A native trait of MLIR's own.
    pub fn core_trait(&mut self, name: &str) -> Value {
        self.def(
            "",
            "Trait",
            json!({ "trait": name, "cppNamespace": "::mlir::OpTrait" }),
        )
    }

    pub fn predicate(&mut self, code: &str) -> Value {
        self.def("", "Pred CPred", json!({ "predExpr": code }))
    }

    /// A constraint on types, with the C++ that builds the type unless that is empty.
    pub fn constraint(&mut self, code: &str, builder: &str) -> Value {
        let predicate = self.predicate(code);
        self.def(
            "",
            "TypeConstraint",
            json!({ "predicate": predicate, "builderCall": builder }),
        )
    }

    pub fn any(&mut self) -> Value {
        self.constraint("true", "")
    }

    pub fn optional(&mut self, base: &Value) -> Value {
        self.def("", "TypeConstraint Optional", json!({ "baseType": base }))
    }

    pub fn variadic(&mut self, base: &Value) -> Value {
        self.def("", "TypeConstraint Variadic", json!({ "baseType": base }))
    }

    /// An attribute whose predicate is the conjunction of `tests`.
    pub fn attr_where(&mut self, tests: &[&str]) -> Value {
        let children = Vec::from_iter(tests.iter().map(|code| self.predicate(code)));
        let predicate = self.def("", "And", json!({ "children": children }));
        self.def("", "Attr", json!({ "predicate": predicate }))
    }

    /// An attribute of a builtin class.
    pub fn attr(&mut self, class: &str) -> Value {
        let predicate = self.predicate(&format!("::llvm::isa<::mlir::{class}>($_self)"));
        self.def(
            class,
            "Attr",
            json!({ "storageType": format!("::mlir::{class}"), "predicate": predicate }),
        )
    }

    /// `!lab.cell<content>`.
    pub fn cell(&mut self) -> Value {
        let fields = json!({
            "dialect": { "def": "Lab" }, "mnemonic": "cell", "cppType": "::lab::CellType",
            "predicate": self.predicate("isa<::lab::CellType>($_self)"),
            "parameters": dag(&[(&json!("::mlir::Type"), "content")]), "assemblyFormat": "`<` $content `>`",
        });
        self.def("Lab_Cell", "TypeConstraint AttrOrTypeDef TypeDef", fields)
    }

    /// A `TypesMatchWith` that compares by equality.
    pub fn types_match(&mut self, source: &str, target: &str, transformer: &str) -> Value {
        let predicate = self.predicate("std::equal_to<>()(a, b)");
        self.def(
            "",
            "TypesMatchWith",
            json!({ "lhs": source, "rhs": target, "transformer": transformer, "predicate": predicate }),
        )
    }

    pub fn json(&self) -> Value {
        let mut classes = Map::new();
        for (name, record) in &self.0 {
            for class in record["!superclasses"].as_array().unwrap() {
                classes
                    .entry(class.as_str().unwrap())
                    .or_insert(json!([]))
                    .as_array_mut()
                    .unwrap()
                    .push(json!(name));
            }
        }
        let mut all = Value::Object(self.0.clone());
        // A dialect asks ODS for the parsers of the types and attributes that it has.
        for (class, flag) in [
            ("TypeDef", "useDefaultTypePrinterParser"),
            ("AttrDef", "useDefaultAttributePrinterParser"),
        ] {
            let is_own = |name: &Value| self.0[name.as_str().unwrap()]["dialect"]["def"] == "Lab";
            if classes
                .get(class)
                .is_some_and(|names| names.as_array().unwrap().iter().any(is_own))
            {
                all["Lab"][flag] = 1.into();
            }
        }
        all["!instanceof"] = classes.into();
        all
    }
}
