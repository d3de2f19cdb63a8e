//! The built-in functions and members of expressions, one row each.

use crate::{Class, Kinds, Text};

/// Calls a macro with a row for each built-in function.
///
/// A row is `Variant = name(parameters) -> result;`. The name is that of the function in the
/// language, and of the Rust function in `opdef-ir/src/eval/builtins` that computes it. Each
/// parameter is a [`Parameter`], the result is a [`Returns`], and their kinds are [`Kinds`].
#[macro_export]
macro_rules! with_builtin_rows {
    ($callback:ident) => {
        $callback! {
            // Numbers
            PowerOfTwo = power_of_two(One(INTEGER)) -> One(BOOL);
            Has = has(One(INTEGER), One(INTEGER)) -> One(BOOL);
            Sum = sum(List(NUMBER)) -> LikeEntries;
            Product = product(List(NUMBER)) -> LikeEntries;
            Min = min(List(NUMBER)) -> LikeEntries;
            Max = max(List(NUMBER)) -> LikeEntries;
            Abs = abs(One(NUMBER)) -> LikeEntries;
            FloorDiv = floor_div(One(INTEGER), One(INTEGER)) -> One(INTEGER);
            CeilDiv = ceil_div(One(INTEGER), One(INTEGER)) -> One(INTEGER);
            BitLength = bit_length(One(INTEGER)) -> One(INTEGER);
            CountOnes = count_ones(One(INTEGER)) -> One(INTEGER);
            TrailingZeros = trailing_zeros(One(INTEGER)) -> One(INTEGER);

            // Floats
            IsNan = is_nan(One(FLOAT)) -> One(BOOL);
            IsInfinite = is_infinite(One(FLOAT)) -> One(BOOL);
            IsNormal = is_normal(One(FLOAT)) -> One(BOOL);
            IsNegative = is_negative(One(FLOAT)) -> One(BOOL);
            CopySign = copy_sign(One(FLOAT), One(FLOAT)) -> One(FLOAT);
            Sqrt = sqrt(One(FLOAT)) -> One(FLOAT);
            Fma = fma(One(FLOAT), One(FLOAT), One(FLOAT)) -> One(FLOAT);
            Floor = floor(One(FLOAT)) -> One(FLOAT);
            Ceil = ceil(One(FLOAT)) -> One(FLOAT);
            Trunc = trunc(One(FLOAT)) -> One(FLOAT);
            Round = round(One(FLOAT)) -> One(FLOAT);
            RoundEven = round_even(One(FLOAT)) -> One(FLOAT);
            ToInteger = to_integer(One(FLOAT)) -> One(INTEGER);
            ToFloat = to_float(One(NUMBER), One(TYPE)) -> One(FLOAT);

            // What values hold
            Signed = signed(One(INTEGER)) -> One(INTEGER);
            Unsigned = unsigned(One(INTEGER)) -> One(INTEGER);
            Bits = bits(One(NUMBER)) -> One(INTEGER);
            FromBits = from_bits(One(INTEGER), One(TYPE)) -> One(NUMBER);
            BitWidth = bit_width(One(TYPED)) -> One(INTEGER);
            IsPoison = is_poison(One(VALUE)) -> One(BOOL);
            IsConstant = is_constant(One(VALUE)) -> One(BOOL);
            HasOneUse = has_one_use(One(USED)) -> One(BOOL);
            IsUnused = is_unused(List(VALUE)) -> One(BOOL);

            // Lists
            Len = len(One(ANY)) -> One(INTEGER);
            Present = present(One(ANY)) -> One(BOOL);
            All = all(List(ANY)) -> One(BOOL);
            Any = any(List(ANY)) -> One(BOOL);
            Count = count(List(ANY)) -> One(INTEGER);
            Distinct = distinct(List(ANY)) -> One(BOOL);
            Same = same(List(ANY)) -> One(BOOL);
            Range = range(One(INTEGER)) -> List(INTEGER);
            Flatten = flatten(List(ANY)) -> Flattened;
            Position = position(One(ANY), List(ANY)) -> One(INTEGER);
            Keys = keys(One(DICTIONARY)) -> List(STRING);

            // Strings
            StartsWith = starts_with(One(STRING), One(STRING)) -> One(BOOL);
            Contains = contains(One(STRING), One(STRING)) -> One(BOOL);
            Name = name(One(NAMED)) -> One(STRING);

            // Types
            Type = r#type(List(TYPED)) -> TypeOfArgument;
            Converted = converted(List(TYPED)) -> TypeOfArgument;
            WithElement = with_element(One(TYPE), One(TYPE)) -> One(TYPE);
            IntegerOf = integer_of(One(INTEGER)) -> Class(Signless);
            ComplexOf = complex_of(One(TYPE)) -> Class(Complex);
            VectorOf = vector_of(List(INTEGER), One(TYPE), OptionalList(ANY)) -> Class(Vector);
            TensorOf = tensor_of(List(INTEGER), One(TYPE), Optional(STORED)) -> Class(Tensor);
            MemRefOf = memref_of(List(INTEGER), One(TYPE), Optional(STORED)) -> Class(MemRef);
            TupleOf = tuple_of(List(TYPE)) -> Class(Tuple);
            FunctionOf = function_of(List(TYPE), List(TYPE)) -> Class(Function);

            // Ops
            Attr = attr(One(OP), One(STRING)) -> One(STORED);
            Operands = operands(One(OP)) -> List(VALUE);
            Results = results(One(OP)) -> List(VALUE);
            Regions = regions(One(OP)) -> List(REGION);
            Successors = successors(One(OP)) -> List(BLOCK);
            IsTerminator = is_terminator(One(OP)) -> One(BOOL);
            IsRegistered = is_registered(One(OP)) -> One(BOOL);
            IsIsolated = is_isolated(One(OP)) -> One(BOOL);
            IsSymbolTable = is_symbol_table(One(OP)) -> One(BOOL);
            HasDiscardableAttrs = has_discardable_attrs(One(OP)) -> One(BOOL);
            HasEffects = has_effects(One(OP)) -> One(BOOL);

            // Moving about the IR
            Parent = parent(One(IN_REGION)) -> One(OP);
            Ancestors = ancestors(One(OP)) -> List(OP);
            Block = block(One(IN_BLOCK)) -> One(BLOCK);
            Region = region(One(IN_REGION)) -> One(REGION);
            Previous = previous(One(OP)) -> One(OP);
            Next = next(One(OP)) -> One(OP);
            Blocks = blocks(One(BLOCKS)) -> List(BLOCK);
            ReachableBlocks = reachable_blocks(One(IN_REGION)) -> List(BLOCK);
            RunsOnce = runs_once(One(IN_BLOCK)) -> One(BOOL);
            Arguments = arguments(One(BLOCKS)) -> List(VALUE);
            Ops = ops(One(BLOCKS)) -> List(OP);
            NestedOps = nested_ops(One(HOLDS_OPS)) -> List(OP);
            Terminator = terminator(One(BLOCKS)) -> One(OP);
            Terminators = terminators(One(BLOCKS)) -> List(OP);
            DefiningOp = defining_op(One(VALUE)) -> One(OP);
            Users = users(One(USED)) -> List(OP);
            Lookup = lookup(One(SYMBOL)) -> One(OP);
        }
    };
}

/// The name and the signature of a built-in function.
#[derive(Clone, Copy, Debug)]
pub struct BuiltinRow {
    pub name: Text,
    pub parameters: &'static [Parameter],
    pub returns: Returns,
}

/// What an argument of a built-in function may be.
///
/// A boolean may stand for an integer, a symbol and a string for each other, and a value for its
/// type. One thing may stand for a list of one.
#[derive(Clone, Copy, Debug)]
pub enum Parameter {
    One(Kinds),
    List(Kinds),
    /// Only the last parameters may be optional.
    Optional(Kinds),
    OptionalList(Kinds),
}

/// What a built-in function or member gives, unless it is absent.
#[derive(Clone, Copy, Debug)]
pub enum Returns {
    One(Kinds),
    List(Kinds),
    /// A builtin type of this class.
    Class(Class),
    /// A number like the entries of the first argument.
    LikeEntries,
    /// A list of what the lists in the first argument hold.
    Flattened,
    /// The type of the first argument, or a list of the types of its entries.
    TypeOfArgument,
}

macro_rules! returns {
    (Class($class:ident)) => {
        Returns::Class(Class::$class)
    };
    ($form:ident $(($kinds:ident))?) => {
        Returns::$form $((Kinds::$kinds))?
    };
}

macro_rules! define_builtins {
    ($(
        $variant:ident = $name:ident($($form:ident($kinds:ident)),*)
            -> $returns:ident $(($detail:ident))?;
    )*) => {
        /// A built-in function.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Builtin { $($variant,)* }

        impl Builtin {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub const fn row(self) -> BuiltinRow {
                match self {$(
                    Self::$variant => BuiltinRow {
                        name: const { without_raw_prefix(stringify!($name)) },
                        parameters: &[$(Parameter::$form(Kinds::$kinds)),*],
                        returns: returns!($returns $(($detail))?),
                    },
                )*}
            }
        }
    };
}

with_builtin_rows!(define_builtins);

const fn without_raw_prefix(name: Text) -> Text {
    match name.as_bytes() {
        [b'r', b'#', ..] => name.split_at(2).1,
        _ => name,
    }
}

/// A member of builtin types, the classes that have it, and what it gives.
#[derive(Clone, Copy, Debug)]
pub struct MemberRow {
    pub name: Text,
    pub classes: &'static [Class],
    pub returns: Returns,
}

macro_rules! define_members {
    ($($variant:ident = $name:ident of $($class:ident)|+ -> $returns:ident($detail:ident);)*) => {
        /// A member of builtin types.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum BuiltinMember { $($variant,)* }

        impl BuiltinMember {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub const fn row(self) -> MemberRow {
                match self {$(
                    Self::$variant => MemberRow {
                        name: stringify!($name),
                        classes: &[$(Class::$class),+],
                        returns: returns!($returns($detail)),
                    },
                )*}
            }
        }
    };
}

define_members! {
    Width = width of Integer | Float -> One(INTEGER);
    Element = element of Complex | Shaped -> One(TYPE);
    Shape = shape of Shaped -> List(INTEGER);
    Rank = rank of Shaped -> One(INTEGER);
    Size = size of Shaped -> One(INTEGER);
    Scalable = scalable of Vector -> List(BOOL);
    Encoding = encoding of Tensor -> One(STORED);
    MemorySpace = memory_space of MemRef -> One(STORED);
    Elements = elements of Tuple -> List(TYPE);
    Inputs = inputs of Function -> List(TYPE);
    Results = results of Function -> List(TYPE);
}
