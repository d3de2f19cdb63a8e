//! Reading dense arrays, and dense and sparse elements.
//!
//! The type of elements comes after them. So they are read twice: first for their shape, then for
//! their values.

use crate::limits::{MAX_DENSE_BYTES, MAX_DENSE_EXPANSION};
use crate::text::scan::decode_hexadecimal;
use crate::text::{Parser, SourceMark};
use crate::values::{ElementFormat, NumberFormat, StaticShape};
use crate::{Attr, AttrKind, Error, Result, Type, TypeKind};

/// Elements whose shape is known, and whose values are still to be read.
struct ElementsLiteral {
    start: SourceMark,
    /// Empty for a lone element.
    shape: Vec<i64>,
}

impl Parser<'_> {
    /// Reads `<i32: 1, 2>`.
    pub(super) fn parse_dense_array(&mut self) -> Result<Attr> {
        self.expect("<")?;
        let start = self.mark();
        let element = self.parse_type()?;
        let format = self.locate(start, self.context().array_format(element))?;
        let mut bytes = Vec::new();
        if self.eat(":") {
            self.parse_separated(|parser| {
                if format.width() == 1 && parser.at_number() {
                    return Err(parser.expected("`true` or `false`"));
                }
                parser.parse_stored_number(format, &mut bytes)
            })?;
        }
        self.expect(">")?;
        self.context().make_attr(AttrKind::DenseArray {
            element,
            bytes: &bytes,
        })
    }

    /// Reads `<[1, 2]> : tensor<2xi32>`.
    pub(super) fn parse_dense_elements(&mut self, known: Option<Type>) -> Result<Attr> {
        self.expect("<")?;
        let literal = if self.at(">") {
            None
        } else {
            Some(self.scan_elements()?)
        };
        let ty = self.parse_elements_type(known)?;
        self.read_elements(literal.as_ref(), ty)
    }

    /// Reads `<[[0], [2]], [1, 2]> : tensor<3xi32>`.
    pub(super) fn parse_sparse_elements(&mut self, known: Option<Type>) -> Result<Attr> {
        self.expect("<")?;
        let mut indices = None;
        let mut values = None;
        if !self.at(">") {
            if self.at_string() {
                return Err(self.expected("indices"));
            }
            indices = Some(self.scan_elements()?);
            self.expect(",")?;
            values = Some(self.scan_elements()?);
        }
        let ty = self.parse_elements_type(known)?;
        let StaticShape { sizes, element, .. } = self.context().static_shape(ty)?;
        // A lone index or value is a splat, whose shape follows from the rest.
        let listed = |literal: &Option<ElementsLiteral>| {
            Some(literal.as_ref()?.shape.clone()).filter(|shape| !shape.is_empty())
        };
        let index_shape =
            listed(&indices).unwrap_or_else(|| vec![indices.is_some().into(), sizes.len() as i64]);
        let value_shape = listed(&values).unwrap_or_else(|| vec![index_shape[0]]);
        let mut read = |literal: Option<ElementsLiteral>, shape: &[i64], element| {
            let ty = self.context().make_type(TypeKind::Tensor {
                shape: Some(shape),
                element,
                encoding: None,
            })?;
            self.read_elements(literal.as_ref(), ty)
        };
        let indices = read(indices, &index_shape, Type::I64)?;
        let values = read(values, &value_shape, element)?;
        self.context().make_attr(AttrKind::SparseElements {
            ty,
            indices,
            values,
        })
    }

    /// Reads `<key> : tensor<2xi32>`.
    pub(super) fn parse_dense_resource(&mut self, known: Option<Type>) -> Result<Attr> {
        self.expect("<")?;
        let key = self.parse_identifier_or_string()?;
        let ty = self.parse_elements_type(known)?;
        self.context()
            .make_attr(AttrKind::DenseResource { ty, key })
    }

    /// Reads `> : type`.
    fn parse_elements_type(&mut self, known: Option<Type>) -> Result<Type> {
        self.expect(">")?;
        self.parse_attr_type(known)?
            .ok_or_else(|| self.expected("`:` and the type of the elements"))
    }

    fn scan_elements(&mut self) -> Result<ElementsLiteral> {
        let start = self.mark();
        let mut shape = self.skip_elements()?;
        shape.reverse();
        Ok(ElementsLiteral { start, shape })
    }

    /// Gives the sizes, the innermost first.
    fn skip_elements(&mut self) -> Result<Vec<i64>> {
        if !self.at("[") {
            return self
                .parse_element(|parser| parser.skip_number_or_string())
                .map(|_| Vec::new());
        }
        let mut inner = Vec::new();
        let mut count = 0;
        self.nested(|parser| {
            parser.parse_list("[", "]", |parser| {
                let start = parser.mark();
                let shape = parser.skip_elements()?;
                if count > 0 && shape != inner {
                    return Err(parser.error_at(
                        start,
                        "this differs in shape from what comes before it in the list",
                    ));
                }
                inner = shape;
                count += 1;
                Ok(())
            })
        })?;
        inner.push(count);
        Ok(inner)
    }

    fn skip_number_or_string(&mut self) -> Result<()> {
        match self.peek() {
            b'"' => self.parse_string_bytes().map(drop),
            _ if self.at_number() => self.parse_literal().map(drop),
            _ => self
                .eat_bool()
                .map(drop)
                .ok_or_else(|| self.expected("an element")),
        }
    }

    /// Reads one `part`, or two in parentheses, and says whether there were two.
    fn parse_element(&mut self, mut part: impl FnMut(&mut Self) -> Result<()>) -> Result<bool> {
        let complex = self.eat("(");
        part(self)?;
        if complex {
            self.expect(",")?;
            part(self)?;
            self.expect(")")?;
        }
        Ok(complex)
    }

    /// Goes back to make the elements of `literal`, and leaves the cursor where it was.
    fn read_elements(&mut self, literal: Option<&ElementsLiteral>, ty: Type) -> Result<Attr> {
        let StaticShape {
            sizes,
            count,
            element,
        } = self.context().static_shape(ty)?;
        let listed = match literal {
            None if count > 0 => {
                return Err(Error::new(format_args!(
                    "no elements are given, but the type holds {count}"
                )));
            }
            None => 0,
            Some(ElementsLiteral { shape, .. }) if shape.is_empty() => 1,
            Some(ElementsLiteral { shape, .. }) if shape == sizes => count,
            Some(ElementsLiteral { shape, start }) => {
                return Err(self.error_at(
                    *start,
                    format_args!("these elements have the shape {shape:?}, not {sizes:?}"),
                ));
            }
        };
        let end = self.mark();
        self.reset(literal.map_or(end, |literal| literal.start));
        let attr = match self.context().element_format(element) {
            Some(format) if listed == 1 && self.at_string() => {
                let packed = decode_hexadecimal(&self.parse_string_bytes()?)?;
                let bytes = unpack(packed, format, count)?;
                self.context().make_dense_elements(ty, &bytes)
            }
            Some(format) => {
                let number = format.number.within_limits()?;
                let mut bytes = Vec::new();
                self.for_each_element(listed, |parser| {
                    let start = parser.mark();
                    let is_complex = parser
                        .parse_element(|parser| parser.parse_stored_number(number, &mut bytes))?;
                    match (is_complex, format.complex) {
                        (true, false) => {
                            Err(parser.error_at(start, "these elements are not complex numbers"))
                        }
                        (false, true) => Err(parser
                            .error_at(start, "a complex number is written `(real, imaginary)`")),
                        _ => Ok(()),
                    }
                })?;
                self.context().make_dense_elements(ty, &bytes)
            }
            None => {
                let mut values = Vec::new();
                self.for_each_element(listed, |parser| {
                    parser.parse_string().map(|value| values.push(value))
                })?;
                self.context().make_attr(AttrKind::DenseStrings {
                    ty,
                    values: &values,
                })
            }
        };
        self.reset(end);
        attr
    }

    /// Reads `count` elements, and skips the brackets and commas between them, which the first pass
    /// has checked.
    fn for_each_element(
        &mut self,
        count: usize,
        mut element: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        (0..count).try_for_each(|_| {
            while matches!(self.peek(), b'[' | b']' | b',') {
                self.advance(1);
            }
            element(self)
        })
    }

    fn parse_stored_number(&mut self, format: NumberFormat, bytes: &mut Vec<u8>) -> Result<()> {
        let Some(bytes_left) = self.dense_bytes_left.checked_sub(format.size()) else {
            return Err(self.error(format_args!(
                "dense data may take at most {MAX_DENSE_BYTES} bytes, or {MAX_DENSE_EXPANSION} times those of the text"
            )));
        };
        self.dense_bytes_left = bytes_left;
        match format {
            NumberFormat::Float(kind) => {
                bytes.extend(&self.parse_float(kind)?.to_le_bytes()[..format.size()])
            }
            _ if format.width() == 1
                && let Some(value) = self.eat_bool() =>
            {
                bytes.push(value.into())
            }
            NumberFormat::Integer(format) => {
                let literal = self.parse_literal()?;
                let value = literal.to_integer().and_then(|value| format.fit(value));
                format.store(&self.locate(literal.start, value)?, bytes);
            }
        }
        Ok(())
    }
}

/// If `bytes` holds `count` booleans, eight to a byte, gives each a byte of its own. A splat stays
/// as it is.
fn unpack(bytes: Vec<u8>, format: ElementFormat, count: usize) -> Result<Vec<u8>> {
    match bytes[..] {
        _ if !format.is_packed() => Ok(bytes),
        [0 | 0xFF] => Ok(bytes),
        _ if bytes.len() == count.div_ceil(8) => Ok((0..count)
            .map(|index| bytes[index / 8] >> (index % 8) & 1)
            .collect()),
        _ => Err(Error::new(format_args!(
            "the type holds {count} bits, but the data has {}",
            bytes.len() * 8
        ))),
    }
}
