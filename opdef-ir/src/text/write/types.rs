//! Printing builtin types.

use super::fragments::{Layout, Portion, Subject};
use crate::syntax;
use crate::text::Printer;
use crate::{DYNAMIC, Signedness, Type, TypeKind};

impl Printer<'_> {
    /// Prints a type, or its alias.
    #[inline]
    pub fn print_type(&mut self, ty: Type) {
        match ty {
            Type::I1 => self.write("i1"),
            Type::I8 => self.write("i8"),
            Type::I32 => self.write("i32"),
            Type::I64 => self.write("i64"),
            Type::F32 => self.write("f32"),
            Type::F64 => self.write("f64"),
            Type::INDEX => self.write("index"),
            _ => self.print_fragment(Subject::Type(ty), Portion::Whole),
        }
    }

    /// Prints types between commas.
    pub fn print_types(&mut self, types: impl IntoIterator<Item = Type>) {
        self.print_separated(types, Self::print_type);
    }

    /// Prints what follows an arrow: `i1`, `(i1, i8)` or `()`.
    pub fn print_result_types(&mut self, types: &[Type]) {
        match *types {
            [only] if !matches!(self.context().type_kind(only), TypeKind::Function { .. }) => {
                self.print_type(only)
            }
            _ => self.print_enclosed_types("(", types, ")"),
        }
    }

    /// Prints `(i32, f32) -> i1`.
    pub fn print_function_type(&mut self, inputs: &[Type], results: &[Type]) {
        self.print_enclosed_types("(", inputs, ") -> ");
        self.print_result_types(results);
    }

    /// Prints each size with an `x` after it, as in `2x?x`.
    pub fn print_dimensions(&mut self, sizes: &[i64]) {
        for &size in sizes {
            self.print_dimension(size);
            self.write("x");
        }
    }

    /// Prints a number, or `?` for [`DYNAMIC`].
    pub fn print_dimension(&mut self, size: i64) {
        if size == DYNAMIC {
            self.write("?")
        } else {
            self.print_integer(size)
        }
    }

    pub(super) fn render_type(&mut self, ty: Type) -> Layout {
        match self.context().type_kind(ty) {
            TypeKind::Integer { width, signedness } => {
                self.write(match signedness {
                    Signedness::Signless => "i",
                    Signedness::Signed => "si",
                    Signedness::Unsigned => "ui",
                });
                self.print_integer(width.into());
            }
            TypeKind::Index => self.write("index"),
            TypeKind::Float(kind) => self.write(kind.name()),
            TypeKind::None => self.write("none"),
            TypeKind::Complex(part) => self.print_enclosed_types("complex<", &[part], ">"),
            TypeKind::Tuple(elements) => self.print_enclosed_types("tuple<", elements, ">"),
            TypeKind::Function { inputs, results } => self.print_function_type(inputs, results),
            TypeKind::Vector {
                shape,
                scalable,
                element,
            } => {
                self.write("vector<");
                for (size, &scalable) in shape.iter().zip(scalable) {
                    if scalable {
                        write!(self, "[{size}]x")
                    } else {
                        write!(self, "{size}x")
                    }
                }
                self.print_enclosed_types("", &[element], ">");
            }
            TypeKind::Tensor {
                shape,
                element,
                encoding,
            } => {
                self.print_shaped("tensor<", shape, element);
                if let Some(encoding) = encoding {
                    self.write(", ");
                    self.print_attr(encoding);
                }
                self.write(">");
            }
            TypeKind::MemRef {
                shape,
                element,
                layout,
                memory_space,
            } => {
                self.print_shaped("memref<", shape, element);
                for attr in layout.into_iter().chain(memory_space) {
                    self.write(", ");
                    self.print_attr_without_default_type(attr);
                }
                self.write(">");
            }
            TypeKind::Opaque { dialect, text } => self.render_opaque("!", dialect, text),
            TypeKind::Dialect { def, .. } => {
                let info = self.context().type_info(def);
                return self.render_dialect_item("!", info, |printer| {
                    syntax::print_type_body(printer, ty)
                });
            }
        }
        Layout::default()
    }

    fn print_enclosed_types(&mut self, open: &str, types: &[Type], close: &str) {
        self.write(open);
        self.print_types(types.iter().copied());
        self.write(close);
    }

    fn print_shaped(&mut self, open: &str, shape: Option<&[i64]>, element: Type) {
        self.write(open);
        match shape {
            Some(sizes) => self.print_dimensions(sizes),
            None => self.write("*x"),
        }
        self.print_type(element);
    }
}
