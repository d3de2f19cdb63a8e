//! Making the types and attributes of dialects.
//!
//! These take an `Ir`, since their rules may look into the bodies of identified types, which belong
//! to one.

use smallvec::SmallVec;

use super::{Ir, brief, refuse};
use crate::context::ParametricInfo;
use crate::error::{Error, Result};
use crate::eval::{Env, Scratch, This, Val};
use crate::values::{Attr, AttrDef, AttrKind, Name, Type, TypeDef, TypeKind};

/// The parameters of a type or an attribute.
pub(crate) type Params = SmallVec<[Option<Attr>; 20]>;

/// What is checked of a type or an attribute as it is made.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Checks {
    #[default]
    All,
    /// Not its constraints and rules. A default is made in this way, since getters rely on it to
    /// exist.
    SortsOnly,
}

impl Ir {
    /// A dialect's type, from its parameters in order.
    ///
    /// For an identified type with its name set this is [`Ir::declare_type`], and the body must be
    /// left out.
    ///
    /// # Errors
    ///
    /// If they break its definition.
    pub fn dialect_type(&self, def: TypeDef, params: &[Option<Attr>]) -> Result<Type> {
        self.make_dialect_type(def, params, Checks::All)
    }

    /// A dialect's attribute, from its parameters in order.
    ///
    /// # Errors
    ///
    /// If they break its definition.
    pub fn dialect_attr(&self, def: AttrDef, params: &[Option<Attr>]) -> Result<Attr> {
        self.make_dialect_attr(def, params, Checks::All)
    }

    pub(crate) fn make_dialect_type(
        &self,
        def: TypeDef,
        params: &[Option<Attr>],
        checks: Checks,
    ) -> Result<Type> {
        let info = self.context.type_info(def);
        if let (true, [Some(name), body @ ..]) = (info.tables.identified, params) {
            return match (name.as_string(), body.iter().all(Option::is_none)) {
                (Some(name), true) => Ok(self.declare_type(def, name)),
                (None, _) => refuse(info.tables.name, "its name must be a string"),
                (_, false) => refuse(
                    info.tables.name,
                    "a body is given to a named type with `define_type`",
                ),
            };
        }
        let params = self.canonical_params(info, params)?;
        let ty = self.context.intern_type(TypeKind::Dialect {
            def,
            params: &params,
        });
        if checks == Checks::All {
            self.verify_params(info, Val::Type(ty), &params)?;
        }
        Ok(ty)
    }

    pub(crate) fn make_dialect_attr(
        &self,
        def: AttrDef,
        params: &[Option<Attr>],
        checks: Checks,
    ) -> Result<Attr> {
        let info = self.context.attr_info(def);
        let mut params = self.canonical_params(info, params)?;
        match self.canonical_value_text(info, &params) {
            Ok(None) => {}
            Ok(text @ Some(_)) => params[0] = text,
            // The verifier reports a default that is not valid.
            Err(_) if checks == Checks::SortsOnly => {}
            Err(error) => return Err(error),
        }
        let wrapped = info
            .tables
            .wrapped_enum()
            .and_then(|_| self.context.integer_value(params[0]?));
        let kind = wrapped.map_or(
            AttrKind::Dialect {
                def,
                params: &params,
            },
            |value| AttrKind::Enum { def, value },
        );
        let attr = self.context.intern_attr(kind);
        if checks == Checks::All {
            self.verify_params(info, Val::Attr(attr), &params)?;
        }
        Ok(attr)
    }

    /// For an attribute that holds a Rust value: the text that the value in `params` prints as.
    fn canonical_value_text(&self, info: &ParametricInfo, params: &Params) -> Result<Option<Attr>> {
        let (Some(canonicalize), [Some(written)]) = (info.canonicalize, &params[..]) else {
            return Ok(None);
        };
        let bytes = written.as_string().map(|text| self.context.bytes(text));
        let canonical = match bytes.map(str::from_utf8) {
            Some(Ok(text)) => canonicalize(text),
            _ => Err("its text must be UTF-8, and have no type".to_owned()),
        };
        match canonical {
            Ok(text) => Ok(Some(self.context.string_attr(text))),
            Err(reason) => Err(Error::new(format_args!(
                "`#{}` cannot hold {}: {reason}",
                info.tables.name,
                brief(self, *written)
            ))),
        }
    }

    /// The identified type called `name`, which may have no body yet.
    ///
    /// # Panics
    ///
    /// If `def` is not identified.
    #[track_caller]
    pub fn declare_type(&self, def: TypeDef, name: Name) -> Type {
        assert!(
            self.context.type_info(def).tables.identified,
            "only an identified type has a name"
        );
        self.context.intern_type(TypeKind::Dialect {
            def,
            params: &[Some(Attr::string(name))],
        })
    }

    /// Whether `ty` is an identified type that has no body in this `Ir`.
    pub fn is_undefined(&self, ty: Type) -> bool {
        self.type_identity(ty).is_some() && !self.bodies.contains_key(&ty)
    }

    /// The types and attributes directly inside `attr`, with the body of an identified type, which
    /// may lead back to it.
    #[doc(hidden)]
    pub fn attrs_inside(&self, attr: Attr) -> impl Iterator<Item = Attr> {
        let body = attr.as_type().and_then(|ty| self.bodies.get(&ty));
        let parts = self.context.parts(attr).into_iter();
        let parts = parts.chain(body.into_iter().flatten().copied()).flatten();
        parts.chain(self.context.attr_type(attr).map(Attr::from))
    }

    /// The parameter at `index` of a dialect's type. An identified type without a body has only its
    /// name.
    #[inline]
    pub fn type_param(&self, ty: Type, index: usize) -> Option<Attr> {
        let params = match self.context.type_kind(ty) {
            TypeKind::Dialect { def, params } if self.context.type_info(def).tables.identified => {
                self.bodies.get(&ty).map_or(params, |body| body)
            }
            TypeKind::Dialect { params, .. } => params,
            _ => &[],
        };
        *params.get(index)?
    }

    /// The parameter at `index` of a dialect's attribute.
    #[inline]
    pub fn attr_param(&self, attr: Attr, index: usize) -> Option<Attr> {
        if let Some(params) = self.context.dialect_params(attr) {
            return *params.get(index)?;
        }
        match self.context.attr_kind(attr) {
            AttrKind::Enum { def, value } if index == 0 => Val::from(value).to_attr(
                self,
                &self.context.attr_info(def).linked(self).params[0].sort,
            ),
            _ => None,
        }
    }

    /// The alias that the definition of `ty` gives it.
    pub(crate) fn type_alias(&self, ty: Type) -> Option<String> {
        let TypeKind::Dialect { def, .. } = self.context.type_kind(ty) else {
            return None;
        };
        self.alias(self.context.type_info(def), Val::Type(ty))
    }

    /// The alias that the definition of `attr` gives it.
    pub(crate) fn attr_alias(&self, attr: Attr) -> Option<String> {
        let (AttrKind::Dialect { def, .. } | AttrKind::Enum { def, .. }) =
            self.context.attr_kind(attr)
        else {
            return None;
        };
        self.alias(self.context.attr_info(def), Val::Attr(attr))
    }

    fn alias(&self, info: &ParametricInfo, this: Val) -> Option<String> {
        let code = info.linked(self).alias.as_ref()?;
        code.run(&mut Env::new(
            self,
            This::from(&this),
            &mut Scratch::default(),
        ))
        .to_text(self)
    }

    /// The definition and the name of an identified type.
    pub(crate) fn type_identity(&self, ty: Type) -> Option<(TypeDef, Name)> {
        match self.context.type_kind(ty) {
            TypeKind::Dialect {
                def,
                params: &[Some(name)],
            } if self.context.type_info(def).tables.identified => Some((def, name.as_string()?)),
            _ => None,
        }
    }

    /// Checks sorts, and fills in the stored defaults, so that equal parameters are interned once.
    pub(crate) fn canonical_params(
        &self,
        info: &ParametricInfo,
        given: &[Option<Attr>],
    ) -> Result<Params> {
        let fields = &info.linked(self).params;
        if given.len() > fields.len() {
            return refuse(
                info.tables.name,
                format_args!("takes {} parameters, not {}", fields.len(), given.len()),
            );
        }
        self.check_fields(info.tables.name, fields, given)?;
        let mut params = Params::from_slice(given);
        params.resize(fields.len(), None);
        for (param, field) in params.iter_mut().zip(fields) {
            *param = param.or(field.stored_default());
        }
        Ok(params)
    }

    /// How many identified types have their bodies.
    pub(crate) fn defined_type_count(&self) -> usize {
        self.bodies.len()
    }
}
