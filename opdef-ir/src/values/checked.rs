//! Making any builtin type or attribute, with MLIR's rules checked.

use rustc_hash::FxHashSet;

use super::number::Int;
use super::simplify::simplify;
use super::{AffineNode, Attr, AttrKind, DYNAMIC, Location, LocationKind, Name, Type, TypeKind};
use crate::context::Context;
use crate::error::{Error, Result};
use crate::limits::MAX_INTEGER_WIDTH;

impl Context {
    /// The builtin type made of `kind`.
    ///
    /// A memref's identity layout and its memory space 0 are left out. A dialect's types are made
    /// by its generated code.
    ///
    /// # Errors
    ///
    /// If MLIR has no such type.
    pub fn make_type(&self, mut kind: TypeKind<'_>) -> Result<Type> {
        match &mut kind {
            TypeKind::Integer { width, .. } if *width > MAX_INTEGER_WIDTH => {
                return Err(Error::new(format_args!(
                    "an integer type may be at most {MAX_INTEGER_WIDTH} bits wide"
                )));
            }
            TypeKind::Complex(part) => require(
                matches!(
                    self.type_kind(*part),
                    TypeKind::Integer { .. } | TypeKind::Float(_)
                ),
                "the parts of a complex number must be integers or floats",
            )?,
            TypeKind::Vector {
                shape,
                scalable,
                element,
            } => {
                require(
                    shape.iter().all(|&size| size > 0),
                    "each size of a vector must be a number above 0",
                )?;
                require(
                    shape.len() == scalable.len(),
                    "a vector must say of each size whether it is scalable",
                )?;
                require(
                    self.is_element(*element, "VectorElement"),
                    "the elements of a vector must be integers, indices, floats or a `VectorElement`",
                )?;
            }
            TypeKind::Tensor {
                shape,
                element,
                encoding,
            } => {
                check_sizes(*shape)?;
                require(
                    shape.is_some() || encoding.is_none(),
                    "a tensor without a rank cannot have an encoding",
                )?;
                use TypeKind::{Function, MemRef, None, Tensor, Tuple};
                require(
                    !matches!(
                        self.type_kind(*element),
                        None | Tuple(_) | Function { .. } | Tensor { .. } | MemRef { .. }
                    ),
                    "the elements of a tensor must be numbers, vectors or of a dialect's type",
                )?;
            }
            TypeKind::MemRef {
                shape,
                element,
                layout,
                memory_space,
            } => {
                check_sizes(*shape)?;
                use TypeKind::{Complex, MemRef, Vector};
                require(
                    matches!(
                        self.type_kind(*element),
                        Complex(_) | Vector { .. } | MemRef { .. }
                    ) || self.is_element(*element, "MemRefElement"),
                    "the elements of a memref must be numbers, vectors, memrefs or a `MemRefElement`",
                )?;
                *layout = layout.map_or(Ok(None), |layout| self.check_layout(layout, *shape))?;
                *memory_space =
                    memory_space.map_or(Ok(None), |space| self.check_memory_space(space))?;
            }
            TypeKind::Opaque { dialect, text } => self.check_opaque(
                *dialect,
                *text,
                |it| it.open_types,
                |name| self.type_def(name).is_some(),
            )?,
            TypeKind::Dialect { .. } => {
                return Err(Error::new("a dialect's type is made by its generated code"));
            }
            _ => {}
        }
        Ok(self.intern_type(kind))
    }

    /// The builtin attribute made of `kind`, in canonical form.
    ///
    /// So dictionaries are sorted, equal elements become a splat, and affine expressions and fused
    /// locations are simplified. A `Distinct` gets a new id. A dialect's attributes are made by its
    /// generated code.
    ///
    /// # Errors
    ///
    /// If MLIR has no such attribute.
    pub fn make_attr(&self, kind: AttrKind<'_>) -> Result<Attr> {
        match kind {
            AttrKind::Integer { ty, value } => return self.integer_attr(ty, value),
            AttrKind::WideInteger { ty, words } => {
                return self.any_integer_attr(ty, Int::from_words(words));
            }
            AttrKind::Float { ty, bits } => require(
                128 - bits.leading_zeros() <= self.float_kind(ty)?.width(),
                "these are more bits than the float type has",
            )?,
            AttrKind::TypedString {
                text,
                ty: Type::NONE,
            } => return Ok(Attr::string(text)),
            AttrKind::NestedSymbol([]) => return Err(Error::new("a symbol needs a name")),
            AttrKind::NestedSymbol(&[name]) => return Ok(Attr::symbol(name)),
            AttrKind::Dictionary(entries) => return self.dictionary_attr(entries),
            AttrKind::DenseArray { element, bytes } => {
                return self.make_dense_array(element, bytes);
            }
            AttrKind::DenseElements { ty, bytes, .. } => {
                return self.make_dense_elements(ty, bytes);
            }
            AttrKind::DenseStrings { ty, values } => return self.make_dense_strings(ty, values),
            AttrKind::SparseElements {
                ty,
                indices,
                values,
            } => self.check_sparse_elements(ty, indices, values)?,
            AttrKind::DenseResource { ty, .. } => _ = self.shape_and_element(ty)?,
            AttrKind::AffineMap {
                dimensions,
                symbols,
                results,
            } => {
                let results = &simplify(results, dimensions, symbols, false)?;
                return Ok(self.intern_attr(AttrKind::AffineMap {
                    dimensions,
                    symbols,
                    results,
                }));
            }
            AttrKind::IntegerSet {
                dimensions,
                symbols,
                constraints,
            } => {
                let constraints = &simplify(constraints, dimensions, symbols, true)?;
                return Ok(self.intern_attr(AttrKind::IntegerSet {
                    dimensions,
                    symbols,
                    constraints,
                }));
            }
            AttrKind::Distinct { referenced, .. } => return Ok(self.distinct_attr(referenced)),
            AttrKind::Location(kind) => return Ok(self.make_location(kind).into()),
            AttrKind::Opaque { dialect, text, ty } => {
                self.check_opaque(
                    dialect,
                    text,
                    |it| it.open_attributes,
                    |name| self.attr_def(name).is_some(),
                )?;
                return Ok(self.intern_attr(AttrKind::Opaque {
                    dialect,
                    text,
                    ty: ty.filter(|&ty| ty != Type::NONE),
                }));
            }
            AttrKind::Enum { .. } | AttrKind::Dialect { .. } => {
                return Err(Error::new(
                    "a dialect's attribute is made by its generated code",
                ));
            }
            _ => {}
        }
        Ok(self.intern_attr(kind))
    }

    /// `fused<metadata>[locations]`, without repeats and unknown locations, and with the parts of
    /// any that is fused with the same metadata. If nothing is left to fuse, this is the location
    /// that is left.
    pub fn fused_location(&self, locations: &[Location], metadata: Option<Attr>) -> Location {
        let mut parts = smallvec::SmallVec::<[Location; 4]>::new();
        for &location in locations {
            match self.location_kind(location) {
                LocationKind::Fused {
                    locations,
                    metadata: inner,
                } if inner == metadata => parts.extend_from_slice(locations),
                LocationKind::Unknown => {}
                _ => parts.push(location),
            }
        }
        if parts.len() > 1 {
            let mut seen = FxHashSet::default();
            parts.retain(|part| seen.insert(*part));
        }
        let locations = if parts.is_empty() {
            &[Location::UNKNOWN]
        } else {
            &parts[..]
        };
        match (locations, metadata) {
            (&[only], None) => only,
            _ => Location(self.intern_attr(AttrKind::Location(LocationKind::Fused {
                locations,
                metadata,
            }))),
        }
    }

    /// Whether `ty` is a number, or implements an interface called `interface`, of whichever
    /// dialect.
    fn is_element(&self, ty: Type, interface: &str) -> bool {
        match self.type_kind(ty) {
            TypeKind::Dialect { def, .. } => {
                self.type_info(def)
                    .implementations
                    .iter()
                    .any(|implementation| {
                        self.registry().interfaces[usize::from(implementation.interface.0)]
                            .name
                            .rsplit('.')
                            .next()
                            == Some(interface)
                    })
            }
            // Only its dialect's C++ could tell.
            TypeKind::Opaque { dialect, .. } => self.has_dialect(self.text(dialect)),
            kind => matches!(
                kind,
                TypeKind::Integer { .. } | TypeKind::Index | TypeKind::Float(_)
            ),
        }
    }

    /// Gives `None` for the identity.
    fn check_layout(&self, layout: Attr, shape: Option<&[i64]>) -> Result<Option<Attr>> {
        let rank = shape
            .ok_or_else(|| Error::new("a memref without a rank cannot have a layout"))?
            .len();
        let (layout_rank, identity) = match self.attr_kind(layout) {
            AttrKind::AffineMap {
                dimensions,
                results,
                ..
            } => (
                dimensions as usize,
                (0..dimensions)
                    .map(AffineNode::Dimension)
                    .eq(results.iter().copied()),
            ),
            AttrKind::Strided { strides, .. } => (strides.len(), false),
            _ => {
                return Err(Error::new(
                    "the layout of a memref must be an affine map or strides",
                ));
            }
        };
        match layout_rank == rank {
            true => Ok((!identity).then_some(layout)),
            false => Err(Error::new(format_args!(
                "the memref has rank {rank}, but its layout has rank {layout_rank}"
            ))),
        }
    }

    /// Gives `None` for the default.
    fn check_memory_space(&self, space: Attr) -> Result<Option<Attr>> {
        use AttrKind::*;
        match self.attr_kind(space) {
            Integer { value: 0, .. } => Ok(None),
            Integer { .. }
            | WideInteger { .. }
            | String(_)
            | TypedString { .. }
            | Dictionary(_) => Ok(Some(space)),
            Enum { .. } | Dialect { .. } => Ok(Some(space)),
            _ => Err(Error::new(
                "a memory space must be an integer, a string, a dictionary or of a registered dialect",
            )),
        }
    }

    fn check_opaque(
        &self,
        dialect: Name,
        text: Name,
        is_open: fn(&opdef_tables::Dialect) -> bool,
        is_defined: impl Fn(&str) -> bool,
    ) -> Result<()> {
        let name = self.text(dialect);
        let registered = self.dialect_tables(name);
        let mut words = self
            .bytes(text)
            .trim_ascii_start()
            .split(|&byte| !crate::words::is_in_word(byte));
        let mnemonic = str::from_utf8(words.next().unwrap_or_default()).unwrap_or_default();
        let problem = if !crate::text::is_identifier(name.as_bytes()) || name.contains('.') {
            "cannot be the name of a dialect"
        } else if registered
            .is_some_and(|it| !is_open(it) || is_defined(&format!("{name}.{mnemonic}")))
        {
            "is registered, so its types and attributes cannot be kept as text"
        } else if registered.is_none() && !self.allows_unregistered() {
            "is not a registered dialect; `--allow-unregistered-dialect` keeps its types and attributes as text"
        } else {
            return require(
                crate::text::is_balanced(self.bytes(text)),
                "the brackets and quotes in this text must pair up",
            );
        };
        Err(Error::new(format_args!("`{name}` {problem}")))
    }
}

fn check_sizes(shape: Option<&[i64]>) -> Result<()> {
    require(
        shape
            .into_iter()
            .flatten()
            .all(|&size| size >= 0 || size == DYNAMIC),
        "a size cannot be negative",
    )
}

fn require(holds: bool, message: &str) -> Result<()> {
    if holds {
        Ok(())
    } else {
        Err(Error::new(message))
    }
}
