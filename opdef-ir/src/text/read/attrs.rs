//! Reading builtin attributes.

use smallvec::{SmallVec, smallvec};

use crate::text::Parser;
use crate::{Attr, AttrKind, DYNAMIC, Name, Result, Type};

type ParseRest<'a> = fn(&mut Parser<'a>, Option<Type>) -> Result<Attr>;

impl<'a> Parser<'a> {
    /// Whether an attribute is next. A type is one too.
    pub fn at_attr(&self) -> bool {
        matches!(self.peek(), b'"' | b'@' | b'#' | b'[')
            || self.at("{")
            || self.at_number()
            || Self::keyword_attr(self.peek_word()).is_some()
            || self.at_type()
    }

    /// Reads an attribute.
    #[inline]
    pub fn parse_attr(&mut self) -> Result<Attr> {
        self.parse_any_attr(None)
    }

    /// Reads an attribute with no `: type` after it. If it takes a type, that is `ty`.
    #[inline]
    pub fn parse_attr_of_type(&mut self, ty: Type) -> Result<Attr> {
        self.parse_any_attr(Some(ty))
    }

    /// The type that is `known`, or else the one after a colon, if there is one.
    #[inline]
    pub(super) fn parse_attr_type(&mut self, known: Option<Type>) -> Result<Option<Type>> {
        if known.is_none() && self.eat(":") {
            self.parse_type().map(Some)
        } else {
            Ok(known)
        }
    }

    fn parse_any_attr(&mut self, known: Option<Type>) -> Result<Attr> {
        let start = self.mark();
        let word = self.peek_word();
        let attr = match self.peek() {
            b'0'..=b'9' | b'-' => return self.parse_number_attr(known),
            b'#' => return self.parse_dialect_attr(known),
            b'@' => return self.parse_symbol_attr(),
            b'"' => {
                let text = self.parse_string()?;
                match self.parse_attr_type(known)? {
                    Some(ty) => self.context().make_attr(AttrKind::TypedString { text, ty }),
                    None => Ok(Attr::string(text)),
                }
            }
            b'[' => self.nested(Self::parse_array_attr),
            b'{' => self.nested(Self::parse_dictionary_attr),
            _ if let Some(parse_rest) = Self::keyword_attr(word) => {
                self.advance(word.len());
                self.nested(|parser| parse_rest(parser, known))
            }
            _ if self.at_type() => self.parse_type().map(Attr::from),
            _ => Err(self.expected("an attribute")),
        };
        self.locate(start, attr)
    }

    /// How to read what follows `word`, if it starts an attribute.
    fn keyword_attr(word: &[u8]) -> Option<ParseRest<'a>> {
        Some(match word {
            b"true" => |_, _| Ok(Attr::bool(true)),
            b"false" => |_, _| Ok(Attr::bool(false)),
            b"unit" => |_, _| Ok(Attr::UNIT),
            b"array" => |parser, _| parser.parse_dense_array(),
            b"dense" => Self::parse_dense_elements,
            b"sparse" => Self::parse_sparse_elements,
            b"dense_resource" => Self::parse_dense_resource,
            b"affine_map" => |parser, _| parser.parse_in_angle_brackets(Self::parse_affine_map),
            b"affine_set" => |parser, _| parser.parse_in_angle_brackets(Self::parse_integer_set),
            b"strided" => |parser, _| parser.parse_strided(),
            b"distinct" => |parser, _| parser.parse_distinct(),
            b"loc" => |parser, _| parser.parse_parenthesized_location().map(Attr::from),
            _ => return None,
        })
    }

    fn parse_array_attr(&mut self) -> Result<Attr> {
        let mut elements = SmallVec::<[Attr; 8]>::new();
        self.parse_list("[", "]", |parser| {
            parser.parse_attr().map(|element| elements.push(element))
        })?;
        Ok(self.context().array_attr(&elements))
    }

    fn parse_dictionary_attr(&mut self) -> Result<Attr> {
        let mut entries = Vec::new();
        self.parse_dictionary_entries(&mut entries)?;
        self.context().dictionary_attr(&entries)
    }

    /// Reads `@name` or `@outer::@inner`.
    fn parse_symbol_attr(&mut self) -> Result<Attr> {
        let mut names: SmallVec<[Name; 4]> = smallvec![self.parse_symbol_name()?];
        loop {
            let end = self.mark();
            if !(self.eat(":") && self.eat(":")) {
                self.reset(end);
                return self.context().make_attr(AttrKind::NestedSymbol(&names));
            }
            names.push(self.parse_symbol_name()?);
        }
    }

    /// Reads a stride or an offset: an integer, or `?` for [`DYNAMIC`].
    fn parse_stride(&mut self) -> Result<i64> {
        let start = self.mark();
        if self.eat("?") {
            return Ok(DYNAMIC);
        }
        match self.parse_integer()? {
            DYNAMIC => Err(self.error_at(start, "this integer is out of range")),
            stride => Ok(stride),
        }
    }

    /// Reads `<[4, 1], offset: ?>`.
    fn parse_strided(&mut self) -> Result<Attr> {
        let mut strides = Vec::new();
        let mut offset = 0;
        self.expect("<")?;
        self.parse_list("[", "]", |parser| {
            strides.push(parser.parse_stride()?);
            Ok(())
        })?;
        if self.eat(",") {
            self.expect("offset")?;
            self.expect(":")?;
            offset = self.parse_stride()?;
        }
        self.expect(">")?;
        self.context().make_attr(AttrKind::Strided {
            offset,
            strides: &strides,
        })
    }

    /// Reads `[0]<attr>`.
    fn parse_distinct(&mut self) -> Result<Attr> {
        self.expect("[")?;
        let start = self.mark();
        let number = self.parse_unsigned()?;
        self.expect("]")?;
        self.expect("<")?;
        let referenced = if self.at(">") {
            Attr::UNIT
        } else {
            self.parse_attr()?
        };
        self.expect(">")?;
        let context = self.ir.context();
        let attr = *self
            .distinct
            .entry(number)
            .or_insert_with(|| context.distinct_attr(referenced));
        match context.attr_kind(attr) {
            AttrKind::Distinct {
                referenced: earlier,
                ..
            } if earlier != referenced => {
                let earlier = self.ir.display(earlier);
                Err(self.error_at(
                    start,
                    format_args!("`distinct[{number}]` already refers to `{earlier}`"),
                ))
            }
            _ => Ok(attr),
        }
    }

    /// Reads an integer that has no sign.
    pub(super) fn parse_unsigned<T: TryFrom<i128>>(&mut self) -> Result<T> {
        if self.peek().is_ascii_digit() {
            self.parse_integer()
        } else {
            Err(self.expected("an integer without a sign"))
        }
    }
}
