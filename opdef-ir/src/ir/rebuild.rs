//! Making a type or an attribute like another, with some of what it holds changed.

use super::{Ir, List, brief};
use crate::error::{Error, Result};
use crate::values::{Attr, AttrKind, Location, LocationKind, NamedAttr, Type, TypeKind};

impl Ir {
    /// `model` with `parts` in the place of what `Context::parts` gives for it. The result is
    /// checked as any new one is.
    pub(crate) fn with_parts(&self, model: Attr, parts: &[Option<Attr>]) -> Result<Attr> {
        let context = &self.context;
        let attrs = List::from_iter(parts.iter().flatten().copied());
        match context.attr_kind(model) {
            AttrKind::Type(ty) => self.type_with_parts(ty, parts).map(Attr::from),
            AttrKind::Array(_) => Ok(context.array_attr(&attrs)),
            AttrKind::Dictionary(entries) => {
                let entries = entries.iter().zip(attrs);
                let entries = entries.map(|(entry, value)| NamedAttr::new(entry.name, value));
                context.dictionary_attr(&List::from_iter(entries))
            }
            AttrKind::Dialect { def, .. } => self.dialect_attr(def, parts),
            AttrKind::Distinct { .. } => Ok(context.distinct_attr(attrs[0])),
            AttrKind::TypedString { text, .. } => {
                let ty = self.expect_type(attrs[0])?;
                context.make_attr(AttrKind::TypedString { text, ty })
            }
            AttrKind::Opaque { dialect, text, .. } => {
                let ty = Some(self.expect_type(attrs[0])?);
                context.make_attr(AttrKind::Opaque { dialect, text, ty })
            }
            AttrKind::Location(kind) => self.location_with_parts(kind, parts).map(Attr::from),
            _ => unreachable!("no other attribute has parts"),
        }
    }

    /// The number or dense elements `constant`, with the same value as a `ty`. A float is rounded.
    /// This is `None` unless `ty` holds the same kind of number, and an error if the value does not
    /// fit it.
    pub(crate) fn with_type(&self, constant: Attr, ty: Type) -> Result<Option<Attr>> {
        let context = &self.context;
        match (context.attr_kind(constant), context.type_kind(ty)) {
            (AttrKind::Float { ty: old, bits }, TypeKind::Float(kind)) => {
                let bits = kind.convert(context.float_kind(old)?, bits);
                context.make_attr(AttrKind::Float { ty, bits }).map(Some)
            }
            (_, TypeKind::Integer { .. } | TypeKind::Index) => context
                .exact_integer(constant)
                .map(|value| context.any_integer_attr(ty, value))
                .transpose(),
            (AttrKind::Array(parts), TypeKind::Complex(part)) => {
                let parts = self.all_with_type(parts.iter().copied(), part)?;
                Ok(parts.map(|parts| context.array_attr(&parts)))
            }
            (
                AttrKind::DenseElements { splat, .. },
                TypeKind::Vector { element, .. } | TypeKind::Tensor { element, .. },
            ) => {
                let stored = 0..if splat { 1 } else { usize::MAX };
                let elements = stored.map_while(|index| context.element_at(constant, index));
                self.all_with_type(elements, element)?
                    .map(|elements| context.dense_elements_attr(ty, &elements))
                    .transpose()
            }
            _ => Ok(None),
        }
    }

    pub(crate) fn expect_type(&self, attr: Attr) -> Result<Type> {
        attr.as_type().ok_or_else(|| self.misplaced(attr, "a type"))
    }

    pub(crate) fn expect_location(&self, attr: Attr) -> Result<Location> {
        match attr.is_location() {
            true => Ok(Location(attr)),
            false => Err(self.misplaced(attr, "a location")),
        }
    }

    fn misplaced(&self, attr: Attr, wanted: &str) -> Error {
        Error::new(format_args!(
            "`{}` cannot take the place of {wanted}",
            brief(self, attr)
        ))
    }

    fn all_with_type(
        &self,
        constants: impl Iterator<Item = Attr>,
        ty: Type,
    ) -> Result<Option<Vec<Attr>>> {
        constants.map(|it| self.with_type(it, ty)).collect()
    }

    fn type_with_parts(&self, model: Type, parts: &[Option<Attr>]) -> Result<Type> {
        let types_in = |parts: &[Option<Attr>]| -> Result<List<Type>> {
            let attrs = parts.iter().flatten();
            attrs.map(|&attr| self.expect_type(attr)).collect()
        };
        let types;
        let mut kind = self.context.type_kind(model);
        match &mut kind {
            TypeKind::Dialect { def, .. } => return self.dialect_type(*def, parts),
            TypeKind::Complex(element) | TypeKind::Vector { element, .. } => {
                *element = types_in(parts)?[0];
            }
            TypeKind::Tuple(elements) => {
                types = types_in(parts)?;
                *elements = &types;
            }
            TypeKind::Function { inputs, results } => {
                types = types_in(parts)?;
                (*inputs, *results) = types.split_at(inputs.len());
            }
            TypeKind::Tensor {
                element, encoding, ..
            } => {
                *element = types_in(&parts[..1])?[0];
                *encoding = parts[1];
            }
            TypeKind::MemRef {
                element,
                layout,
                memory_space,
                ..
            } => {
                *element = types_in(&parts[..1])?[0];
                *layout = parts[1];
                *memory_space = parts[2];
            }
            _ => unreachable!("no other type has parts"),
        }
        self.context.make_type(kind)
    }

    fn location_with_parts(
        &self,
        model: LocationKind<'_>,
        parts: &[Option<Attr>],
    ) -> Result<Location> {
        let count = parts.len() - usize::from(matches!(model, LocationKind::Fused { .. }));
        let locations = parts[..count].iter().flatten();
        let locations = locations.map(|&attr| self.expect_location(attr));
        let locations = locations.collect::<Result<List<_>>>()?;
        Ok(self.context.make_location(match model {
            LocationKind::Named { name, .. } => LocationKind::Named {
                name,
                child: locations[0],
            },
            LocationKind::CallSite { .. } => LocationKind::CallSite {
                callee: locations[0],
                caller: locations[1],
            },
            LocationKind::Fused { .. } => LocationKind::Fused {
                locations: &locations,
                metadata: parts[count],
            },
            _ => unreachable!("no other location has parts"),
        }))
    }
}
