//! Reading affine maps and integer sets, as they are written. Making the attribute simplifies them.

use rustc_hash::FxHashMap;

use crate::AffineNode::{self, *};
use crate::text::{OperandKey, Parser, UnresolvedOperand};
use crate::{Attr, AttrKind, Result};

/// The names of a map or a set, and its expressions so far in postfix order.
#[derive(Default)]
struct Expressions<'a> {
    dimensions: u32,
    symbols: u32,
    names: FxHashMap<&'a str, AffineNode>,
    nodes: Vec<AffineNode>,
    /// Set if values stand for the dimensions and symbols.
    operands: Option<InlineOperands>,
}

/// The values in the results of a map, each in the order of its first use.
#[derive(Default)]
struct InlineOperands {
    nodes: FxHashMap<OperandKey, AffineNode>,
    dimensions: Vec<UnresolvedOperand>,
    symbols: Vec<UnresolvedOperand>,
}

const NEGATE: [AffineNode; 2] = [Constant(-1), Multiply];
const PRODUCTS: [(&str, AffineNode); 4] = [
    ("*", Multiply),
    ("mod", Modulo),
    ("floordiv", FloorDivide),
    ("ceildiv", CeilDivide),
];

impl<'a> Parser<'a> {
    /// Reads `(d0)[s0] -> (d0 + s0)`: an affine map without `affine_map<` and `>`.
    ///
    /// # Errors
    ///
    /// If the text is no such map.
    pub fn parse_affine_map(&mut self) -> Result<Attr> {
        let Expressions {
            dimensions,
            symbols,
            nodes,
            ..
        } = self.parse_affine_list("->", Self::parse_affine_sum)?;
        self.context().make_attr(AttrKind::AffineMap {
            dimensions,
            symbols,
            results: &nodes,
        })
    }

    /// See [`SyntaxParser::parse_inline_map`](crate::SyntaxParser::parse_inline_map). This gives
    /// the map and its operands.
    pub(crate) fn parse_inline_map(
        &mut self,
        list: impl FnOnce(&mut Self, &mut dyn FnMut(&mut Self) -> Result<()>) -> Result<()>,
    ) -> Result<(Attr, Vec<UnresolvedOperand>)> {
        // The map depends on which of the values are the same.
        self.forbid_line_caching();
        let start = self.mark();
        let mut expressions = Expressions {
            operands: Some(InlineOperands::default()),
            ..Expressions::default()
        };
        list(self, &mut |parser| {
            parser.parse_affine_sum(&mut expressions)
        })?;
        let operands = expressions.operands.unwrap_or_default();
        let map = self.context().make_attr(AttrKind::AffineMap {
            dimensions: operands.dimensions.len() as u32,
            symbols: operands.symbols.len() as u32,
            results: &expressions.nodes,
        });
        Ok((
            self.locate(start, map)?,
            [operands.dimensions, operands.symbols].concat(),
        ))
    }

    /// Reads `%i` or `symbol(%n)`. As in MLIR, a value keeps the role of its first use.
    fn parse_inline_operand(&mut self, known: &mut InlineOperands) -> Result<AffineNode> {
        let is_symbol = self.eat("symbol");
        if is_symbol {
            self.expect("(")?;
        }
        let operand = self.parse_operand()?;
        if is_symbol {
            self.expect(")")?;
        }
        let (list, node): (_, fn(u32) -> AffineNode) = match is_symbol {
            true => (&mut known.symbols, Symbol),
            false => (&mut known.dimensions, Dimension),
        };
        Ok(*known.nodes.entry(operand.key()).or_insert_with(|| {
            list.push(operand);
            node(list.len() as u32 - 1)
        }))
    }

    /// Reads `(d0)[s0] : (d0 >= s0)`.
    pub(super) fn parse_integer_set(&mut self) -> Result<Attr> {
        let Expressions {
            dimensions,
            symbols,
            nodes,
            ..
        } = self.parse_affine_list(":", Self::parse_affine_constraint)?;
        self.context().make_attr(AttrKind::IntegerSet {
            dimensions,
            symbols,
            constraints: &nodes,
        })
    }

    /// Reads `<`, what `contents` reads, and `>`.
    pub(super) fn parse_in_angle_brackets(
        &mut self,
        contents: fn(&mut Self) -> Result<Attr>,
    ) -> Result<Attr> {
        self.expect("<")?;
        let attr = contents(self)?;
        self.expect(">")?;
        Ok(attr)
    }

    fn parse_affine_list(
        &mut self,
        separator: &str,
        item: fn(&mut Self, &mut Expressions<'a>) -> Result<()>,
    ) -> Result<Expressions<'a>> {
        let mut list = Expressions::default();
        list.dimensions = self.parse_affine_names("(", ")", Dimension, &mut list)?;
        if self.at("[") {
            list.symbols = self.parse_affine_names("[", "]", Symbol, &mut list)?;
        }
        self.expect(separator)?;
        self.parse_list("(", ")", |parser| item(parser, &mut list))?;
        Ok(list)
    }

    fn parse_affine_names(
        &mut self,
        open: &str,
        close: &str,
        node: fn(u32) -> AffineNode,
        list: &mut Expressions<'a>,
    ) -> Result<u32> {
        let mut count = 0;
        self.parse_list(open, close, |parser| {
            let start = parser.mark();
            let name = parser.parse_identifier()?;
            if list.names.insert(name, node(count)).is_some() {
                return Err(
                    parser.error_at(start, format_args!("the name `{name}` is given twice"))
                );
            }
            count += 1;
            Ok(())
        })?;
        Ok(count)
    }

    /// Reads `a >= b`, `b <= a` or `a == b`, as a test of `a - b`.
    fn parse_affine_constraint(&mut self, list: &mut Expressions<'a>) -> Result<()> {
        let start = list.nodes.len();
        self.parse_affine_sum(list)?;
        let relation = self.peek();
        let middle = list.nodes.len();
        if !matches!(relation, b'<' | b'>' | b'=') {
            return Err(self.expected("`==`, `>=` or `<=`"));
        }
        self.advance(1);
        self.expect("=")?;
        self.parse_affine_sum(list)?;
        if relation == b'<' {
            list.nodes[start..].rotate_left(middle - start);
        }
        let test = if relation == b'=' {
            IsZero
        } else {
            IsAtLeastZero
        };
        list.nodes.extend(NEGATE);
        list.nodes.extend([Add, test]);
        Ok(())
    }

    fn parse_affine_sum(&mut self, list: &mut Expressions<'a>) -> Result<()> {
        self.parse_affine_product(list)?;
        while let Some(sign) = ["+", "-"].into_iter().find(|sign| self.eat(sign)) {
            self.parse_affine_product(list)?;
            if sign == "-" {
                list.nodes.extend(NEGATE);
            }
            list.nodes.push(Add);
        }
        Ok(())
    }

    fn parse_affine_product(&mut self, list: &mut Expressions<'a>) -> Result<()> {
        self.parse_affine_operand(list)?;
        while let Some((_, node)) = PRODUCTS
            .into_iter()
            .find(|(operator, _)| self.eat(operator))
        {
            self.parse_affine_operand(list)?;
            list.nodes.push(node);
        }
        Ok(())
    }

    fn parse_affine_operand(&mut self, list: &mut Expressions<'a>) -> Result<()> {
        let start = self.mark();
        if self.eat("(") {
            self.nested(|parser| parser.parse_affine_sum(list))?;
            self.expect(")")?;
        } else if self.rest().starts_with(b"-9223372036854775808") {
            // This has no opposite, so its sign is part of it.
            list.nodes.push(Constant(self.parse_integer()?));
        } else if self.eat("-") {
            self.nested(|parser| parser.parse_affine_operand(list))?;
            list.nodes.extend(NEGATE);
        } else if self.at_number() {
            list.nodes.push(Constant(self.parse_integer()?));
        } else if let Some(operands) = &mut list.operands {
            list.nodes.push(self.parse_inline_operand(operands)?);
        } else {
            let name = self
                .eat_identifier()
                .ok_or_else(|| self.expected("an affine expression"))?;
            let undeclared = || {
                self.error_at(
                    start,
                    format_args!("`{name}` is neither a dimension nor a symbol"),
                )
            };
            list.nodes
                .push(*list.names.get(name).ok_or_else(undeclared)?);
        }
        Ok(())
    }
}
