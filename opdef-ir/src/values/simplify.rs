//! Brings affine expressions to the form in which MLIR keeps them.
//!
//! Each operation is simplified as it is made, by local rules alone, so equal functions can still
//! differ in form.

use rustc_hash::FxHashMap;

use super::AffineNode::{self, *};
use crate::limits::MAX_AFFINE_STEPS;
use crate::{Error, Result, stack};

/// The expressions made so far, each once.
#[derive(Default)]
struct Simplifier {
    expressions: Vec<Facts>,
    numbers: FxHashMap<Shape, Id>,
    steps: usize,
}

type Id = usize;

/// A node and its operands, which are 0 for a leaf.
type Shape = (AffineNode, Id, Id);

struct Facts {
    shape: Shape,
    /// Whether it uses no dimension.
    symbolic: bool,
    /// A number that is known to divide it.
    divisor: i64,
}

/// Checks and simplifies the results of a map or, with `constraints`, the constraints of a set.
pub(super) fn simplify(
    nodes: &[AffineNode],
    dimensions: u32,
    symbols: u32,
    constraints: bool,
) -> Result<Vec<AffineNode>> {
    let malformed =
        || Error::new("these affine expressions are not a well-formed list in postfix order");
    let mut simplifier = Simplifier::default();
    let mut operands = Vec::new();
    let mut output = Vec::new();
    for &node in nodes {
        let mut pop = || operands.pop().ok_or_else(malformed);
        let made = match node {
            Dimension(index) if index < dimensions => simplifier.make(node, 0, 0),
            Symbol(index) if index < symbols => simplifier.make(node, 0, 0),
            Constant(value) => simplifier.constant(value),
            Add | Multiply | Modulo | FloorDivide | CeilDivide => {
                let right = pop()?;
                let left = pop()?;
                simplifier.check_affine(node, left, right)?;
                simplifier.apply(node, left, right)
            }
            IsZero | IsAtLeastZero if constraints => {
                simplifier.flatten(pop()?, &mut output);
                output.push(node);
                continue;
            }
            _ => return Err(malformed()),
        };
        if simplifier.steps > MAX_AFFINE_STEPS {
            return Err(Error::new(format_args!(
                "simplifying this takes more than {MAX_AFFINE_STEPS} steps"
            )));
        }
        operands.push(made);
    }
    match constraints {
        true if !operands.is_empty() => return Err(malformed()),
        true if output.is_empty() => output.extend([Constant(0), IsZero]),
        _ => operands
            .into_iter()
            .for_each(|result| simplifier.flatten(result, &mut output)),
    }
    Ok(output)
}

impl Simplifier {
    fn check_affine(&self, node: AffineNode, left: Id, right: Id) -> Result<()> {
        match node {
            _ if node == Add || self.is_symbolic(right) => Ok(()),
            Multiply if self.is_symbolic(left) => Ok(()),
            Multiply => Err(Error::new(
                "a product is affine only if one factor uses no dimension",
            )),
            _ => Err(Error::new(
                "a division or remainder is affine only if its divisor uses no dimension",
            )),
        }
    }

    fn apply(&mut self, node: AffineNode, left: Id, right: Id) -> Id {
        self.steps += 1;
        let simpler = stack::recurse(|| match node {
            _ if self.steps > MAX_AFFINE_STEPS => None,
            Add => self.simplify_sum(left, right),
            Multiply => self.simplify_product(left, right),
            Modulo => self.simplify_remainder(left, right),
            _ => self.simplify_quotient(node, left, right),
        });
        simpler.unwrap_or_else(|| match (node, self.shape(left).0, self.shape(right).0) {
            (Add | Multiply, Dimension(a), Dimension(b))
            | (Add | Multiply, Symbol(a), Symbol(b))
                if a > b =>
            {
                self.make(node, right, left)
            }
            _ => self.make(node, left, right),
        })
    }

    fn apply_constant(&mut self, node: AffineNode, left: Id, right: i64) -> Id {
        let right = self.constant(right);
        self.apply(node, left, right)
    }

    fn simplify_sum(&mut self, left: Id, right: Id) -> Option<Id> {
        match (self.value(left), self.value(right)) {
            (Some(a), Some(b)) => return Some(self.constant(a.checked_add(b)?)),
            (a, _) if a.is_some() || (self.is_symbolic(left) && !self.is_symbolic(right)) => {
                return Some(self.apply(Add, right, left));
            }
            (_, Some(0)) => return Some(left),
            (_, Some(b)) if let Some((rest, a)) = self.with_constant(Add, left) => {
                return Some(self.apply_constant(Add, rest, a.checked_add(b)?));
            }
            _ => {}
        }
        let [(first, a), (second, b)] =
            [left, right].map(|term| self.with_constant(Multiply, term).unwrap_or((term, 1)));
        if first == second {
            return Some(self.apply_constant(Multiply, first, a.checked_add(b)?));
        }
        if let Some((rest, constant)) = self.with_constant(Add, left) {
            let sum = self.apply(Add, rest, right);
            return Some(self.apply_constant(Add, sum, constant));
        }
        self.recognize_remainder(left, right)
    }

    /// `x - (x floordiv q) * q` is `x mod q`.
    fn recognize_remainder(&mut self, left: Id, right: Id) -> Option<Id> {
        let (subtracted, factor) = self.operands(Multiply, right)?;
        if self.value(factor) == Some(-1)
            && let Some((quotient, multiplier)) = self.operands(Multiply, subtracted)
        {
            return (self.operands(FloorDivide, quotient)? == (left, multiplier))
                .then(|| self.apply(Modulo, left, multiplier));
        }
        let (dividend, divisor) = self.operands(FloorDivide, subtracted)?;
        if dividend == left
            && self
                .value(divisor)
                .is_some_and(|value| value > 0 && self.value(factor) == Some(-value))
        {
            return Some(self.apply(Modulo, left, divisor));
        }
        let (rest, last) = self.operands(Add, left)?;
        let simpler = stack::recurse(|| self.simplify_sum(last, right))?;
        Some(self.apply(Add, rest, simpler))
    }

    fn simplify_product(&mut self, left: Id, right: Id) -> Option<Id> {
        match (self.value(left), self.value(right)) {
            (Some(a), Some(b)) => Some(self.constant(a.checked_mul(b)?)),
            _ if !self.is_symbolic(left) && !self.is_symbolic(right) => None,
            (a, _) if a.is_some() || !self.is_symbolic(right) => {
                Some(self.apply(Multiply, right, left))
            }
            (_, Some(1)) => Some(left),
            (_, Some(0)) => Some(right),
            (_, Some(b)) => {
                let (rest, a) = self.with_constant(Multiply, left)?;
                Some(self.apply_constant(Multiply, rest, a.checked_mul(b)?))
            }
            (_, None) => {
                let (rest, constant) = self.with_constant(Multiply, left)?;
                let product = self.apply(Multiply, rest, right);
                Some(self.apply_constant(Multiply, product, constant))
            }
        }
    }

    fn simplify_quotient(&mut self, node: AffineNode, left: Id, right: Id) -> Option<Id> {
        let divisor = self.value(right).filter(|&divisor| divisor != 0)?;
        if let Some(dividend) = self.value(left) {
            let truncated = dividend.checked_div(divisor)?;
            let exact = dividend % divisor == 0;
            return Some(
                self.constant(match (node, (dividend < 0) == (divisor < 0)) {
                    (FloorDivide, false) if !exact => truncated - 1,
                    (CeilDivide, true) if !exact => truncated + 1,
                    _ => truncated,
                }),
            );
        }
        if divisor == 1 {
            return Some(left);
        }
        if let Some((rest, factor)) = self.with_constant(Multiply, left) {
            return (factor.checked_rem(divisor)? == 0)
                .then(|| self.apply_constant(Multiply, rest, factor / divisor));
        }
        let (a, b) = self.operands(Add, left).filter(|_| node == FloorDivide)?;
        (self.is_multiple(a, divisor) || self.is_multiple(b, divisor)).then(|| {
            let [a, b] = [a, b].map(|term| self.apply(FloorDivide, term, right));
            self.apply(Add, a, b)
        })
    }

    fn simplify_remainder(&mut self, left: Id, right: Id) -> Option<Id> {
        let divisor = self.value(right).filter(|&divisor| divisor > 0)?;
        let rest = match self.shape(left) {
            (Constant(value), ..) => return Some(self.constant(value.rem_euclid(divisor))),
            _ if self.is_multiple(left, divisor) => return Some(self.constant(0)),
            (Add, multiple, rest) | (Add, rest, multiple)
                if self.is_multiple(multiple, divisor) =>
            {
                rest
            }
            (Modulo, rest, inner)
                if self
                    .value(inner)
                    .is_some_and(|inner| inner > 0 && inner % divisor == 0) =>
            {
                rest
            }
            _ => return None,
        };
        Some(self.apply(Modulo, rest, right))
    }

    fn make(&mut self, node: AffineNode, left: Id, right: Id) -> Id {
        if let Some(&id) = self.numbers.get(&(node, left, right)) {
            return id;
        }
        let divisor_of = |id: Id| self.expressions[id].divisor;
        let divisor = match node {
            Constant(value) => value.checked_abs(),
            Multiply => divisor_of(left).checked_mul(divisor_of(right)),
            Add | Modulo => Some(greatest_common_divisor(divisor_of(left), divisor_of(right))),
            FloorDivide | CeilDivide => {
                let exact = self
                    .value(right)
                    .filter(|&value| self.is_multiple(left, value));
                exact.map(|value| (divisor_of(left) / value).abs())
            }
            _ => None,
        };
        let symbolic = match node {
            Dimension(_) => false,
            Symbol(_) | Constant(_) => true,
            _ => self.is_symbolic(left) && self.is_symbolic(right),
        };
        self.numbers
            .insert((node, left, right), self.expressions.len());
        self.expressions.push(Facts {
            shape: (node, left, right),
            symbolic,
            divisor: divisor.unwrap_or(1),
        });
        self.expressions.len() - 1
    }

    fn flatten(&self, id: Id, output: &mut Vec<AffineNode>) {
        let start = output.len();
        let mut pending = vec![id];
        while let Some((node, left, right)) = pending.pop().map(|id| self.shape(id)) {
            output.push(node);
            if node.operand_count() == 2 {
                pending.extend([left, right]);
            }
        }
        output[start..].reverse();
    }

    fn constant(&mut self, value: i64) -> Id {
        self.make(Constant(value), 0, 0)
    }

    fn shape(&self, id: Id) -> Shape {
        self.expressions[id].shape
    }

    fn value(&self, id: Id) -> Option<i64> {
        if let (Constant(value), ..) = self.shape(id) {
            Some(value)
        } else {
            None
        }
    }

    fn operands(&self, node: AffineNode, id: Id) -> Option<(Id, Id)> {
        let (found, left, right) = self.shape(id);
        (found == node).then_some((left, right))
    }

    /// The operands of `id`, if it is a `node` with a constant on the right.
    fn with_constant(&self, node: AffineNode, id: Id) -> Option<(Id, i64)> {
        let (left, right) = self.operands(node, id)?;
        Some((left, self.value(right)?))
    }

    fn is_symbolic(&self, id: Id) -> bool {
        self.expressions[id].symbolic
    }

    fn is_multiple(&self, id: Id, divisor: i64) -> bool {
        self.expressions[id].divisor.checked_rem(divisor) == Some(0)
    }
}

impl AffineNode {
    pub(crate) fn operand_count(self) -> usize {
        match self {
            Dimension(_) | Symbol(_) | Constant(_) => 0,
            IsZero | IsAtLeastZero => 1,
            Add | Multiply | Modulo | FloorDivide | CeilDivide => 2,
        }
    }
}

fn greatest_common_divisor(mut a: i64, mut b: i64) -> i64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
