//! Reading the names of values: their definitions, their uses, and uses that come first.
//!
//! As in MLIR, a name is visible from its definition to the end of its region, and cannot be
//! defined again there, not even inside an isolated op. Whether a use is allowed where it stands is
//! for the verifier to say.
//!
//! A forward reference gets a placeholder value, whose uses move to the real one when that is
//! defined.

use rustc_hash::FxHashMap;

use super::local_names::{LocalName, LocalNameMap};
use crate::error::count;
use crate::text::scan::prefix_while;
use crate::text::tokens::Number;
use crate::text::{Parser, SourceMark, ascii};
use crate::{Error, Location, Result, Type, Value};

/// `%name` or `%name#1`, read but not yet looked up. [`Parser::resolve_operand`] gives the value.
#[derive(Clone, Copy, Debug)]
pub(crate) struct UnresolvedOperand {
    name: ValueName,
    index: u32,
}

/// An argument that is written before its region. [`Parser::parse_region`] makes it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RegionArgument {
    /// Its type, which must be set by the time its region is read.
    pub ty: Option<Type>,
    pub(super) name: ValueName,
    pub(super) location: Location,
}

/// One occurrence of `%name`.
#[derive(Clone, Copy, Debug)]
pub(super) struct ValueName {
    key: LocalName,
    pub(super) mark: SourceMark,
}

#[derive(Default)]
pub(super) struct ValueScopes {
    /// For each name that is visible, its index in `definitions`.
    visible: LocalNameMap<Option<u32>>,
    /// Those of the open regions, outermost first.
    definitions: Vec<Definition>,
    /// The values of all of `definitions`, in order.
    values: Vec<Value>,
    /// For each name and index that is used and not yet defined, its placeholder and first use.
    forward_references: FxHashMap<(LocalName, u32), (Value, SourceMark)>,
}

/// A name for `values[first..first + count]`.
#[derive(Clone, Copy)]
struct Definition {
    name: ValueName,
    first: u32,
    count: u32,
}

/// Equal for two operands exactly when they name one value.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct OperandKey(LocalName, u32);

impl UnresolvedOperand {
    pub(crate) fn key(&self) -> OperandKey {
        OperandKey(self.name.key, self.index)
    }

    /// Where it stands in the text.
    pub(crate) fn mark(&self) -> SourceMark {
        self.name.mark
    }
}

impl RegionArgument {
    /// Where it stands in the text.
    pub(crate) fn mark(&self) -> SourceMark {
        self.name.mark
    }
}

impl Parser<'_> {
    /// Whether an operand or an argument is next.
    #[inline]
    pub fn at_operand(&self) -> bool {
        self.peek() == b'%'
    }

    /// Reads `%name` or `%name#1`.
    #[inline]
    pub(crate) fn parse_operand(&mut self) -> Result<UnresolvedOperand> {
        let name = self.parse_value_name()?;
        let index = match self.rest() {
            [b'#', b'0'..=b'9', ..] => self.parse_result_index()?,
            _ => 0,
        };
        Ok(UnresolvedOperand { name, index })
    }

    /// The value that `operand` names, which must be of type `ty`. Its definition may still be to
    /// come.
    #[inline]
    pub(crate) fn resolve_operand(
        &mut self,
        operand: UnresolvedOperand,
        ty: Type,
    ) -> Result<Value> {
        self.ops.line_cache.resolved.push((operand.mark(), ty));
        self.look_up_operand(operand, ty)
    }

    /// [`Self::resolve_operand`] without telling the line cache.
    #[inline(always)]
    pub(super) fn look_up_operand(
        &mut self,
        operand: UnresolvedOperand,
        ty: Type,
    ) -> Result<Value> {
        let scopes = &self.ops.values;
        let Some(index) = scopes.visible[operand.name.key] else {
            return self.forward_reference(operand, ty);
        };
        let definition = scopes.definitions[index as usize];
        if operand.index >= definition.count {
            return Err(self.no_such_result(operand, definition));
        }
        let value = scopes.values[(definition.first + operand.index) as usize];
        match self.ir.type_of(value) {
            actual if actual == ty => Ok(value),
            actual => {
                Err(self.type_mismatch(operand.mark(), ty, definition.name.mark, actual, "defined"))
            }
        }
    }

    /// Reads the `%name` of an argument, and leaves its type open.
    pub(crate) fn parse_argument_name(&mut self) -> Result<RegionArgument> {
        let name = self.parse_value_name()?;
        Ok(RegionArgument {
            ty: None,
            name,
            location: self.location_at(name.mark),
        })
    }

    /// Reads `loc(...)` for `argument`, if it is next.
    pub(crate) fn parse_argument_location(&mut self, argument: &mut RegionArgument) -> Result<()> {
        argument.location = self.parse_trailing_location()?.unwrap_or(argument.location);
        Ok(())
    }

    /// Reads `%name: type`, and a location if one follows.
    pub(crate) fn parse_typed_argument(&mut self) -> Result<RegionArgument> {
        let mut argument = self.parse_argument_name()?;
        self.expect(":")?;
        argument.ty = Some(self.parse_type()?);
        self.parse_argument_location(&mut argument)?;
        Ok(argument)
    }

    #[inline(always)]
    pub(super) fn parse_value_name(&mut self) -> Result<ValueName> {
        let mark = self.mark();
        if !self.at_operand() {
            return Err(self.expected("a value such as `%name`"));
        }
        let Some((name, end)) = self.value_name_at(mark) else {
            return Err(self.expected("`%` and a name"));
        };
        self.advance(end - mark.0);
        Ok(name)
    }

    /// The operand whose `%` is at `mark`, if it is well formed and has no space in it, and where
    /// it ends.
    #[inline(always)]
    pub(super) fn operand_at(&mut self, mark: SourceMark) -> Option<(UnresolvedOperand, usize)> {
        let (name, end) = self.value_name_at(mark)?;
        let [b'#', rest @ ..] = &self.source[end..] else {
            return Some((UnresolvedOperand { name, index: 0 }, end));
        };
        let digits = prefix_while(rest, |byte| byte.is_ascii_digit());
        if digits.is_empty() {
            return None;
        }
        let index = Number::Decimal(digits).to_u64()?.try_into().ok()?;
        Some((UnresolvedOperand { name, index }, end + 1 + digits.len()))
    }

    #[inline(always)]
    fn value_name_at(&mut self, mark: SourceMark) -> Option<(ValueName, usize)> {
        let (key, end) = self.ops.values.visible.read(self.source, mark.0 + 1)?;
        Some((ValueName { key, mark }, end))
    }

    /// Gives `name` to `values`, until the end of the region.
    #[inline]
    pub(super) fn define_values(
        &mut self,
        name: ValueName,
        values: impl IntoIterator<Item = Value>,
    ) -> Result<()> {
        let scopes = &mut self.ops.values;
        if let Some(earlier) = scopes.visible[name.key] {
            let earlier = scopes.definitions[earlier as usize].name.mark;
            return Err(self.defined_twice(name.mark, earlier));
        }
        let first = scopes.values.len() as u32;
        scopes.values.extend(values);
        let definition = Definition {
            name,
            first,
            count: scopes.values.len() as u32 - first,
        };
        scopes.visible[name.key] = Some(scopes.definitions.len() as u32);
        scopes.definitions.push(definition);
        if scopes.forward_references.is_empty() {
            Ok(())
        } else {
            self.resolve_forward_references(definition)
        }
    }

    /// Runs `body`, and then forgets the names that it defined.
    pub(super) fn in_value_scope<T>(&mut self, body: impl FnOnce(&mut Self) -> T) -> T {
        let definitions = self.ops.values.definitions.len();
        let values = self.ops.values.values.len();
        let result = body(self);
        let scopes = &mut self.ops.values;
        for definition in scopes.definitions.drain(definitions..) {
            scopes.visible[definition.name.key] = None;
        }
        scopes.values.truncate(values);
        result
    }

    /// At the end of the text, fails if a value was used and never defined.
    pub(super) fn finish_values(&self) -> Result<()> {
        let references = self.ops.values.forward_references.iter();
        let mut undefined: Vec<_> = references
            .map(|(&(_, index), &(_, mark))| (mark, index))
            .collect();
        undefined.sort();
        self.errors_at(undefined.into_iter().map(|(mark, index)| {
            let name = self.name_at(mark);
            let message = match index {
                0 => format!("`{name}` is not defined here"),
                _ => format!("`{name}#{index}` is not defined here"),
            };
            (mark, message)
        }))
    }

    fn parse_result_index(&mut self) -> Result<u32> {
        let mark = self.mark();
        let digits = self.parse_prefixed_name(b'#')?;
        ascii(digits)
            .parse()
            .map_err(|_| self.error_at(mark, "this result number is out of range"))
    }

    /// The placeholder for an operand that is not defined yet.
    fn forward_reference(&mut self, operand: UnresolvedOperand, ty: Type) -> Result<Value> {
        let references = &mut self.ops.values.forward_references;
        let entry = references.entry((operand.name.key, operand.index));
        let (value, first_use) =
            *entry.or_insert_with(|| (self.ir.placeholder(ty), operand.mark()));
        match self.ir.type_of(value) {
            earlier if earlier == ty => Ok(value),
            earlier => {
                Err(self.type_mismatch(operand.mark(), ty, first_use, earlier, "first used"))
            }
        }
    }

    fn resolve_forward_references(&mut self, definition: Definition) -> Result<()> {
        for index in 0..definition.count {
            let scopes = &mut self.ops.values;
            let Some((placeholder, mark)) = scopes
                .forward_references
                .remove(&(definition.name.key, index))
            else {
                continue;
            };
            let value = scopes.values[(definition.first + index) as usize];
            let used = self.ir.type_of(placeholder);
            let actual = self.ir.type_of(value);
            if used != actual {
                return Err(self.type_mismatch(
                    mark,
                    used,
                    definition.name.mark,
                    actual,
                    "defined",
                ));
            }
            self.ir.resolve_placeholder(placeholder, value);
        }
        Ok(())
    }

    #[cold]
    fn type_mismatch(
        &self,
        mark: SourceMark,
        used: Type,
        other: SourceMark,
        actual: Type,
        how: &str,
    ) -> Error {
        let name = self.name_at(mark);
        let used = self.ir.display(used);
        let actual = self.ir.display(actual);
        let message = format_args!("`{name}` is used here as `{used}`, but is {how} as `{actual}`");
        self.error_with_note(mark, message, other, format_args!("it is {how} here"))
    }

    #[cold]
    fn no_such_result(&self, operand: UnresolvedOperand, definition: Definition) -> Error {
        let name = self.name_at(operand.mark());
        let index = operand.index;
        let message = format_args!(
            "there is no `{name}#{index}`: `{name}` names {}",
            count(definition.count as usize, "value")
        );
        self.error_with_note(
            operand.mark(),
            message,
            definition.name.mark,
            "it is defined here",
        )
    }
}
