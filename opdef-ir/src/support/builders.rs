//! Generated builders. Each field is named once, with the type in [`super::kept`] that holds it.

/// Declares `$builder`, and the function `$built::builder` that starts one.
///
/// The `required` fields are that function's arguments, and each `optional` one is a method. The
/// docs of such a method may be continued by a string before the field.
#[doc(hidden)]
#[macro_export]
macro_rules! __builder {
    (
        $docs:tt, $builder:ident -> $built:ident,
        $(required: [$($argument:ident: $argument_kind:ident $(<$($argument_type:ty),*>)?),*],)?
        $(optional: [$($($more:literal)? $option:ident: $option_kind:ident $(<$($option_type:ty),*>)?),*],)?
        $(hidden: $hidden:ident: $hidden_type:ty,)?
    ) => {
        #[doc = $docs]
        #[must_use]
        pub struct $builder {
            $($($argument: $crate::__private::kept::$argument_kind $(<$($argument_type),*>)?,)*)?
            $($($option: $crate::__private::kept::$option_kind $(<$($option_type),*>)?,)*)?
            $($hidden: $crate::__private::Option<$hidden_type>,)?
        }

        impl $built {
            /// Starts to build one, from its required fields.
            #[inline]
            #[track_caller]
            pub fn builder(
                $($($argument: $crate::__input!($argument_kind $($($argument_type),*)?)),*)?
            ) -> $builder {
                $builder {
                    $($($argument: $crate::__private::kept::$argument_kind::new($argument),)*)?
                    $($($option: $crate::__private::kept::$option_kind::UNSET,)*)?
                    $($hidden: $crate::__private::None,)?
                }
            }
        }

        $(impl $builder {$(
            /// Sets the field of this name.
            $(#[doc = $more])?
            #[inline]
            #[track_caller]
            pub fn $option(
                mut self,
                value: $crate::__input!($option_kind $($($option_type),*)?),
            ) -> Self {
                self.$option = $crate::__private::kept::$option_kind::new(value);
                self
            }
        )*})?

        // It shows only its name, since its fields need an `Ir` to mean anything.
        impl ::core::fmt::Debug for $builder {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Formatter::write_str(f, ::core::stringify!($builder))
            }
        }
    };
}

/// What a builder takes for a field that it keeps in this type. Each is what that type's `new`
/// takes, spelled so that it reads well in the docs.
#[doc(hidden)]
#[macro_export]
macro_rules! __input {
    (Operand) => { $crate::Value };
    (OptionalOperand) => { impl $crate::__private::Into<$crate::__private::Option<$crate::Value>> };
    (Operands) => { impl $crate::__private::IntoIterator<Item = $crate::Value> };
    (OperandLists) => { impl $crate::__private::IntoIterator<Item = $crate::__input!(Operands)> };
    (OptionalLists) => { $crate::__input!(OperandLists) };
    (Flag) => { bool };
    (Exact $value:ty $(, $sort:ty)?) => { $value };
    (OptionalExact $value:ty $(, $sort:ty)?) => {
        impl $crate::__private::Into<$crate::__private::Option<$value>>
    };
    (Converted $sort:ty) => { impl $crate::IntoAttr<$sort> };
    (OptionalConverted $sort:ty) => { impl $crate::IntoOptionalAttr<$sort> };
    (ResultType) => { impl $crate::__private::Into<$crate::Type> };
    (OptionalType) => { impl $crate::IntoOptionalAttr<$crate::Type> };
    (ResultTypes) => { impl $crate::__private::IntoIterator<Item = $crate::Type> };
    (Successor) => { $crate::Block };
    (Successors) => { impl $crate::__private::IntoIterator<Item = $crate::Block> };
    (RegionCount) => { usize };
}

/// The methods with which `$builder` makes an `$op`, given its fields of each kind in order of
/// declaration. A list of successors or regions comes after the single ones.
#[doc(hidden)]
#[macro_export]
macro_rules! __finish_op {
    (
        $builder:ident -> $op:ident,
        $(operands: [$($operand:ident),*],)?
        $(results: [$($result:ident),*],)?
        $(attrs: [$($attr:ident),*],)?
        $(successors: [$($successor:ident),*] $(+ $successor_list:ident)?,)?
        $(regions: $regions:tt $(+ $region_list:ident)?,)?
    ) => {
        impl $builder {
            $crate::__op_builder_methods!($op);

            #[inline]
            #[track_caller]
            fn __finish(
                self,
                ir: &mut $crate::Ir,
                at: $crate::__private::Option<$crate::At>,
            ) -> $crate::Result<$op> {
                if let $crate::__private::Some(error) =
                    $crate::__private::missing_dialect::<$op>(ir, $op::ATTR_NAMES)
                {
                    return ::core::result::Result::Err(error);
                }
                let successors = [$($(self.$successor.block),*)?];
                $($(let successors = self.$successor_list.after(&successors);)?)?
                let parts = $crate::__private::BuilderFields {
                    operands: &[$($(self.$operand.values()),*)?],
                    results: &[$($(self.$result.types()),*)?],
                    attrs: &[$($(self.$attr.attr(ir)),*)?],
                    successors: &successors,
                    regions: 0 $(+ $regions $(+ self.$region_list.count)?)?,
                    location: self.location,
                };
                $crate::__private::build_op(ir, &parts, at)
            }
        }

        $crate::__build_op!($builder, $op);
    };
}
