//! What a tensor holds when the program runs.
//!
//! One whose type states its sizes holds just its elements, as a constant does, and so arith works
//! on it. Any other holds a [`Tensor`].

use opdef_ir::{DYNAMIC, Datum, Flow, Ir, List, Machine, Result, Value};

use crate::grid::{
    Grid, check_sizes, element_count, linear_position, out_of_bounds, row_major_strides, shape_of,
};

#[derive(Clone)]
pub(super) struct Tensor {
    pub(super) sizes: List<i64>,
    /// A list in row-major order, a splat, or poison for each element.
    pub(super) elements: Datum,
}

impl Tensor {
    /// `None` if `value` is poison, and its type does not state its sizes.
    pub(super) fn held_by(ir: &Ir, machine: &dyn Machine, value: Value) -> Option<Self> {
        let datum = machine.get(value);
        match static_sizes(ir, value) {
            Some(sizes) => Some(Self {
                sizes: sizes.into(),
                elements: datum,
            }),
            None => datum.as_object().cloned(),
        }
    }

    /// A tensor of what `element` gives for each list of indices.
    pub(super) fn from_fn(
        machine: &mut dyn Machine,
        sizes: List<i64>,
        mut element: impl FnMut(&mut dyn Machine, &[i64]) -> Result<Datum>,
    ) -> Result<Self> {
        check_sizes(machine, &sizes)?;
        machine.charge(element_count(&sizes))?;
        let elements = Grid::of_sizes(&sizes).map(|indices| element(machine, &indices));
        let elements = Datum::List(elements.collect::<Result<_>>()?);
        Ok(Self { sizes, elements })
    }

    /// The element at a position in row-major order.
    pub(super) fn at(&self, position: usize) -> Datum {
        let element = self.elements.element(position).cloned();
        element.unwrap_or(Datum::Poison)
    }

    pub(super) fn get(&self, machine: &mut dyn Machine, indices: &[i64]) -> Result<Datum> {
        Ok(self.at(self.position(machine, indices)?))
    }

    /// A copy in which each of `changes` has replaced the element at its indices.
    pub(super) fn with(
        &self,
        machine: &mut dyn Machine,
        changes: impl IntoIterator<Item = (List<i64>, Datum)>,
    ) -> Result<Self> {
        let count = element_count(&self.sizes);
        machine.charge(count)?;
        let mut elements = Vec::from_iter((0..count).map(|position| self.at(position)));
        for (indices, element) in changes {
            elements[self.position(machine, &indices)?] = element;
        }
        Ok(Self {
            sizes: self.sizes.clone(),
            elements: Datum::List(elements.into()),
        })
    }

    /// Makes it what `value` holds, whose type must be true of it, and gives that.
    pub(super) fn assign(self, ir: &Ir, machine: &mut dyn Machine, value: Value) -> Result<Datum> {
        check_sizes(machine, &self.sizes)?;
        let fits = shape_of(ir, value).is_none_or(|shape| {
            let mut pairs = shape.iter().zip(&self.sizes);
            shape.len() == self.sizes.len() && pairs.all(|(&a, &b)| a == b || a == DYNAMIC)
        });
        if !fits {
            return Err(machine.undefined(&format!(
                "a tensor with sizes {:?} is no `{}`",
                self.sizes,
                ir.display(ir.type_of(value))
            )));
        }
        // The machine counts the lists that values hold, and does not look into an object.
        machine.set(value, self.elements.clone());
        let datum = match static_sizes(ir, value) {
            Some(_) => self.elements,
            None => Datum::object(self),
        };
        machine.set(value, datum.clone());
        Ok(datum)
    }

    /// Makes it the one result of an op.
    pub(super) fn give(self, ir: &Ir, machine: &mut dyn Machine, result: Value) -> Result<Flow> {
        self.assign(ir, machine, result).map(Flow::result)
    }

    fn position(&self, machine: &mut dyn Machine, indices: &[i64]) -> Result<usize> {
        match out_of_bounds(indices, &self.sizes) {
            Some(fault) => Err(machine.undefined(&fault)),
            None => Ok(linear_position(indices, &row_major_strides(&self.sizes)) as usize),
        }
    }
}

pub(super) fn static_sizes(ir: &Ir, value: Value) -> Option<&[i64]> {
    shape_of(ir, value).filter(|shape| !shape.contains(&DYNAMIC))
}
