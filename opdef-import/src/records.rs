//! TableGen's records. A field that is missing, unset or of another kind reads as empty.

use std::cell::Cell;

use serde_json::{Map, Value};

use crate::Error;

/// The longest chain of references that is followed. It ends a cycle in a damaged file.
const MAX_DEPTH: u8 = 48;

/// How many references are followed in all. Shared records could otherwise take exponential time.
const MAX_STEPS: u32 = 10_000_000;

pub(crate) struct Records {
    by_name: Map<String, Value>,
    /// How many more references may be followed. At 0 they all read as empty.
    steps_left: Cell<u32>,
}

#[derive(Clone, Copy)]
pub(crate) struct Record<'a> {
    all: &'a Records,
    fields: &'a Value,
    /// How many references led here.
    depth: u8,
}

/// An entry of a dag, such as `I32:$count`.
#[derive(Clone, Copy)]
pub(crate) struct Argument<'a> {
    pub(crate) name: &'a str,
    pub(crate) record: Option<Record<'a>>,
    /// The string that stands in place of a record, such as a C++ type.
    pub(crate) text: &'a str,
    pub(crate) int: Option<i64>,
    pub(crate) dag: Option<Dag<'a>>,
}

/// An operator with arguments, such as `(AddOp:$sum $a, $b)`.
#[derive(Clone, Copy)]
pub(crate) struct Dag<'a> {
    /// The record that holds it.
    owner: Record<'a>,
    value: &'a Value,
}

impl<'a> Dag<'a> {
    pub(crate) fn operator(self) -> Option<Record<'a>> {
        self.owner.follow(&self.value["operator"])
    }

    /// The name after its operator.
    pub(crate) fn name(self) -> &'a str {
        self.value["name"].as_str().unwrap_or_default()
    }

    pub(crate) fn arguments(self) -> impl Iterator<Item = Argument<'a>> + use<'a> {
        let pairs = self.value["args"].as_array().into_iter().flatten();
        pairs.map(move |pair| Argument {
            name: pair[1].as_str().unwrap_or_default(),
            record: self.owner.follow(&pair[0]),
            text: pair[0].as_str().unwrap_or_default(),
            int: pair[0].as_i64(),
            dag: self.owner.as_dag(&pair[0]),
        })
    }

    /// This dag, and then all those inside it.
    pub(crate) fn descendants(self) -> Vec<Self> {
        let inner = self.arguments().filter_map(|argument| argument.dag);
        std::iter::once(self)
            .chain(inner.flat_map(Self::descendants))
            .collect()
    }
}

impl Records {
    pub(crate) fn parse(json: &str) -> Result<Self, Error> {
        match serde_json::from_str(json.trim_start_matches('\u{feff}')) {
            Ok(Value::Object(by_name)) if by_name.contains_key("!instanceof") => Ok(Self {
                by_name,
                steps_left: MAX_STEPS.into(),
            }),
            Ok(_) => Err(Error::Records(
                "this JSON is not what `llvm-tblgen --dump-json` prints".into(),
            )),
            Err(error) => Err(Error::Records(format!("this is not JSON: {error}"))),
        }
    }

    /// The records of a class, in the order of their definitions.
    pub(crate) fn instances(&self, class: &str) -> Vec<Record<'_>> {
        let names = self.by_name["!instanceof"][class]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(Value::as_str);
        let mut records = Vec::from_iter(names.filter_map(|name| self.get(name, 0)));
        records.sort_by_key(|record| record.location());
        records
    }

    /// Fails if what was read is incomplete, because the references did not end.
    pub(crate) fn check_references(&self) -> Result<(), Error> {
        match self.steps_left.get() {
            0 => Err(Error::Records(
                "these records refer to one another in a cycle, or too often".into(),
            )),
            _ => Ok(()),
        }
    }

    fn get(&self, name: &str, depth: u8) -> Option<Record<'_>> {
        if depth >= MAX_DEPTH {
            self.steps_left.set(0);
        }
        self.steps_left.set(self.steps_left.get().saturating_sub(1));
        if self.steps_left.get() == 0 {
            return None;
        }
        let fields = self.by_name.get(name)?;
        Some(Record {
            all: self,
            fields,
            depth,
        })
    }
}

impl<'a> Record<'a> {
    pub(crate) fn name(self) -> &'a str {
        self.text("!name")
    }

    pub(crate) fn is_anonymous(self) -> bool {
        self.flag("!anonymous")
    }

    /// Its name, or else that of its class.
    pub(crate) fn name_or_class(self) -> &'a str {
        self.texts("!superclasses")
            .last()
            .filter(|_| self.is_anonymous())
            .unwrap_or(self.name())
    }

    /// Whether it derives from the TableGen class.
    pub(crate) fn is(self, class: &str) -> bool {
        self.texts("!superclasses").any(|name| name == class)
    }

    /// The name of the file that defines it, and the line.
    pub(crate) fn location(self) -> (&'a str, u32) {
        let (file, line) = self
            .texts("!locs")
            .last()
            .and_then(|location| location.rsplit_once(':'))
            .unwrap_or_default();
        (
            file.rsplit(['/', '\\']).next().unwrap_or(file),
            line.parse().unwrap_or(0),
        )
    }

    pub(crate) fn text(self, field: &str) -> &'a str {
        self.fields[field].as_str().unwrap_or_default().trim()
    }

    /// A text with its white space.
    pub(crate) fn raw_text(self, field: &str) -> &'a str {
        self.fields[field].as_str().unwrap_or_default()
    }

    pub(crate) fn texts(self, field: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        self.list(field).iter().filter_map(Value::as_str)
    }

    pub(crate) fn int(self, field: &str) -> Option<i64> {
        self.fields[field].as_i64()
    }

    pub(crate) fn flag(self, field: &str) -> bool {
        self.fields[field] == true || self.int(field).is_some_and(|bit| bit != 0)
    }

    pub(crate) fn record(self, field: &str) -> Option<Self> {
        self.follow(&self.fields[field])
    }

    pub(crate) fn records(self, field: &str) -> impl Iterator<Item = Self> + use<'a> {
        self.list(field)
            .iter()
            .filter_map(move |value| self.follow(value))
    }

    /// The arguments of a dag.
    pub(crate) fn dag(self, field: &str) -> impl Iterator<Item = Argument<'a>> + use<'a> {
        self.whole_dag(field).into_iter().flat_map(Dag::arguments)
    }

    pub(crate) fn whole_dag(self, field: &str) -> Option<Dag<'a>> {
        self.as_dag(&self.fields[field])
    }

    pub(crate) fn dags(self, field: &str) -> impl Iterator<Item = Dag<'a>> + use<'a> {
        self.list(field)
            .iter()
            .filter_map(move |value| self.as_dag(value))
    }

    /// The fields that hold a record, with their names.
    pub(crate) fn record_fields(self) -> impl Iterator<Item = (&'a str, Self)> + use<'a> {
        let fields = self.fields.as_object().into_iter().flatten();
        fields.filter_map(move |(name, value)| Some((name.as_str(), self.follow(value)?)))
    }

    /// This record, then the one in its `field`, and so on.
    pub(crate) fn chain(self, field: &'static str) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |record| record.record(field))
    }

    fn list(self, field: &str) -> &'a [Value] {
        self.fields[field].as_array().map_or(&[], Vec::as_slice)
    }

    fn as_dag(self, value: &'a Value) -> Option<Dag<'a>> {
        value["args"]
            .is_array()
            .then_some(Dag { owner: self, value })
    }

    fn follow(self, value: &Value) -> Option<Self> {
        self.all.get(value["def"].as_str()?, self.depth + 1)
    }
}
