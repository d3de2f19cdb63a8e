//! From the predicates of ODS to constraints on types.
//!
//! A predicate that is not understood counts as true, so the constraint admits at least what the
//! original does.

use opdef_tables::FLOAT_NAMES;

use crate::constraint::Constraint;
use crate::cpp::{self, between};
use crate::dialect::{Importer, name_test};
use crate::output::{Declaration, Item};
use crate::records::Record;
use crate::text;

/// What earlier conjuncts have shown `$_self` to be. It decides what a cast to `ShapedType` reads.
#[derive(Clone, Copy)]
enum SelfType<'a> {
    Unknown,
    Builtin,
    Defined(Record<'a>),
}

struct PredicateTranslator<'i, 'a> {
    importer: &'i mut Importer<'a>,
    self_type: SelfType<'a>,
    /// The C++ that was not understood.
    unknown: Vec<String>,
}

impl<'a> Importer<'a> {
    /// The text for a `TypeConstraint` record. One that has a name gets its own item, unless it is
    /// short and exact.
    pub(crate) fn constraint(
        &mut self,
        record: Record<'a>,
        untranslated: &mut Vec<String>,
    ) -> String {
        let mut unknown = Vec::new();
        let text = self
            .predicate(record.record("predicate"), &mut unknown)
            .to_string();
        let is_short = !text.contains(' ') || (text.starts_with('!') && !text.contains('|'));
        if record.is_anonymous() || (is_short && unknown.is_empty()) {
            untranslated.extend(unknown);
            return text;
        }
        self.named_item(record, record.name(), |name| {
            let versions = [&text, "any"].map(|text| format!("constraint {name} = {text};"));
            Item {
                docs: text::docs(record),
                head: Declaration::with_fallbacks(versions),
                untranslated: unknown,
                ..Item::default()
            }
        })
    }

    /// The constraint for a `Pred` record.
    pub(crate) fn predicate(
        &mut self,
        predicate: Option<Record<'a>>,
        untranslated: &mut Vec<String>,
    ) -> Constraint {
        let Some(predicate) = predicate else {
            return Constraint::TRUE;
        };
        let mut translator = PredicateTranslator {
            importer: self,
            self_type: SelfType::Unknown,
            unknown: Vec::new(),
        };
        let constraint = translator.translate(predicate);
        untranslated.extend(translator.unknown.iter().map(|code| describe_code(code)));
        constraint
    }

    /// The constraint for C++ in normal form that tests `$_self`. `None` unless it is exact.
    pub(crate) fn type_predicate(&mut self, code: &str) -> Option<Constraint> {
        let mut translator = PredicateTranslator {
            importer: self,
            self_type: SelfType::Unknown,
            unknown: Vec::new(),
        };
        translator.leaf(code)
    }

    /// The constraint that admits the types of a C++ class.
    pub(crate) fn class_constraint(&mut self, class: &str) -> Option<Constraint> {
        let narrowed = |class, condition: &str| {
            Constraint::all(vec![
                Constraint::atom(class),
                Constraint::Where(condition.into()),
            ])
        };
        if let Some(definition) = self.scope.find(class, "TypeDef") {
            return match self.reference(definition) {
                Some(reference) => Some(Constraint::Atom(reference)),
                None => name_test(definition).map(Constraint::Where),
            };
        }
        Some(match class {
            "Type" => Constraint::TRUE,
            "RankedTensorType" => narrowed("tensor", "present(self.rank)"),
            "UnrankedTensorType" => narrowed("tensor", "not present(self.rank)"),
            "MemRefType" => narrowed("memref", "present(self.rank)"),
            "UnrankedMemRefType" => narrowed("memref", "not present(self.rank)"),
            "ScalableVectorType" => narrowed("vector", "any(self.scalable)"),
            "FixedVectorType" => narrowed("vector", "not any(self.scalable)"),
            "BaseMemRefType" => Constraint::atom("memref"),
            "ShapedType" if self.has_custom_shaped_types => return None,
            "IntegerType" | "FloatType" | "ComplexType" | "VectorType" | "TensorType"
            | "ShapedType" | "TupleType" | "FunctionType" => {
                Constraint::atom(class.trim_end_matches("Type").to_lowercase())
            }
            _ => Constraint::Atom(cpp::plain_type(class)?),
        })
    }
}

impl<'a> PredicateTranslator<'_, 'a> {
    fn translate(&mut self, record: Record<'a>) -> Constraint {
        let translated = if record.is("CPred") {
            self.leaf(&self.importer.code(record, "predExpr"))
        } else if record.is("And") {
            let children = record
                .records("children")
                .map(|child| self.translate(child));
            Some(Constraint::all(children.collect()))
        } else if record.is("Or") {
            self.disjunction(record)
        } else if record.is("Neg") {
            self.negation(record)
        } else {
            self.on_member(record)
        };
        translated.unwrap_or_else(|| {
            self.unknown.push(source_text(record));
            Constraint::TRUE
        })
    }

    fn disjunction(&mut self, record: Record<'a>) -> Option<Constraint> {
        let before = self.self_type;
        let mut alternatives = Vec::new();
        let mut are_all_builtin = true;
        for child in record.records("children") {
            alternatives.push(self.translate(child));
            are_all_builtin &= matches!(self.self_type, SelfType::Builtin);
            self.self_type = before;
        }
        if alternatives.is_empty() {
            return None;
        }
        if are_all_builtin {
            self.self_type = SelfType::Builtin;
        }
        Some(Constraint::any(alternatives))
    }

    fn negation(&mut self, record: Record<'a>) -> Option<Constraint> {
        let self_type = self.self_type;
        let unknown_count = self.unknown.len();
        let child = self.translate(record.records("children").next()?);
        self.self_type = self_type;
        // A child that admits too much would, negated, admit too little.
        let is_exact = self.unknown.len() == unknown_count;
        Some(if is_exact {
            Constraint::Not(Box::new(child))
        } else {
            Constraint::TRUE
        })
    }

    /// A `SubstLeaves` or a `Concat` that applies its child to a member of the type.
    fn on_member(&mut self, record: Record<'a>) -> Option<Constraint> {
        let mut substitution = record;
        let mut subject = self.importer.code(record, "replacement");
        if record.is("Concat") {
            // It must be `[](Type x) { return CHILD; }(SUBJECT)`, with `x` put for `$_self`.
            substitution = record.records("children").next()?;
            let parameter = self.importer.code(substitution, "replacement");
            if self.importer.code(record, "prefix") != format!("[](Type{parameter}){{return") {
                return None;
            }
            subject = between(&self.importer.code(record, "suffix"), ";}(", ")")?.into();
        }
        if substitution.text("pattern") != "$_self" {
            return None;
        }
        let self_type = std::mem::replace(&mut self.self_type, SelfType::Unknown);
        let child = substitution
            .records("children")
            .next()
            .map(|child| self.translate(child));
        self.self_type = self_type;
        match child? {
            child if child == Constraint::TRUE => Some(child),
            child => Some(Constraint::Member(self.member(&subject)?, Box::new(child))),
        }
    }

    /// The member that C++ such as `cast<VectorType>($_self).getElementType()` reads.
    fn member(&mut self, code: &str) -> Option<String> {
        let (class, call) = cpp::cast_of_self(code)?;
        let getter = call.strip_suffix("()")?;
        match (class, self.self_type) {
            ("ShapedType", SelfType::Unknown) => None,
            ("ShapedType", SelfType::Defined(definition)) => {
                self.importer.parameter_of_getter(definition, getter)
            }
            _ => self.importer.member_of_getter(class, getter),
        }
    }

    fn leaf(&mut self, code: &str) -> Option<Constraint> {
        if code == "true" {
            return Some(Constraint::TRUE);
        }
        if let Some(classes) = between(code, "isa<", ">($_self)") {
            return self.class_test(classes);
        }
        if let Some(call) = between(code, "$_self.is", ")") {
            let (name, width) = call.split_once('(')?;
            return scalar_test(name, width);
        }
        if code == "$_self.hasTrait<ValueSemantics>()" {
            return self.class_test("VectorType,TensorType");
        }
        if let Some(arguments) = between(code, "all_of(", ";})") {
            let (list, test) = arguments.split_once(",[](autov){returnv")?;
            let list = self.member(list)?;
            let test = cpp::comparison(test)?;
            return Some(Constraint::Where(format!(
                "all(size {test} for size in self.{list})"
            )));
        }
        self.shape_test(code).map(Constraint::Where)
    }

    /// `isa<A, B>($_self)`.
    fn class_test(&mut self, classes: &str) -> Option<Constraint> {
        let alternatives = classes
            .split(',')
            .map(|class| self.importer.class_constraint(class));
        let constraint = Constraint::any(alternatives.collect::<Option<_>>()?);
        let is_builtin = |class| class != "Type" && self.importer.definition(class).is_none();
        if let Some(definition) = self.importer.definition(classes) {
            self.self_type = SelfType::Defined(definition);
        } else if classes.split(',').all(is_builtin) {
            self.self_type = SelfType::Builtin;
        }
        Some(constraint)
    }

    /// A method of a builtin shaped type, or a member that is compared with a constant.
    fn shape_test(&mut self, code: &str) -> Option<String> {
        let (class, call) = cpp::cast_of_self(code)?;
        let is_builtin = match class {
            "ShapedType" => matches!(self.self_type, SelfType::Builtin),
            _ => crate::expression::SHAPED_CLASSES.contains(&class),
        };
        Some(match call {
            "hasRank()" if is_builtin => "present(self.rank)".into(),
            "hasStaticShape()" if is_builtin => "present(self.size)".into(),
            "isScalable()" if is_builtin => "any(self.scalable)".into(),
            "allDimsScalable()" if is_builtin => "all(self.scalable)".into(),
            _ => {
                let (getter, test) = code.split_at(code.find("()")? + 2);
                format!("self.{} {}", self.member(getter)?, cpp::comparison(test)?)
            }
        })
    }
}

/// `$_self.isSignlessInteger(32)` and the like, from the name after `is` and the argument.
pub(crate) fn scalar_test(name: &str, width: &str) -> Option<Constraint> {
    let atom = Constraint::atom;
    if width.is_empty() {
        let lowercase = name.to_lowercase();
        return Some(match name {
            "SignlessInteger" => atom("signless"),
            "SignedInteger" => atom("signed"),
            "UnsignedInteger" => atom("unsigned"),
            "Integer" => atom("integer"),
            "Index" => atom("index"),
            "SignlessIntOrIndex" => Constraint::any(vec![atom("signless"), atom("index")]),
            _ if FLOAT_NAMES.contains(&lowercase.as_str()) => Constraint::Atom(lowercase),
            _ => return None,
        });
    }
    let width = cpp::integer_literal(width)?;
    Some(match name {
        "SignlessInteger" => Constraint::Atom(format!("i{width}")),
        "SignedInteger" => Constraint::Atom(format!("si{width}")),
        "UnsignedInteger" => Constraint::Atom(format!("ui{width}")),
        "Integer" => {
            let has_width = Constraint::Where(format!("self.width == {width}"));
            Constraint::all(vec![atom("integer"), has_width])
        }
        _ => return None,
    })
}

/// The predicates that must all hold for a constraint's `predicate` to, with each `And` flattened.
pub(crate) fn conjuncts(constraint: Record<'_>) -> Vec<Record<'_>> {
    let mut found = Vec::new();
    let mut pending = Vec::from_iter(constraint.record("predicate"));
    while let Some(predicate) = pending.pop() {
        if predicate.is("And") {
            pending.extend(
                Vec::from_iter(predicate.records("children"))
                    .into_iter()
                    .rev(),
            );
        } else if cpp::strip_parentheses(predicate.text("predExpr")) != "true" {
            found.push(predicate);
        }
    }
    found
}

/// The comment for a predicate that is not translated.
pub(crate) fn describe(predicate: Record<'_>) -> String {
    describe_code(&source_text(predicate))
}

fn describe_code(code: &str) -> String {
    format!("the predicate `{}`", text::abbreviate(code))
}

/// The C++ of a predicate, with `...` for its children.
fn source_text(predicate: Record<'_>) -> String {
    if predicate.is("CPred") {
        predicate.text("predExpr").into()
    } else if predicate.is("Concat") {
        format!(
            "{}...{}",
            predicate.text("prefix"),
            predicate.text("suffix")
        )
    } else if predicate.is("SubstLeaves") {
        format!("... of {}", predicate.text("replacement"))
    } else {
        format!("{}<...>", predicate.name_or_class())
    }
}
