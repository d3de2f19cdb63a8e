//! Source text to the `tiny` dialect.

use opdef_ir::{At, Builder, Context, Error, Ir, Location, Position, Region, Result, Value};
use pest::Parser as _;
use pest::error::LineColLocation;

use crate::tiny::{self, Operator};

/// Translates a program. Each op has the location of its text, so the verifier's errors point into
/// `file`.
pub fn parse(context: &Context, file: &str, source: &str) -> Result<Ir> {
    let functions = Grammar::parse(Rule::program, source).map_err(|error| {
        let (LineColLocation::Pos((line, column)) | LineColLocation::Span((line, column), _)) =
            error.line_col;
        Error::new(error.variant.message()).at(Position::new(file, line as u32, column as u32))
    })?;
    let mut ir = Ir::new(context);
    let b = &mut ir.builder(At::End(ir.body()));
    let mut translator = Translator {
        context,
        file,
        variables: Vec::new(),
    };
    for function in functions.filter(|node| node.as_rule() == Rule::function) {
        translator.function(b, function)?;
    }
    match ir.lookup_symbol_in(ir.root(), context.name("main")) {
        Some(_) => Ok(ir),
        None => Err(Error::new("there is no function `main`").at(Position::new(file, 1, 1))),
    }
}

#[derive(pest_derive::Parser)]
#[grammar = "tiny.pest"]
struct Grammar;

type Node<'a> = pest::iterators::Pair<'a, Rule>;

struct Translator<'a> {
    context: &'a Context,
    file: &'a str,
    /// The name and address of each variable in scope, innermost last.
    variables: Vec<(&'a str, Value)>,
}

impl<'a> Translator<'a> {
    fn function(&mut self, b: &mut Builder, node: Node<'a>) -> Result<()> {
        b.locate(self.location(&node));
        let [name, parameters, body] = children(node);
        let parameters = parameters.into_inner();
        let arity = parameters.len() as u32;
        let function = b.op(tiny::FunctionOp::builder(name.as_str(), arity))?;
        self.variables.clear();
        b.fill(function.body(b), |b, values| {
            for (name, &value) in parameters.zip(values) {
                self.declare(b, name, value)?;
            }
            self.statements(b, Some(body))?;
            if !has_returned(b) {
                let zero = b.value(tiny::NumberOp::builder(0))?;
                b.op(tiny::ReturnOp::builder(zero))?;
            }
            Ok(())
        })
    }

    /// Fills a region of an `if` or a `while`. Its `tiny.end` is implicit.
    fn scope(&mut self, b: &mut Builder, region: Region, body: Option<Node<'a>>) -> Result<()> {
        let outer = self.variables.len();
        b.fill(region, |b, _| self.statements(b, body))?;
        self.variables.truncate(outer);
        Ok(())
    }

    fn statements(&mut self, b: &mut Builder, body: Option<Node<'a>>) -> Result<()> {
        let mut statements = body.into_iter().flat_map(Node::into_inner);
        statements.try_for_each(|statement| self.statement(b, statement))
    }

    fn statement(&mut self, b: &mut Builder, node: Node<'a>) -> Result<()> {
        b.locate(self.location(&node));
        match node.as_rule() {
            _ if has_returned(b) => return Err(self.error(&node, "comes after a `return`")),
            Rule::declare => {
                let [name, value] = children(node);
                let value = self.expression(b, value)?;
                self.declare(b, name, value)?;
            }
            Rule::assign => {
                let [name, value] = children(node);
                let address = self.address(&name)?;
                let value = self.expression(b, value)?;
                b.op(tiny::WriteOp::builder(address, value))?;
            }
            Rule::leave => {
                let [value] = children(node);
                let value = self.expression(b, value)?;
                b.op(tiny::ReturnOp::builder(value))?;
            }
            Rule::print => {
                let [text] = children(node.clone());
                let values = self.arguments(b, node)?;
                b.op(tiny::PrintOp::builder(text.as_str().trim_matches('"')).values(values))?;
            }
            Rule::branch => {
                let [condition, then] = children(node.clone());
                let condition = self.expression(b, condition)?;
                let branch = b.op(tiny::IfOp::builder(condition))?;
                self.scope(b, branch.then(b), Some(then))?;
                self.scope(b, branch.otherwise(b), node.into_inner().nth(2))?;
            }
            Rule::repeat => {
                let [condition, body] = children(node);
                let repeat = b.op(tiny::WhileOp::builder())?;
                b.fill(repeat.test(b), |b, _| {
                    let condition = self.expression(b, condition)?;
                    b.op(tiny::ConditionOp::builder(condition))
                })?;
                self.scope(b, repeat.body(b), Some(body))?;
            }
            _ => drop(self.expression(b, node)?),
        }
        Ok(())
    }

    /// The ops get locations of their own, so the builder keeps that of the statement.
    fn expression(&mut self, b: &mut Builder, node: Node<'a>) -> Result<Value> {
        let location = self.location(&node);
        match node.as_rule() {
            Rule::number => {
                let value = node.as_str().parse::<i64>();
                let value = value.map_err(|_| self.error(&node, "does not fit 64 bits"))?;
                b.value(tiny::NumberOp::builder(value).location(location))
            }
            Rule::name => b.value(tiny::ReadOp::builder(self.address(&node)?).location(location)),
            Rule::call => {
                let [callee] = children(node.clone());
                let call = tiny::CallOp::builder(callee.as_str()).location(location);
                let arguments = self.arguments(b, node)?;
                b.value(call.arguments(arguments))
            }
            _ => {
                let mut parts = node.into_inner();
                let first = parts.next().expect("the grammar has an operand here");
                let mut lhs = self.expression(b, first)?;
                while let Some((sign, rhs)) = parts.next().zip(parts.next()) {
                    let rhs = self.expression(b, rhs)?;
                    let binary = tiny::BinaryOp::builder(lhs, rhs, operator(sign.as_str()));
                    lhs = b.value(binary.location(self.location(&sign)))?;
                }
                Ok(lhs)
            }
        }
    }

    /// The values of the expressions that follow the first child of `node`.
    fn arguments(&mut self, b: &mut Builder, node: Node<'a>) -> Result<Vec<Value>> {
        let arguments = node.into_inner().skip(1);
        arguments.map(|it| self.expression(b, it)).collect()
    }

    fn declare(&mut self, b: &mut Builder, name: Node<'a>, value: Value) -> Result<()> {
        b.locate(self.location(&name));
        let address = b.value(tiny::VariableOp::builder(name.as_str()))?;
        b.op(tiny::WriteOp::builder(address, value))?;
        self.variables.push((name.as_str(), address));
        Ok(())
    }

    fn address(&self, name: &Node) -> Result<Value> {
        let found = self
            .variables
            .iter()
            .rfind(|(declared, _)| *declared == name.as_str());
        found
            .map(|&(_, address)| address)
            .ok_or_else(|| self.error(name, "is not declared"))
    }

    fn location(&self, node: &Node) -> Location {
        let (line, column) = node.line_col();
        self.context
            .file_location(self.file, line as u32, column as u32)
    }

    fn error(&self, node: &Node, complaint: &str) -> Error {
        Error::new(format!("`{}` {complaint}", node.as_str()))
            .at(self.context.position(self.location(node)))
    }
}

/// Whether the block that is being filled has its terminator.
fn has_returned(b: &Builder) -> bool {
    matches!(b.at(), At::End(block) if b.terminator(block).is_some())
}

/// The first `N` children of a node, which the grammar gives it.
fn children<const N: usize>(node: Node) -> [Node; N] {
    let mut children = node.into_inner();
    std::array::from_fn(|_| children.next().expect("the grammar has this child"))
}

fn operator(sign: &str) -> Operator {
    match sign {
        "+" => Operator::Add,
        "-" => Operator::Subtract,
        "*" => Operator::Multiply,
        "/" => Operator::Divide,
        "%" => Operator::Remainder,
        "==" => Operator::Equal,
        "!=" => Operator::Unequal,
        "<" => Operator::Less,
        "<=" => Operator::AtMost,
        ">" => Operator::Greater,
        ">=" => Operator::AtLeast,
        _ => unreachable!("the grammar has no other sign"),
    }
}
