//! Turns the value of an expression into an attribute of a sort.

use opdef_tables::Sort;
use smallvec::SmallVec;

use super::{Val, scalar_type};
use crate::context::LinkedSort;
use crate::ir::{Checks, Ir, List};
use crate::values::{Attr, AttrKind, Type, TypeKind};

impl Val {
    /// `None` if it does not suit the sort, and for a unit that is false.
    pub(crate) fn to_attr(&self, ir: &Ir, sort: &LinkedSort) -> Option<Attr> {
        let context = ir.context();
        match (self, sort) {
            (Self::Absent, _) => None,
            (Self::Held(_), LinkedSort::Plain(_)) => self
                .to_any_attr(ir)
                .filter(|&attr| sort.admits(context, attr)),
            (&Self::Attr(attr), _) if sort.admits(context, attr) => Some(attr),
            (_, LinkedSort::Plain(Sort::UNIT)) => self.is_true(ir).then_some(Attr::UNIT),
            (_, &(LinkedSort::Number(ty) | LinkedSort::Enum(ty, _))) => self.to_number_attr(ir, ty),
            (_, &LinkedSort::Array(element)) => self.to_dense_array(ir, element),
            (_, LinkedSort::List(entry)) => self.to_array(ir, entry),
            (_, &LinkedSort::Attribute(def)) => {
                let [param] = &context.attr_info(def).linked(ir).params[..] else {
                    return None;
                };
                ir.make_dialect_attr(def, &[self.to_attr(ir, &param.sort)], Checks::SortsOnly)
                    .ok()
            }
            (_, LinkedSort::Plain(Sort::STRING | Sort::SYMBOL_NAME)) => {
                self.to_name(ir).map(Attr::string)
            }
            (_, LinkedSort::Plain(Sort::SYMBOL | Sort::SYMBOL_PATH)) => {
                self.to_name(ir).map(Attr::symbol)
            }
            (Self::Int(_) | Self::Attr(_), LinkedSort::Plain(Sort::FLOAT)) => {
                self.to_number_attr(ir, Type::F64)
            }
            (_, LinkedSort::Plain(_)) => self
                .to_any_attr(ir)
                .filter(|&attr| sort.admits(context, attr)),
        }
    }

    /// A number without a type of its own becomes an `i64` or an `f64`.
    pub(super) fn to_any_attr(&self, ir: &Ir) -> Option<Attr> {
        let context = ir.context();
        match self {
            Self::Attr(attr) => Some(*attr),
            Self::Held(held) => held
                .datum
                .to_attr(context, scalar_type(ir, ir.type_of(held.value))),
            Self::Bool(value) => Some(Attr::bool(*value)),
            Self::Int(value) => context.integer_attr(Type::I64, value.to_i64()?).ok(),
            Self::Decimal(_) => self.to_number_attr(ir, Type::F64),
            Self::Float(value) => Some(context.exact_float_attr(**value)),
            Self::Text(text) => Some(context.string_attr(&**text)),
            Self::List(_) => self.to_array(ir, &LinkedSort::Plain(Sort::ANY)),
            _ => self.to_type(ir).map(Attr::from),
        }
    }

    fn to_number_attr(&self, ir: &Ir, ty: Type) -> Option<Attr> {
        let context = ir.context();
        match context.type_kind(ty) {
            TypeKind::Float(kind) => {
                Some(context.exact_float_attr(self.to_number(ir)?.rounded(kind)))
            }
            _ => context.exact_integer_attr(ty, &self.to_int(ir)?),
        }
    }

    fn to_array(&self, ir: &Ir, entry: &LinkedSort) -> Option<Attr> {
        let items = self.items(ir);
        let entries: Option<List<Attr>> =
            items.iter().map(|item| item.to_attr(ir, entry)).collect();
        Some(ir.context().array_attr(&entries?))
    }

    fn to_dense_array(&self, ir: &Ir, element: Type) -> Option<Attr> {
        let context = ir.context();
        let size = context.array_format(element).ok()?.size();
        let mut bytes = SmallVec::<[u8; 64]>::new();
        for item in self.items(ir).iter() {
            let bits = match context.attr_kind(item.to_attr(ir, &LinkedSort::Number(element))?) {
                AttrKind::Integer { value, .. } => value as u128,
                AttrKind::Float { bits, .. } => bits,
                _ => return None,
            };
            bytes.extend_from_slice(&bits.to_le_bytes()[..size]);
        }
        Some(context.intern_attr(AttrKind::DenseArray {
            element,
            bytes: &bytes,
        }))
    }
}
