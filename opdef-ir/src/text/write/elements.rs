//! Printing dense arrays, and dense and sparse elements.

use crate::text::Printer;
use crate::text::literals::push_hexadecimal;
use crate::values::{ElementFormat, NumberFormat, StaticShape, load_bits};
use crate::{Attr, AttrKind, Type};

/// More numbers than this are printed as a string of hexadecimal digits.
const LONGEST_LIST: usize = 100;

const ELIDED: &str = "dense_resource<__elided__>";

impl Printer<'_> {
    pub(super) fn render_dense_array(&mut self, element: Type, bytes: &[u8]) {
        self.write("array<");
        self.print_type(element);
        if let Some(format) = self
            .context()
            .element_format(element)
            .filter(|_| !bytes.is_empty())
        {
            self.write(": ");
            self.print_separated(bytes.chunks(format.size()), |printer, bytes| {
                printer.print_element(format, bytes)
            });
        }
        self.write(">");
    }

    pub(super) fn render_dense_elements(&mut self, attr: Attr) {
        if self.is_elided(attr) {
            return self.write(ELIDED);
        }
        self.write("dense<");
        self.print_elements(attr, LONGEST_LIST);
        self.write(">");
    }

    pub(super) fn render_sparse_elements(&mut self, indices: Attr, values: Attr) {
        if self.is_elided(indices) || self.is_elided(values) {
            return self.write(ELIDED);
        }
        self.write("sparse<");
        if self.context().element_count(indices) != Some(0) {
            // One index alone would be read as a list of one, whatever the values are.
            if self.is_splat(indices) && !self.is_splat(values) {
                self.print_splat_in_full(indices);
            } else {
                self.print_elements(indices, usize::MAX);
            }
            self.write(", ");
            self.print_elements(values, LONGEST_LIST);
        }
        self.write(">");
    }

    fn is_elided(&self, dense: Attr) -> bool {
        let Some(max_elements) = self.options.max_elements else {
            return false;
        };
        !self.is_splat(dense) && self.context().element_count(dense) > Some(max_elements)
    }

    fn is_splat(&self, dense: Attr) -> bool {
        matches!(
            self.context().attr_kind(dense),
            AttrKind::DenseElements { splat: true, .. }
                | AttrKind::DenseStrings { values: [_], .. }
        )
    }

    fn print_splat_in_full(&mut self, splat: Attr) {
        let context = self.context();
        let ty = context.attr_type(splat);
        if let Some(shape) = ty.and_then(|ty| context.static_shape(ty).ok()) {
            self.print_nested_lists(shape, |printer, _| printer.print_elements(splat, 0));
        }
    }

    fn print_elements(&mut self, attr: Attr, longest_list: usize) {
        let context = self.context();
        let Some(shape) = context
            .attr_type(attr)
            .and_then(|ty| context.static_shape(ty).ok())
        else {
            return;
        };
        match context.attr_kind(attr) {
            AttrKind::DenseStrings {
                values: &[only], ..
            } => self.print_string(only),
            AttrKind::DenseStrings { values, .. } => {
                self.print_nested_lists(shape, |printer, index| {
                    printer.print_string(values[index])
                });
            }
            AttrKind::DenseElements { splat, bytes, .. } => {
                let format = context.element_format(shape.element);
                let format = format.expect("dense elements are numbers");
                if splat {
                    self.print_element(format, bytes);
                } else if shape.count <= longest_list {
                    let size = format.size();
                    self.print_nested_lists(shape, |printer, index| {
                        printer.print_element(format, &bytes[index * size..][..size]);
                    });
                } else if format.is_packed() {
                    // Eight booleans go in a byte, the first in the lowest bit.
                    let pack = |bits: &[u8]| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit);
                    let packed: Vec<u8> = bytes.chunks(8).map(pack).collect();
                    push_hexadecimal(&mut self.output, &packed);
                } else {
                    push_hexadecimal(&mut self.output, bytes);
                }
            }
            _ => {}
        }
    }

    fn print_nested_lists(&mut self, shape: StaticShape<'_>, print: impl Fn(&mut Self, usize)) {
        // The number of lists that start at `index`, which is also the number that end before it.
        let boundaries = |index: usize| {
            let lengths = shape.sizes.iter().rev().scan(1, |length, &size| {
                *length *= size as usize;
                Some(*length)
            });
            lengths
                .take_while(|&length| index.is_multiple_of(length))
                .count()
        };
        self.print_separated(0..shape.count, |printer, index| {
            printer
                .output
                .extend(std::iter::repeat_n(b'[', boundaries(index)));
            print(printer, index);
            printer
                .output
                .extend(std::iter::repeat_n(b']', boundaries(index + 1)));
        });
    }

    fn print_element(&mut self, format: ElementFormat, bytes: &[u8]) {
        if !format.complex {
            return self.print_stored_number(format.number, bytes);
        }
        let (real, imaginary) = bytes.split_at(format.number.size());
        self.write("(");
        self.print_stored_number(format.number, real);
        self.write(",");
        self.print_stored_number(format.number, imaginary);
        self.write(")");
    }

    fn print_stored_number(&mut self, format: NumberFormat, bytes: &[u8]) {
        match format {
            NumberFormat::Float(kind) => self.print_float(kind, load_bits(bytes)),
            _ if format.width() == 1 => self.write(if bytes == [0] { "false" } else { "true" }),
            NumberFormat::Integer(format) => {
                let value = format.load(bytes);
                match value.to_i64() {
                    Some(small) => self.print_integer(small),
                    None => write!(self, "{value}"),
                }
            }
        }
    }
}
