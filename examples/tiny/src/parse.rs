//! Source text to the `tiny` dialect.

use opdef_ir::{At, Block, Context, Error, Ir, Location, Position, Region, Result, Value};
use pest::Parser as _;
use pest::error::LineColLocation;

use crate::tiny::{self, Operator};

/// Translates a program. Each op has the location of its text, so the verifier's errors point into `file`.
pub fn parse(context: &Context, file: &str, source: &str) -> Result<Ir> {
    let functions = Grammar::parse(Rule::program, source).map_err(|error| {
        let (LineColLocation::Pos((line, column)) | LineColLocation::Span((line, column), _)) =
            error.line_col;
        Error::new(error.variant.message()).at(Position::new(file, line as u32, column as u32))
    })?;
    let mut ir = Ir::new(context);
    let mut translator = Translator {
        ir: &mut ir,
        file,
        variables: Vec::new(),
    };
    for function in functions.filter(|node| node.as_rule() == Rule::function) {
        translator.function(function)?;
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
    ir: &'a mut Ir,
    file: &'a str,
    /// The name and address of each variable in scope, innermost last.
    variables: Vec<(&'a str, Value)>,
}

impl<'a> Translator<'a> {
    fn function(&mut self, node: Node<'a>) -> Result<()> {
        let location = self.location(&node);
        let [name, parameters, body] = children(node);
        let parameters = parameters.into_inner();
        let function = tiny::FunctionOp::builder(name.as_str(), parameters.len() as u32)
            .location(location)
            .insert(self.ir, At::End(self.ir.body()))?;
        let block = self.ir.add_entry_block(function.body(self.ir))?;

        self.variables.clear();
        for (name, value) in parameters.zip(function.parameters(self.ir)) {
            self.declare(block, name, value)?;
        }
        self.statements(block, Some(body))?;
        if self.ir.terminator(block).is_none() {
            let zero = tiny::NumberOp::builder(0).insert(self.ir, At::End(block))?;
            tiny::ReturnOp::builder(zero.result(self.ir)).insert(self.ir, At::End(block))?;
        }
        Ok(())
    }

    /// Fills a region of an `if` or a `while`.
    fn scope(&mut self, region: Region, body: Option<Node<'a>>) -> Result<()> {
        let block = self.ir.add_entry_block(region)?;
        let outer = self.variables.len();
        self.statements(block, body)?;
        if self.ir.terminator(block).is_none() {
            tiny::EndOp::builder().insert(self.ir, At::End(block))?;
        }
        self.variables.truncate(outer);
        Ok(())
    }

    fn statements(&mut self, block: Block, body: Option<Node<'a>>) -> Result<()> {
        body.into_iter()
            .flat_map(Node::into_inner)
            .try_for_each(|statement| self.statement(block, statement))
    }

    fn statement(&mut self, block: Block, node: Node<'a>) -> Result<()> {
        let location = self.location(&node);
        let end = At::End(block);
        match node.as_rule() {
            _ if self.ir.terminator(block).is_some() => {
                return Err(self.error(&node, "comes after a `return`"));
            }
            Rule::declare => {
                let [name, value] = children(node);
                let value = self.expression(block, value)?;
                self.declare(block, name, value)?;
            }
            Rule::assign => {
                let [name, value] = children(node);
                let address = self.address(&name)?;
                let value = self.expression(block, value)?;
                tiny::WriteOp::builder(address, value)
                    .location(location)
                    .insert(self.ir, end)?;
            }
            Rule::leave => {
                let [value] = children(node);
                tiny::ReturnOp::builder(self.expression(block, value)?)
                    .location(location)
                    .insert(self.ir, end)?;
            }
            Rule::print => {
                let [text] = children(node.clone());
                let values = self.arguments(block, node)?;
                let print = tiny::PrintOp::builder(text.as_str().trim_matches('"')).values(values);
                print.location(location).insert(self.ir, end)?;
            }
            Rule::branch => {
                let [condition, then] = children(node.clone());
                let condition = self.expression(block, condition)?;
                let branch = tiny::IfOp::builder(condition)
                    .location(location)
                    .insert(self.ir, end)?;
                self.scope(branch.then(self.ir), Some(then))?;
                self.scope(branch.otherwise(self.ir), node.into_inner().nth(2))?;
            }
            Rule::repeat => {
                let [condition, body] = children(node);
                let repeat = tiny::WhileOp::builder()
                    .location(location)
                    .insert(self.ir, end)?;
                let test = self.ir.add_entry_block(repeat.test(self.ir))?;
                tiny::ConditionOp::builder(self.expression(test, condition)?)
                    .insert(self.ir, At::End(test))?;
                self.scope(repeat.body(self.ir), Some(body))?;
            }
            _ => drop(self.expression(block, node)?),
        }
        Ok(())
    }

    fn expression(&mut self, block: Block, node: Node<'a>) -> Result<Value> {
        let location = self.location(&node);
        let end = At::End(block);
        Ok(match node.as_rule() {
            Rule::number => {
                let value: i64 = node
                    .as_str()
                    .parse()
                    .map_err(|_| self.error(&node, "does not fit 64 bits"))?;
                tiny::NumberOp::builder(value)
                    .location(location)
                    .insert(self.ir, end)?
                    .result(self.ir)
            }
            Rule::name => tiny::ReadOp::builder(self.address(&node)?)
                .location(location)
                .insert(self.ir, end)?
                .value(self.ir),
            Rule::call => {
                let [callee] = children(node.clone());
                let call =
                    tiny::CallOp::builder(callee.as_str()).arguments(self.arguments(block, node)?);
                call.location(location)
                    .insert(self.ir, end)?
                    .result(self.ir)
            }
            _ => {
                let mut parts = node.into_inner();
                let mut lhs = self.expression(
                    block,
                    parts.next().expect("the grammar has an operand here"),
                )?;
                while let Some((sign, rhs)) = parts.next().zip(parts.next()) {
                    let binary = tiny::BinaryOp::builder(
                        lhs,
                        self.expression(block, rhs)?,
                        operator(sign.as_str()),
                    );
                    lhs = binary
                        .location(self.location(&sign))
                        .insert(self.ir, end)?
                        .result(self.ir);
                }
                lhs
            }
        })
    }

    /// The values of the expressions that follow the first child of `node`.
    fn arguments(&mut self, block: Block, node: Node<'a>) -> Result<Vec<Value>> {
        node.into_inner()
            .skip(1)
            .map(|argument| self.expression(block, argument))
            .collect()
    }

    fn declare(&mut self, block: Block, name: Node<'a>, value: Value) -> Result<()> {
        let variable = tiny::VariableOp::builder(name.as_str()).location(self.location(&name));
        let address = variable.insert(self.ir, At::End(block))?.address(self.ir);
        tiny::WriteOp::builder(address, value).insert(self.ir, At::End(block))?;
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
        self.ir
            .context()
            .file_location(self.file, line as u32, column as u32)
    }

    fn error(&self, node: &Node, complaint: &str) -> Error {
        Error::new(format!("`{}` {complaint}", node.as_str()))
            .at(self.ir.context().position(self.location(node)))
    }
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
