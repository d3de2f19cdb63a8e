//! The nodes that describe the source program's types.

use std::fmt::Display;

use opdef_ir::{Attr, Error, Ir, Result};
use opdef_llvm::llvm::{self, DwarfTag, LlvmAttr};

use super::fields::Fields;
use super::{Metadata, expression};

impl<'a> Metadata<'a> {
    /// A type that cannot be named from inside itself, or a dimension of an array.
    pub(super) fn simple_type(&mut self, attr: Attr) -> Result<Fields<'a>> {
        let ir = self.ir;
        Ok(match ir.dyn_cast(attr) {
            Some(LlvmAttr::DiBasicTypeAttr(it)) => Fields::new(ir, "DIBasicType")
                .field("tag", it.tag(ir))
                .string("name", it.name(ir))
                .unless_zero("size", it.size_in_bits(ir))
                .optional("encoding", it.encoding(ir)),
            Some(LlvmAttr::DiDerivedTypeAttr(it)) => Fields::new(ir, "DIDerivedType")
                .field("tag", it.tag(ir))
                .string("name", it.name(ir))
                .nullable("baseType", self.debug_node(it.base_type(ir))?)
                .unless_zero("size", it.size_in_bits(ir))
                .unless_zero("align", it.align_in_bits(ir))
                .unless_zero("offset", it.offset_in_bits(ir))
                .optional("dwarfAddressSpace", it.dwarf_address_space(ir))
                .optional("extraData", self.debug_node(it.extra_data(ir))?),
            Some(LlvmAttr::DiSubroutineTypeAttr(it)) => Fields::new(ir, "DISubroutineType")
                .optional("cc", it.calling_convention(ir))
                .field(
                    "types",
                    self.debug_list(it.types(ir))?.as_deref().unwrap_or("!{}"),
                ),
            Some(LlvmAttr::DiStringTypeAttr(it)) => Fields::new(ir, "DIStringType")
                .field("tag", it.tag(ir))
                .string("name", it.name(ir))
                .optional("stringLength", self.debug_node(it.string_length(ir))?)
                .optional(
                    "stringLengthExpression",
                    optional_expression(ir, it.string_length_exp(ir)),
                )
                .optional(
                    "stringLocationExpression",
                    optional_expression(ir, it.string_location_exp(ir)),
                )
                .unless_zero("size", it.size_in_bits(ir))
                .unless_zero("align", it.align_in_bits(ir))
                .optional("encoding", it.encoding(ir)),
            Some(LlvmAttr::DiSubrangeAttr(it)) => Fields::new(ir, "DISubrange")
                .optional("count", self.bound(it.count(ir))?)
                .optional("lowerBound", self.bound(it.lower_bound(ir))?)
                .optional("upperBound", self.bound(it.upper_bound(ir))?)
                .optional("stride", self.bound(it.stride(ir))?),
            Some(LlvmAttr::DiGenericSubrangeAttr(it)) => Fields::new(ir, "DIGenericSubrange")
                .optional("count", self.bound(it.count(ir))?)
                .optional("lowerBound", self.bound(Some(it.lower_bound(ir)))?)
                .optional("upperBound", self.bound(it.upper_bound(ir))?)
                .optional("stride", self.bound(Some(it.stride(ir)))?),
            _ => {
                return Err(Error::new(format_args!(
                    "`{}` is not debug info",
                    ir.display(attr)
                )));
            }
        })
    }

    /// A number, an expression or a variable.
    fn bound(&mut self, bound: Option<Attr>) -> Result<Option<String>> {
        let ir = self.ir;
        if let Some(number) = bound.and_then(|it| ir.context().integer_value(it)) {
            return Ok(Some(number.to_string()));
        }
        if let Some(program) = bound.and_then(|it| ir.dyn_cast(it)) {
            return Ok(Some(expression(ir, Some(program)).to_string()));
        }
        Ok(self.debug_node(bound)?.map(|node| node.to_string()))
    }

    pub(super) fn composite_type(&mut self, it: llvm::DiCompositeTypeAttr) -> Result<Fields<'a>> {
        let ir = self.ir;
        // Two records or enumerations are different types even if they look alike.
        let is_nominal = matches!(
            it.tag(ir),
            DwarfTag::DwTagClassType
                | DwarfTag::DwTagStructureType
                | DwarfTag::DwTagUnionType
                | DwarfTag::DwTagEnumerationType
        );
        Ok(Fields::new(ir, "DICompositeType")
            .distinct(is_nominal)
            .field("tag", it.tag(ir))
            .string("name", it.name(ir))
            .optional("file", self.debug_node(it.file(ir))?)
            .unless_zero("line", it.line(ir))
            .optional("scope", self.debug_node(it.scope(ir))?)
            .optional("baseType", self.debug_node(it.base_type(ir))?)
            .unless_zero("size", it.size_in_bits(ir))
            .unless_zero("align", it.align_in_bits(ir))
            .unless_zero("flags", it.flags(ir).bits())
            .optional("elements", self.debug_list(it.elements(ir))?)
            .optional(
                "dataLocation",
                optional_expression(ir, it.data_location(ir)),
            )
            .optional("associated", optional_expression(ir, it.associated(ir)))
            .optional("allocated", optional_expression(ir, it.allocated(ir)))
            .optional("rank", optional_expression(ir, it.rank(ir))))
    }
}

fn optional_expression(ir: &Ir, program: Option<llvm::DiExpressionAttr>) -> Option<impl Display> {
    program.map(|program| expression(ir, Some(program)))
}
