//! Reading builtin types.

use smallvec::SmallVec;

use crate::text::Parser;
use crate::text::scan::prefix_while;
use crate::text::tokens::Number;
use crate::{AttrKind, DYNAMIC, FloatKind, Result, Signedness, Type, TypeKind};

type Types = SmallVec<[Type; 8]>;

impl Parser<'_> {
    /// Whether a type is next.
    pub fn at_type(&self) -> bool {
        match self.peek_word() {
            [] => matches!(self.peek(), b'!' | b'('),
            b"complex" | b"tuple" | b"vector" | b"tensor" | b"memref" => true,
            word => scalar_kind(word).is_some(),
        }
    }

    /// Reads a type.
    pub fn parse_type(&mut self) -> Result<Type> {
        let start = self.mark();
        let word = self.peek_word();
        let parse_parameters: fn(&mut Self) -> Result<Type> = match word {
            _ if let Some(ty) = common_type(word) => {
                self.advance(word.len());
                return Ok(ty);
            }
            [] if self.peek() == b'!' => return self.parse_dialect_type(),
            [] if self.peek() == b'(' => return self.nested(Self::parse_function_type),
            b"complex" => |parser| {
                parser
                    .parse_type()
                    .and_then(|part| parser.context().make_type(TypeKind::Complex(part)))
            },
            b"tuple" => Self::parse_tuple_parameters,
            b"vector" => Self::parse_vector_parameters,
            b"tensor" => Self::parse_tensor_parameters,
            b"memref" => Self::parse_memref_parameters,
            _ => {
                let kind = scalar_kind(word).ok_or_else(|| self.expected("a type"))?;
                self.advance(word.len());
                return self.locate(start, self.context().make_type(kind));
            }
        };
        self.advance(word.len());
        self.expect("<")?;
        let ty = self.nested(parse_parameters);
        let ty = self.locate(start, ty)?;
        self.expect(">")?;
        Ok(ty)
    }

    /// Reads one type or more, between commas.
    pub fn parse_types(&mut self, types: &mut impl Extend<Type>) -> Result<()> {
        self.parse_separated(|parser| parser.parse_type().map(|ty| types.extend([ty])))
    }

    /// Reads `(i32, f32)` or `()`.
    pub fn parse_parenthesized_types(&mut self, types: &mut impl Extend<Type>) -> Result<()> {
        self.parse_list("(", ")", |parser| {
            parser.parse_type().map(|ty| types.extend([ty]))
        })
    }

    /// Reads what follows an arrow: `i1`, `(i1, i8)` or `()`.
    pub fn parse_result_types(&mut self, types: &mut impl Extend<Type>) -> Result<()> {
        if self.at("(") {
            self.parse_parenthesized_types(types)
        } else {
            self.parse_type().map(|ty| types.extend([ty]))
        }
    }

    /// Reads any number of sizes, each with an `x` after it, as in `2x?x`. A `?` gives [`DYNAMIC`].
    pub fn parse_dimensions(&mut self) -> Result<Vec<i64>> {
        let mut sizes = Vec::new();
        while matches!(self.peek(), b'0'..=b'9' | b'?') {
            sizes.push(self.parse_dimension()?);
            self.expect_dimension_separator()?;
        }
        Ok(sizes)
    }

    /// Reads one size in a shape: a decimal number, or `?` for [`DYNAMIC`].
    pub fn parse_dimension(&mut self) -> Result<i64> {
        if self.eat("?") {
            return Ok(DYNAMIC);
        }
        let digits = prefix_while(self.rest(), |byte| byte.is_ascii_digit());
        if digits.is_empty() {
            return Err(self.expected("a size"));
        }
        let size = Number::Decimal(digits)
            .to_u64()
            .and_then(|size| size.try_into().ok());
        let size = size.ok_or_else(|| self.error("a size must fit in 63 bits"))?;
        self.advance(digits.len());
        Ok(size)
    }

    /// Reads the `x` after a size, if it is next. Unlike a keyword, it may be the start of a word.
    pub fn eat_dimension_separator(&mut self) -> bool {
        let found = self.peek() == b'x';
        if found {
            self.advance(1);
        }
        found
    }

    fn expect_dimension_separator(&mut self) -> Result<()> {
        if self.eat_dimension_separator() {
            Ok(())
        } else {
            Err(self.expected("`x` after a size"))
        }
    }

    fn parse_function_type(&mut self) -> Result<Type> {
        let mut inputs = Types::new();
        let mut results = Types::new();
        self.parse_parenthesized_types(&mut inputs)?;
        self.expect("->")?;
        self.parse_result_types(&mut results)?;
        Ok(self.context().function_type(&inputs, &results))
    }

    fn parse_tuple_parameters(&mut self) -> Result<Type> {
        let mut elements = Types::new();
        if !self.at(">") {
            self.parse_types(&mut elements)?;
        }
        self.context().make_type(TypeKind::Tuple(&elements))
    }

    fn parse_vector_parameters(&mut self) -> Result<Type> {
        let mut shape = SmallVec::<[i64; 4]>::new();
        let mut scalable = SmallVec::<[bool; 8]>::new();
        while matches!(self.peek(), b'0'..=b'9' | b'[' | b'?') {
            let bracketed = self.eat("[");
            shape.push(self.parse_dimension()?);
            scalable.push(bracketed);
            if bracketed {
                self.expect("]")?;
            }
            self.expect_dimension_separator()?;
        }
        let element = self.parse_type()?;
        self.context().make_type(TypeKind::Vector {
            shape: &shape,
            scalable: &scalable,
            element,
        })
    }

    fn parse_tensor_parameters(&mut self) -> Result<Type> {
        let shape = self.parse_shape()?;
        let element = self.parse_type()?;
        let encoding = if self.eat(",") && !self.at(">") {
            Some(self.parse_attr()?)
        } else {
            None
        };
        self.context().make_type(TypeKind::Tensor {
            shape: shape.as_deref(),
            element,
            encoding,
        })
    }

    fn parse_memref_parameters(&mut self) -> Result<Type> {
        let shape = self.parse_shape()?;
        let element = self.parse_type()?;
        let mut layout = None;
        let mut memory_space = None;
        while self.eat(",") {
            let start = self.mark();
            let attr = self.parse_attr()?;
            let is_layout = matches!(
                self.context().attr_kind(attr),
                AttrKind::AffineMap { .. } | AttrKind::Strided { .. }
            );
            if memory_space.is_some() || (is_layout && layout.is_some()) {
                return Err(self.error_at(
                    start,
                    "a memref takes at most one layout and then at most one memory space",
                ));
            }
            if is_layout {
                layout = Some(attr);
            } else {
                memory_space = Some(attr);
            }
        }
        self.context().make_type(TypeKind::MemRef {
            shape: shape.as_deref(),
            element,
            layout,
            memory_space,
        })
    }

    /// Gives `None` for `*x`.
    fn parse_shape(&mut self) -> Result<Option<Vec<i64>>> {
        if self.eat("*") {
            self.expect_dimension_separator().map(|()| None)
        } else {
            self.parse_dimensions().map(Some)
        }
    }
}

/// The types that are worth finding without the interner.
#[inline]
fn common_type(word: &[u8]) -> Option<Type> {
    Some(match word {
        b"i1" => Type::I1,
        b"i8" => Type::I8,
        b"i16" => Type::I16,
        b"i32" => Type::I32,
        b"i64" => Type::I64,
        b"f32" => Type::F32,
        b"f64" => Type::F64,
        b"index" => Type::INDEX,
        b"none" => Type::NONE,
        _ => return None,
    })
}

/// The type that `word` alone names.
fn scalar_kind(word: &[u8]) -> Option<TypeKind<'static>> {
    let (signedness, digits) = match word {
        b"index" => return Some(TypeKind::Index),
        b"none" => return Some(TypeKind::None),
        [b'i', digits @ ..] => (Signedness::Signless, digits),
        [b's', b'i', digits @ ..] => (Signedness::Signed, digits),
        [b'u', b'i', digits @ ..] => (Signedness::Unsigned, digits),
        _ => return FloatKind::from_name(word).map(TypeKind::Float),
    };
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return None;
    }
    // A width that overflows is still an integer type, which the context then refuses as too wide.
    let width = Number::Decimal(digits).to_u64().unwrap_or(u64::MAX);
    Some(TypeKind::Integer {
        width: width.try_into().unwrap_or(u32::MAX),
        signedness,
    })
}
