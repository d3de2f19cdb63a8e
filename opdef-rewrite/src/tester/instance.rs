//! A template as real IR, with one choice of types, constants and attributes.

use opdef_ir::__private::{
    BuilderFields, build_kind, scalar_type, tables_of_kind, verify_definition,
};
use opdef_ir::builtin::UnrealizedConversionCastOp;
use opdef_ir::{At, Context, Datum, IndexWidth, Ir, List, Location, Op, Type, Value};

use super::samples::{AttrSample, Sampler};
use super::template::{Origin, Template, TemplateOp};
use crate::declared::{Workspace, literal_datum};
use crate::display::display_datum;
use crate::materialize::Site;

/// What is chosen for one instance, besides its types.
pub(super) struct Choices {
    /// One for each of [`Template::constants`].
    constants: Vec<Datum>,
    /// For each attribute of the template, the position of a sample.
    attrs: Vec<usize>,
    /// A bit for each result of the root that has no use, for rules that ask about that.
    unused_results: usize,
}

/// A module whose first op gives the inputs, and whose last uses the root's results.
pub(super) struct Instance {
    pub(super) ir: Ir,
    pub(super) inputs: List<Value>,
    /// It is stale once the rule has fired.
    pub(super) root: Op,
    pub(super) sink: Op,
    types: Vec<Type>,
}

impl Choices {
    pub(super) fn sample(
        context: &Context,
        template: &Template,
        types: &[Type],
        sampler: &mut Sampler,
        limit: usize,
    ) -> Vec<Self> {
        let constants = Vec::from_iter(
            template
                .constants()
                .map(|value| sampler.constants(context, types[value])),
        );
        let result_count = template.root().results.len().min(4);
        let sizes =
            |varies_incidental: bool| {
                let attrs = template.attrs.iter().map(|attr| {
                    match varies_incidental || !attr.is_incidental {
                        true => attr.samples.len(),
                        false => 1,
                    }
                });
                let uses = ((1 << result_count) - 1).max(1);
                Vec::from_iter(constants.iter().map(Vec::len).chain(attrs).chain([uses]))
            };
        // A flag that the rule is silent on mostly just makes the left side poison, which hides
        // faults. So all else is tried first without such flags, and then a sample with them.
        let mut all_picks = sampler.combinations(&sizes(false), limit);
        if sizes(true) != sizes(false) {
            let extra = (limit / 16).max(4);
            all_picks.extend(sampler.combinations(&sizes(true), extra));
        }
        let choices = |mut picks: Vec<usize>| Self {
            unused_results: picks.pop().expect("this size was added last"),
            attrs: picks.split_off(constants.len()),
            constants: picks
                .iter()
                .zip(&constants)
                .map(|(&pick, all)| all[pick].clone())
                .collect(),
        };
        all_picks.into_iter().map(choices).collect()
    }
}

impl Instance {
    /// `None` if these choices make no valid IR.
    pub(super) fn build(
        context: &Context,
        workspace: &mut Workspace,
        template: &Template,
        types: &[Type],
        choices: &Choices,
    ) -> Option<Self> {
        let mut ir = Ir::new(context);
        let inputs = add_sources(
            &mut ir,
            &Vec::from_iter(template.inputs().map(|value| types[value])),
        );
        let site = Site {
            at: At::End(ir.body()),
            location: Location::UNKNOWN,
        };
        let mut next_input = inputs.iter();
        let mut next_constant = choices.constants.iter();
        let mut values = Vec::new();
        for (value, &ty) in template.values.iter().zip(types) {
            values.push(match &value.origin {
                Origin::Input => next_input.next().copied(),
                Origin::Result => None,
                Origin::Constant(ops) => Some(ops.materialize(
                    &mut ir,
                    &mut workspace.meanings,
                    next_constant.next()?,
                    ty,
                    site,
                )?),
                Origin::Literal(literal, ops) => {
                    let datum =
                        literal_datum(&ir, &workspace.evaluator.run(&ir, ir.root(), literal), ty)?;
                    Some(ops.materialize(&mut ir, &mut workspace.meanings, &datum, ty, site)?)
                }
            });
        }

        let mut root = None;
        for op in &template.ops {
            let operands: Option<Vec<Vec<Value>>> = op
                .operands
                .iter()
                .map(|ids| ids.iter().map(|&id| values[id]).collect())
                .collect();
            let results = Vec::from_iter(op.results.iter().map(|&id| Some(types[id])));
            let attr =
                |position: usize| template.attrs[position].samples[choices.attrs[position]].clone();
            let made = build_op(&mut ir, op, &operands?, &results, &attr)?;
            verify_definition(&ir, made).ok()?;
            for (&id, result) in op.results.iter().zip(ir.results(made)) {
                values[id] = Some(result);
            }
            root = Some(made);
        }
        let root = root?;
        let results = ir.results(root).into_iter().enumerate();
        let used = results.filter(|(position, _)| {
            choices.unused_results.unbounded_shr(*position as u32) & 1 == 0
        });
        let sink = UnrealizedConversionCastOp::builder()
            .inputs(used.map(|(_, result)| result))
            .outputs([Type::I1]);
        let sink = sink.insert(&mut ir, site.at).ok()?.into();
        Some(Self {
            ir,
            inputs,
            root,
            sink,
            types: types.to_vec(),
        })
    }

    /// Both, if any value is an index.
    pub(super) fn index_widths(&self) -> &'static [IndexWidth] {
        match self
            .types
            .iter()
            .any(|&ty| scalar_type(&self.ir, ty) == Type::INDEX)
        {
            true => &[IndexWidth::Wide, IndexWidth::Narrow],
            false => &[IndexWidth::Wide],
        }
    }

    /// Each name of the pattern, with what it holds or else with its type.
    pub(super) fn describe(
        &self,
        template: &Template,
        choices: &Choices,
        run: Option<(&[Datum], IndexWidth)>,
    ) -> String {
        let mut parts = Vec::new();
        let with_datum = |id: usize, datum| {
            format!(
                "{} = {}",
                template.values[id].name,
                display_datum(&self.ir, datum, self.types[id])
            )
        };
        for (position, id) in template.inputs().enumerate() {
            parts.push(match run {
                Some((inputs, _)) => with_datum(id, &inputs[position]),
                None => format!(
                    "{} : {}",
                    template.values[id].name,
                    self.ir.display(self.types[id])
                ),
            });
        }
        parts.extend(
            template
                .constants()
                .zip(&choices.constants)
                .map(|(id, datum)| with_datum(id, datum)),
        );
        for (attr, &pick) in template.attrs.iter().zip(&choices.attrs) {
            // Of an attribute that the rule does not name, the plainest value is not worth showing.
            if pick > 0 || !attr.is_incidental {
                parts.push(format!("{} = {}", attr.name, attr.samples[pick].text));
            }
        }
        if matches!(run, Some((_, IndexWidth::Narrow))) {
            parts.push("with an index of 32 bits".to_owned());
        }
        if parts.is_empty() {
            "any input".to_owned()
        } else {
            parts.join(", ")
        }
    }
}

/// Values of these types, of which nothing else is known.
pub(super) fn add_sources(ir: &mut Ir, types: &[Type]) -> List<Value> {
    if types.is_empty() {
        return List::new();
    }
    let at = At::End(ir.body());
    let source = UnrealizedConversionCastOp::builder()
        .outputs(types.iter().copied())
        .insert(ir, at);
    source.expect("a cast may give any types").outputs(ir)
}

/// Appends `op` to the module. A result without a type has it inferred.
pub(super) fn build_op(
    ir: &mut Ir,
    op: &TemplateOp,
    operands: &[Vec<Value>],
    results: &[Option<Type>],
    sample: &dyn Fn(usize) -> AttrSample,
) -> Option<Op> {
    let mut attrs = vec![None; tables_of_kind(ir.context(), op.kind).attrs.len()];
    for &(slot, position) in &op.attrs {
        let value = sample(position).value;
        if !value.is_absent() {
            attrs[slot] = Some(value.to_slot(ir, op.kind, slot)?);
        }
    }
    let fields = BuilderFields {
        operands: &Vec::from_iter(operands.iter().map(Vec::as_slice)),
        results: &Vec::from_iter(
            results
                .iter()
                .map(|ty| ty.as_ref().map(std::slice::from_ref)),
        ),
        attrs: &attrs,
        successors: &[],
        regions: 0,
        location: None,
    };
    build_kind(ir, op.kind, &fields, At::End(ir.body())).ok()
}
