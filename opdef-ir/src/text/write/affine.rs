//! Printing affine maps and integer sets.

use crate::AffineNode::{self, *};
use crate::text::Printer;
use crate::{Attr, AttrKind, Value, stack};

/// Expressions in postfix order. Each is known by the index of its last node.
struct ExpressionTrees<'a> {
    nodes: &'a [AffineNode],
    /// For each node, the index of its left operand.
    left_operands: Vec<usize>,
    roots: Vec<usize>,
    /// The values that stand for the dimensions and for the symbols, if they are not named.
    operands: Option<(&'a [Value], &'a [Value])>,
}

impl Printer<'_> {
    /// Writes the results of a map with `operands` for its dimensions and then its symbols, as in
    /// `[%i + 1, symbol(%n)]`.
    ///
    /// `list` writes the text around the results, and calls the function that it is given with the
    /// position of each.
    ///
    /// # Panics
    ///
    /// If `map` is no affine map, or an operand or a result is missing.
    pub fn print_inline_map(
        &mut self,
        map: Attr,
        operands: &[Value],
        list: impl FnOnce(&mut Self, &dyn Fn(&mut Self, usize)),
    ) {
        let AttrKind::AffineMap {
            dimensions,
            results,
            ..
        } = self.context().attr_kind(map)
        else {
            panic!("the attribute is no affine map");
        };
        let mut trees = ExpressionTrees::new(results);
        trees.operands = Some(operands.split_at(dimensions as usize));
        list(self, &|printer, position| {
            trees.print(printer, trees.roots[position])
        });
    }

    pub(crate) fn render_affine_list(
        &mut self,
        dimensions: u32,
        symbols: u32,
        separator: &str,
        nodes: &[AffineNode],
    ) {
        self.write("(");
        self.print_separated(0..dimensions, |printer, index| write!(printer, "d{index}"));
        self.write(")");
        if symbols > 0 {
            self.write("[");
            self.print_separated(0..symbols, |printer, index| write!(printer, "s{index}"));
            self.write("]");
        }
        write!(self, " {separator} (");
        let trees = ExpressionTrees::new(nodes);
        self.print_separated(&trees.roots, |printer, &root| trees.print(printer, root));
        self.write(")");
    }
}

impl<'a> ExpressionTrees<'a> {
    fn new(nodes: &'a [AffineNode]) -> Self {
        let mut left_operands = Vec::new();
        let mut roots = Vec::new();
        for (index, node) in nodes.iter().enumerate() {
            let first_operand = roots.len() - node.operand_count();
            left_operands.push(roots.drain(first_operand..).next().unwrap_or(index));
            roots.push(index);
        }
        Self {
            nodes,
            left_operands,
            roots,
            operands: None,
        }
    }

    fn print(&self, printer: &mut Printer<'_>, index: usize) {
        let left = self.left_operands[index];
        let right = index.saturating_sub(1);
        let infix = |printer: &mut Printer<'_>, operator| {
            self.print_operand(printer, left);
            printer.write(operator);
            self.print_operand(printer, right);
        };
        stack::recurse(|| match self.nodes[index] {
            Dimension(index) => match self.operands {
                Some((dimensions, _)) => printer.print_value(dimensions[index as usize]),
                None => write!(printer, "d{index}"),
            },
            Symbol(index) => match self.operands {
                Some((_, symbols)) => {
                    printer.write("symbol(");
                    printer.print_value(symbols[index as usize]);
                    printer.write(")");
                }
                None => write!(printer, "s{index}"),
            },
            Constant(value) => printer.print_integer(value),
            Add => {
                self.print(printer, left);
                self.print_added(printer, right);
            }
            Multiply if self.nodes[right] == Constant(-1) => {
                printer.write("-");
                self.print_operand(printer, left);
            }
            Multiply => infix(printer, " * "),
            Modulo => infix(printer, " mod "),
            FloorDivide => infix(printer, " floordiv "),
            CeilDivide => infix(printer, " ceildiv "),
            node @ (IsZero | IsAtLeastZero) => {
                self.print(printer, left);
                printer.write(if node == IsZero { " == 0" } else { " >= 0" });
            }
        });
    }

    /// Prints ` + term`, or ` - ` and the opposite of a term that is plainly negative.
    fn print_added(&self, printer: &mut Printer<'_>, term: usize) {
        const LEAST_WITH_OPPOSITE: i64 = -i64::MAX;
        let factor = self.left_operands[term];
        match self.nodes[..=term] {
            [.., Constant(value @ LEAST_WITH_OPPOSITE..0)] => write!(printer, " - {}", -value),
            [.., Constant(-1), Multiply] => {
                printer.write(" - ");
                if self.nodes[factor] == Add {
                    self.print_operand(printer, factor)
                } else {
                    self.print(printer, factor)
                }
            }
            [.., Constant(value @ LEAST_WITH_OPPOSITE..0), Multiply] => {
                printer.write(" - ");
                self.print_operand(printer, factor);
                write!(printer, " * {}", -value);
            }
            _ => {
                printer.write(" + ");
                self.print(printer, term);
            }
        }
    }

    fn print_operand(&self, printer: &mut Printer<'_>, index: usize) {
        let (open, close) = if self.nodes[index].operand_count() == 0 {
            ("", "")
        } else {
            ("(", ")")
        };
        printer.write(open);
        self.print(printer, index);
        printer.write(close);
    }
}
