//! From the predicates of ODS to constraints on types.
//!
//! A predicate that is not understood counts as true, so the constraint admits at least what the original does.

use opdef_tables::FLOAT_NAMES;

use crate::cpp::{self, between};
use crate::dialect::{Importer, full_name};
use crate::draft::{Item, Piece};
use crate::records::Record;
use crate::words;

#[derive(Clone, PartialEq)]
enum Constraint {
    /// One that needs no parentheses.
    Simple(String),
    /// A condition on `self`.
    Where(String),
    Not(Box<Constraint>),
    /// True if empty.
    All(Vec<Constraint>),
    Any(Vec<Constraint>),
}

const TRUE: Constraint = Constraint::All(Vec::new());

/// What is learnt while one predicate is read.
#[derive(Default)]
struct Reading<'a> {
    /// The C++ that was not understood.
    unknown: Vec<String>,
    /// The dialect's type that `$_self` was last tested to be, which a cast to an interface then stands for.
    tested: Option<Record<'a>>,
}

impl<'a> Importer<'a> {
    /// The constraint for a `TypeConstraint` record. One that has a name and is not short gets its own item.
    pub(crate) fn constraint(&mut self, record: Record<'a>, cpp: &mut Vec<String>) -> String {
        let mut unknown = Vec::new();
        let text = self.predicate_text(record.record("predicate"), &mut unknown);
        if record.is_anonymous()
            || unknown.is_empty()
                && (!text.contains(' ') || text.starts_with('!') && !text.contains('|'))
        {
            cpp.extend(unknown);
            return text;
        }
        self.shared(record, record.name(), |name| {
            let head =
                Piece::new([&text, "any"].map(|text| format!("constraint {name} = {text};")));
            Item {
                docs: words::docs(record),
                head,
                body: None,
                cpp: unknown,
            }
        })
    }

    /// The constraint for a `Pred` record.
    pub(crate) fn predicate_text(
        &mut self,
        predicate: Option<Record<'a>>,
        cpp: &mut Vec<String>,
    ) -> String {
        let mut reading = Reading::default();
        let text = predicate
            .map_or(TRUE, |it| self.predicate(it, &mut reading))
            .text();
        cpp.extend(
            reading
                .unknown
                .iter()
                .map(|code| format!("the predicate `{}`", words::brief(code))),
        );
        text
    }

    /// The member that C++ such as `cast<VectorType>($_self).getElementType()` reads.
    fn member_of_self(&mut self, code: &str, reading: &Reading<'a>) -> Option<String> {
        let code = cpp::normal(code);
        let (class, call) = cpp::cast_of_self(&code)?;
        let definition = self
            .definition(class)
            .or(reading.tested.filter(|_| class == "ShapedType"));
        self.member(definition, call.strip_suffix("()")?)
    }

    fn predicate(&mut self, record: Record<'a>, reading: &mut Reading<'a>) -> Constraint {
        if record.is("CPred") {
            return self
                .leaf(&cpp::normal(record.text("predExpr")), reading)
                .unwrap_or_else(|| {
                    reading.unknown.push(record.text("predExpr").into());
                    TRUE
                });
        }
        // Either `$_self` is replaced by a part of the type, or by the parameter of a lambda that is called with one.
        let replacement = record.text("replacement");
        let suffix = cpp::normal(record.text("suffix"));
        let member =
            self.member_of_self(between(&suffix, ";}(", ")").unwrap_or(replacement), reading);
        let before = reading.unknown.len();
        let tested = reading.tested;
        let mut children = Vec::from_iter(
            record
                .records("children")
                .map(|it| self.predicate(it, reading)),
        );
        if !record.is("And") {
            reading.tested = tested;
        }
        let unknown = &mut reading.unknown;
        if record.is("Or") {
            return Constraint::any(children);
        } else if record.is("And") || children.len() != 1 {
            return Constraint::all(children);
        }
        let child = children.remove(0);
        if record.is("Neg") {
            return if unknown.len() == before {
                Constraint::Not(Box::new(child))
            } else {
                TRUE
            };
        }
        match member {
            _ if child == TRUE || record.is("SubstLeaves") && words::is_word(replacement) => child,
            Some(member) => Constraint::Where(format!("self.{member} is {}", child.operand())),
            None => {
                unknown.push(format!(
                    "{}...{}{replacement}",
                    record.text("prefix"),
                    record.text("suffix")
                ));
                TRUE
            }
        }
    }

    fn leaf(&mut self, code: &str, reading: &mut Reading<'a>) -> Option<Constraint> {
        if code == "true" {
            return Some(TRUE);
        } else if let Some(class) = between(code, "isa<", ">($_self)") {
            reading.tested = self.definition(class);
            return self.class(class);
        } else if let Some((name, width)) =
            between(code, "$_self.is", ")").and_then(|call| call.split_once('('))
        {
            return type_test(name, width);
        } else if code == "$_self.hasTrait<ValueSemantics>()" {
            return Some(Constraint::any(vec![simple("vector"), simple("tensor")]));
        } else if let Some((list, test)) =
            between(code, "all_of(", ";})").and_then(|it| it.split_once(",[](autov){returnv"))
        {
            let list = self.member_of_self(list, reading)?;
            let test = comparison(test)?;
            return Some(Constraint::Where(format!(
                "all(size {test} for size in self.{list})"
            )));
        }
        let condition = match cpp::cast_of_self(code)?.1 {
            "hasRank()" => "present(self.rank)".into(),
            "hasStaticShape()" => "present(self.size)".into(),
            "isScalable()" => "any(self.scalable)".into(),
            "allDimsScalable()" => "all(self.scalable)".into(),
            _ => {
                let end = code.find("()")? + 2;
                format!(
                    "self.{} {}",
                    self.member_of_self(&code[..end], reading)?,
                    comparison(&code[end..])?
                )
            }
        };
        Some(Constraint::Where(condition))
    }

    fn class(&mut self, class: &str) -> Option<Constraint> {
        let narrowed = |class, condition: &str| {
            Constraint::all(vec![simple(class), Constraint::Where(condition.into())])
        };
        Some(match class {
            "RankedTensorType" => narrowed("tensor", "present(self.rank)"),
            "UnrankedTensorType" => narrowed("tensor", "not present(self.rank)"),
            "MemRefType" => narrowed("memref", "present(self.rank)"),
            "UnrankedMemRefType" => narrowed("memref", "not present(self.rank)"),
            "ScalableVectorType" => narrowed("vector", "any(self.scalable)"),
            "FixedVectorType" => narrowed("vector", "not any(self.scalable)"),
            "BaseMemRefType" => simple("memref"),
            "Type" => TRUE,
            "IntegerType" | "FloatType" | "ComplexType" | "VectorType" | "TensorType"
            | "ShapedType" | "TupleType" | "FunctionType" => {
                simple(class.trim_end_matches("Type").to_lowercase())
            }
            _ if class.contains(',') => Constraint::any(
                class
                    .split(',')
                    .map(|it| self.class(it))
                    .collect::<Option<_>>()?,
            ),
            _ => match cpp::plain_type(class) {
                Some(name) => simple(name),
                None => {
                    let definition = self.definition(class)?;
                    let by_name = || {
                        Constraint::Where(format!("name(self) == \"{}\"", full_name(definition)))
                    };
                    self.reference(definition).map_or_else(by_name, simple)
                }
            },
        })
    }
}

/// An operator and a constant, such as `>=2`.
fn comparison(code: &str) -> Option<String> {
    let (operator, value) = code.split_at(code.find(|c| !"=!<>".contains(c)).filter(|&at| at > 0)?);
    let list = between(value, "ArrayRef<int64_t>({", "})")
        .map(|items| format!("[{}]", items.replace(',', ", ")));
    Some(format!(
        "{operator} {}",
        list.or_else(|| value.parse::<i64>().ok().map(|number| number.to_string()))?
    ))
}

/// `$_self.isSignlessInteger(32)` and its kin.
fn type_test(name: &str, width: &str) -> Option<Constraint> {
    let integer = |class: &str, prefix: &str| {
        if width.is_empty() {
            simple(class)
        } else {
            simple(format!("{prefix}{width}"))
        }
    };
    Some(match name {
        _ if !width.chars().all(|c| c.is_ascii_digit()) => return None,
        "SignlessInteger" => integer("signless", "i"),
        "SignedInteger" => integer("signed", "si"),
        "UnsignedInteger" => integer("unsigned", "ui"),
        "Integer" if width.is_empty() => simple("integer"),
        "Integer" => Constraint::all(vec![
            simple("integer"),
            Constraint::Where(format!("self.width == {width}")),
        ]),
        "SignlessIntOrIndex" => Constraint::any(vec![simple("signless"), simple("index")]),
        "Index" => simple("index"),
        _ => simple(Some(name.to_lowercase()).filter(|name| FLOAT_NAMES.contains(&name.as_str()))?),
    })
}

fn simple(text: impl Into<String>) -> Constraint {
    Constraint::Simple(text.into())
}

impl Constraint {
    fn all(parts: Vec<Self>) -> Self {
        let mut parts = flatten(parts, |part| {
            if let Self::All(inner) = part {
                Ok(inner)
            } else {
                Err(part)
            }
        });
        // `vector where self.element is i8` is `vector<i8>`.
        let element = parts
            .iter()
            .position(|part| matches!(part, Self::Where(it) if it.starts_with("self.element is ")));
        if let (Some(at), Some(Self::Simple(class))) = (element, parts.first().cloned())
            && ["complex", "vector", "tensor", "memref", "shaped"].contains(&class.as_str())
            && let Self::Where(condition) = parts.remove(at)
        {
            let element = &condition["self.element is ".len()..];
            parts[0] = simple(format!(
                "{class}<{}>",
                between(element, "(", ")").unwrap_or(element)
            ));
        }
        // `vector<i8>` says all that `vector` does.
        let narrowed = parts.iter().filter_map(|part| {
            if let Self::Simple(it) = part {
                it.split_once('<')
            } else {
                None
            }
        });
        let implied = Vec::from_iter(narrowed.map(|(class, _)| simple(class)));
        parts.retain(|part| !implied.contains(part));
        if parts.len() == 1 {
            parts.remove(0)
        } else {
            Self::All(parts)
        }
    }

    fn any(parts: Vec<Self>) -> Self {
        let mut parts = flatten(parts, |part| {
            if let Self::Any(inner) = part {
                Ok(inner)
            } else {
                Err(part)
            }
        });
        let condition = |part: &Self| {
            if let Self::Where(condition) = part {
                Some(condition.clone())
            } else {
                None
            }
        };
        match parts.iter().map(condition).collect::<Option<Vec<_>>>() {
            _ if parts.contains(&TRUE) || parts.is_empty() => TRUE,
            _ if parts.len() == 1 => parts.remove(0),
            Some(conditions) => Self::Where(format!("({})", conditions.join(" or "))),
            None => Self::Any(parts),
        }
    }

    fn text(&self) -> String {
        let joined = |parts: &[&Self], operator| {
            Vec::from_iter(parts.iter().map(|part| part.operand())).join(operator)
        };
        match self {
            Self::Simple(text) => text.clone(),
            Self::Where(condition) => format!("any where {condition}"),
            Self::Not(inner) => format!("not {}", inner.operand()),
            Self::Any(parts) => joined(&Vec::from_iter(parts), " | "),
            Self::All(parts) => {
                let others =
                    Vec::from_iter(parts.iter().filter(|part| !matches!(part, Self::Where(_))));
                let conditions = parts.iter().filter_map(|part| {
                    if let Self::Where(it) = part {
                        Some(it.as_str())
                    } else {
                        None
                    }
                });
                let base = if others.is_empty() {
                    "any".into()
                } else {
                    joined(&others, " & ")
                };
                match Vec::from_iter(conditions).join(" and ") {
                    conditions if conditions.is_empty() => base,
                    conditions => format!("{base} where {conditions}"),
                }
            }
        }
    }

    fn operand(&self) -> String {
        if matches!(self, Self::Simple(_)) || *self == TRUE {
            self.text()
        } else {
            format!("({})", self.text())
        }
    }
}

/// Puts the parts of nested constraints of one kind in their place, and leaves out repeats.
fn flatten(
    parts: Vec<Constraint>,
    open: fn(Constraint) -> Result<Vec<Constraint>, Constraint>,
) -> Vec<Constraint> {
    let mut flat = Vec::new();
    for part in parts
        .into_iter()
        .flat_map(|part| open(part).unwrap_or_else(|whole| vec![whole]))
    {
        if !flat.contains(&part) {
            flat.push(part);
        }
    }
    flat
}
