//! Reading the generic form:
//! `"name"(operands)[successors] <properties> (regions) {attributes} : type`.

use smallvec::SmallVec;

use super::UnresolvedOperand;
use crate::error::count;
use crate::ir::Side;
use crate::text::{Parser, SourceMark};
use crate::{AttrKind, Error, NamedAttr, OpKind, OpState, Result, Type, TypeKind};

impl Parser<'_> {
    pub(super) fn parse_generic_op(&mut self, state: &mut OpState) -> Result<()> {
        self.parse_generic_name(state)?;
        let mut operands = SmallVec::<[UnresolvedOperand; 8]>::new();
        self.parse_list("(", ")", |parser| {
            operands.push(parser.parse_operand()?);
            Ok(())
        })?;
        if self.eat("[") {
            self.parse_separated(|parser| {
                state.successors.push(parser.parse_successor()?);
                Ok(())
            })?;
            self.expect("]")?;
        }
        if self.eat("<") {
            self.parse_properties(state)?;
            self.expect(">")?;
        }
        if self.eat("(") {
            self.parse_separated(|parser| {
                state.regions.push(Some(parser.parse_region(&[])?));
                Ok(())
            })?;
            self.expect(")")?;
        }
        if self.at("{") {
            self.parse_generic_attrs(state)?;
        }
        self.expect(":")?;

        let mark = self.mark();
        let mut types = SmallVec::<[Type; 8]>::new();
        self.parse_op_type(&mut types, state)?;
        if types.len() != operands.len() {
            let operands = count(operands.len(), "operand");
            let types = count(types.len(), "input");
            return Err(self.error_at(
                mark,
                format_args!("the op has {operands}, but its type has {types}"),
            ));
        }
        for (&operand, &ty) in operands.iter().zip(&types) {
            state.operands.push(self.resolve_operand(operand, ty)?);
        }
        self.require_segment_sizes(state)
    }

    /// MLIR still reads the names that segment sizes had before LLVM 18.
    #[inline]
    pub(super) fn rename_old_segment_sizes(&self, kind: OpKind, attrs: &mut [NamedAttr]) {
        let context = self.context();
        let segments = context.op_info(kind).segments;
        if segments == [0, 0] {
            return;
        }
        for attr in attrs {
            let side = match context.bytes(attr.name) {
                b"operand_segment_sizes" => Side::Operands,
                b"result_segment_sizes" => Side::Results,
                _ => continue,
            };
            if segments[side as usize] > 0 {
                attr.name = context.name(side.sizes_name());
            }
        }
    }

    fn parse_generic_name(&mut self, state: &mut OpState) -> Result<()> {
        let name = self.parse_string_bytes()?;
        let context = self.context();
        if let Some(kind) = str::from_utf8(&name)
            .ok()
            .and_then(|name| context.op_kind(name))
        {
            state.kind = kind;
        } else if name.contains(&0) {
            return Err(Error::new("an op's name cannot hold a zero byte"));
        } else {
            *state = OpState::named(context, &String::from_utf8_lossy(&name))?;
            // The first slot of an unregistered op holds its name, which need not be UTF-8.
            state.set_slot(0, context.string_attr(&name));
        }
        Ok(())
    }

    /// Reads what stands between `<` and `>`.
    fn parse_properties(&mut self, state: &mut OpState) -> Result<()> {
        if state.kind == OpKind::UNREGISTERED {
            // Its second slot holds its properties, which may be any attribute.
            state.set_slot(1, self.parse_attr()?);
            return Ok(());
        }
        let mark = self.mark();
        self.parse_entries(state)?;
        let context = self.context();
        let info = context.op_info(state.kind);
        let refuse = |message: &str| {
            Err(self.error_at(mark, format_args!("`{}`: {message}", info.tables.name)))
        };
        let is_property = |slot: usize| {
            info.tables
                .attrs
                .get(slot)
                .is_none_or(|field| !field.in_dictionary)
        };
        for attr in &state.attrs {
            let name = || context.text(attr.name);
            match context.registry().names.slot(info.names.row, attr.name) {
                Some(slot) if is_property(slot) => {}
                Some(_) => {
                    return refuse(&format!(
                        "`{}` is no property, and belongs in the dictionary",
                        name()
                    ));
                }
                None => return refuse(&format!("it has no property `{}`", name())),
            }
        }
        if state.attrs.is_empty() && !(0..info.name_count()).any(is_property) {
            return refuse("it has no properties");
        }
        Ok(())
    }

    /// Reads the dictionary, which may hold declared attributes too.
    fn parse_generic_attrs(&mut self, state: &mut OpState) -> Result<()> {
        let mark = self.mark();
        let property_count = state.attrs.len();
        self.parse_entries(state)?;
        let (properties, others) = state.attrs.split_at(property_count);
        let differs = |property: &&NamedAttr| {
            others
                .iter()
                .any(|other| other.name == property.name && other.value != property.value)
        };
        match properties.iter().find(differs) {
            Some(property) => Err(self.two_values(mark, property)),
            None => Ok(()),
        }
    }

    /// Appends the entries of a dictionary, or of an alias for one, to the attributes of `state`.
    fn parse_entries(&mut self, state: &mut OpState) -> Result<()> {
        let mark = self.mark();
        let first = state.attrs.len();
        if self.at("{") {
            let mut entries = std::mem::take(&mut self.ops.entries);
            entries.clear();
            self.parse_dictionary_entries(&mut entries)?;
            state.attrs.extend_from_slice(&entries);
            self.ops.entries = entries;
        } else {
            let attr = self.parse_attr()?;
            let AttrKind::Dictionary(entries) = self.context().attr_kind(attr) else {
                return Err(self.error_at(
                    mark,
                    "the properties of a registered op must be a dictionary",
                ));
            };
            state.attrs.extend_from_slice(entries);
        }
        self.rename_old_segment_sizes(state.kind, &mut state.attrs[first..]);
        Ok(())
    }

    /// Reads `(inputs) -> results` without interning it, or an alias for such a type.
    fn parse_op_type(
        &mut self,
        inputs: &mut SmallVec<[Type; 8]>,
        state: &mut OpState,
    ) -> Result<()> {
        if self.at("(") {
            self.parse_parenthesized_types(inputs)?;
            self.expect("->")?;
            return self.parse_result_types(&mut state.result_types);
        }
        let mark = self.mark();
        let ty = self.parse_type()?;
        let TypeKind::Function {
            inputs: given,
            results,
        } = self.context().type_kind(ty)
        else {
            return Err(self.error_at(mark, "expected the op's type, such as `(i32) -> i32`"));
        };
        inputs.extend_from_slice(given);
        state.result_types.extend_from_slice(results);
        Ok(())
    }

    /// As in MLIR, sizes that are left out of the generic form are all 0, even where they could be
    /// worked out.
    fn require_segment_sizes(&self, state: &OpState) -> Result<()> {
        let context = self.context();
        let info = context.op_info(state.kind);
        let stored = [
            (Side::Operands, state.operands.len()),
            (Side::Results, state.result_types.len()),
        ];
        let stored = stored
            .into_iter()
            .filter(|&(side, _)| info.segments[side as usize] > 0);
        // The slots of the sizes follow those of the declared attributes.
        for ((side, length), slot) in stored.zip(info.tables.attrs.len()..) {
            let name = context.attr_names(state.kind)[slot];
            if length > 0 && state.attrs.iter().all(|attr| attr.name != name) {
                return Err(Error::new(format_args!(
                    "`{}`: `{}` is required",
                    info.tables.name,
                    side.sizes_name()
                )));
            }
        }
        Ok(())
    }

    #[cold]
    fn two_values(&self, mark: SourceMark, property: &NamedAttr) -> Error {
        let name = self.context().text(property.name);
        self.error_at(
            mark,
            format_args!("`{name}` has one value as a property and another in the dictionary"),
        )
    }
}
