//! The values that the tester tries: all of them for a small type, and otherwise those at the
//! edges, those that the rule mentions, and a few at random.

use opdef_ir::__private::Val;
use opdef_ir::number::{Float, Int};
use opdef_ir::{Context, Datum, FloatKind, Type, TypeKind};
use opdef_tables::{self as tables, Sort};

/// An integer type of at most this width has all its values tried.
const SMALL_WIDTH: u32 = 4;

const RANDOM_SAMPLES: usize = 5;

/// The precisions of `bf16`, `f16` and `f32`. A number just past a tie in one of these comes out
/// wrong if it is rounded twice.
const NARROW_PRECISIONS: [u32; 3] = [8, 11, 24];

/// Powers of two at which integers wrap, and beside which floats begin to skip integers.
const EDGE_EXPONENTS: [u32; 4] = [7, 8, 31, 32];

pub(super) fn is_small(context: &Context, ty: Type) -> bool {
    matches!(
        context.type_kind(ty),
        TypeKind::Integer {
            width: ..=SMALL_WIDTH,
            ..
        }
    )
}

/// One value of an attribute, and how a message shows it.
#[derive(Clone)]
pub(super) struct AttrSample {
    pub(super) value: Val,
    pub(super) text: String,
}

/// It is seeded, so a rule gets the same verdict on every run.
pub(super) struct Sampler {
    random: fastrand::Rng,
    /// The numbers in the rule's text, and their neighbours.
    mentioned: Vec<Int>,
}

impl Sampler {
    pub(super) fn new(rule: &tables::Rewrite) -> Self {
        let words = rule
            .text
            .split(|character: char| !character.is_ascii_alphanumeric());
        let numbers = words.filter_map(|word| word.parse::<i128>().ok());
        let near =
            |number: i128| [number, -number, number.saturating_add(1), number - 1].map(Int::from);
        Self {
            random: fastrand::Rng::with_seed(1),
            mentioned: numbers.flat_map(near).collect(),
        }
    }

    /// What a constant of this type may hold. A vector is mostly a splat, since rules read only
    /// those.
    pub(super) fn constants(&mut self, context: &Context, ty: Type) -> Vec<Datum> {
        match context.type_kind(ty) {
            TypeKind::Vector { element, .. } | TypeKind::Tensor { element, .. } => {
                let each = self.constants(context, element);
                let mixed = lists(&each, element_count(context, ty)).into_iter().take(2);
                each.iter()
                    .map(|datum| Datum::Splat(datum.clone().into()))
                    .chain(mixed)
                    .collect()
            }
            TypeKind::Integer { width, .. } => self.integers(width),
            TypeKind::Index => self.integers(64),
            TypeKind::Float(kind) => self.floats(kind),
            TypeKind::Complex(part) => {
                let parts = self.constants(context, part);
                // The first few are the zeros, one, infinity and NaN, of which all pairs matter.
                let special = &parts[..parts.len().min(5)];
                let pairs = special.iter().flat_map(|real| {
                    special
                        .iter()
                        .map(move |imaginary| Datum::List([real.clone(), imaginary.clone()].into()))
                });
                pairs.chain(lists(&parts, 2)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// What any value of this type may hold.
    pub(super) fn inputs(&mut self, context: &Context, ty: Type) -> Vec<Datum> {
        let mut inputs = match context.type_kind(ty) {
            TypeKind::Vector { element, .. } | TypeKind::Tensor { element, .. } => {
                lists(&self.inputs(context, element), element_count(context, ty))
            }
            _ => self.constants(context, ty),
        };
        inputs.push(Datum::Poison);
        inputs
    }

    /// Ways to pick one of each of `sizes` things: all if there are at most `limit`, or else that
    /// many.
    pub(super) fn combinations(&mut self, sizes: &[usize], limit: usize) -> Vec<Vec<usize>> {
        let total = sizes
            .iter()
            .fold(1, |total: usize, size| total.saturating_mul(*size));
        if total > limit {
            let columns = Vec::from_iter(sizes.iter().map(|&size| self.column(size, limit)));
            return (0..limit)
                .map(|row| columns.iter().map(|column| column[row]).collect())
                .collect();
        }
        let digits = |mut number: usize| {
            let digit = |&size: &usize| {
                let digit = number % size;
                number /= size;
                digit
            };
            sizes.iter().map(digit).collect()
        };
        (0..total).map(digits).collect()
    }

    /// The numbers below `count`, in random order.
    pub(super) fn shuffled(&mut self, count: usize) -> Vec<usize> {
        let mut all = Vec::from_iter(0..count);
        self.random.shuffle(&mut all);
        all
    }

    /// `count` picks among `size` things, in random order. Two thirds go round all the things, so
    /// that none is missed by chance. The others are of the first few, the plain values such as 0
    /// and 1, which conditions often ask for.
    fn column(&mut self, size: usize, count: usize) -> Vec<usize> {
        let all = self.shuffled(size);
        let plain = (0..size.min(4)).cycle().take(count / 3);
        let mut picks = Vec::from_iter(plain.chain(all.into_iter().cycle()).take(count));
        self.random.shuffle(&mut picks);
        picks
    }

    fn integers(&mut self, width: u32) -> Vec<Datum> {
        let power = |exponent: u32| {
            Int::ONE
                .checked_shl(exponent.into())
                .expect("the width is within the limit")
        };
        let mut numbers = Vec::from([0, 1, -1, 2, -2, 3].map(Int::from));
        if width <= SMALL_WIDTH {
            numbers.extend((0..1 << width).map(Int::from));
        } else {
            let mut exponents = vec![width - 1, width - 2, width / 2];
            exponents.extend(
                EDGE_EXPONENTS
                    .into_iter()
                    .filter(|exponent| width >= 2 * exponent),
            );
            for edge in exponents.into_iter().map(power) {
                numbers.extend(
                    [
                        edge.checked_sub(&Int::ONE),
                        edge.checked_add(&Int::ONE),
                        Some(edge),
                    ]
                    .into_iter()
                    .flatten(),
                );
            }
            for precision in NARROW_PRECISIONS.into_iter().filter(|&it| width > 2 * it) {
                let tie = power(width - 2).or(&power(width - 2 - precision));
                numbers.push(tie.or(&Int::ONE));
            }
            numbers.extend([width - 1, width].map(Int::from));
            numbers.extend(self.mentioned.iter().cloned());
            numbers.extend(
                (0..RANDOM_SAMPLES)
                    .map(|_| Int::from(self.random.i128(..) >> self.random.u32(..128))),
            );
        }
        without_repeats(numbers.iter().map(|number| Datum::integer(number, width)))
    }

    fn floats(&mut self, kind: FloatKind) -> Vec<Datum> {
        let plain = [
            0.0,
            -0.0,
            1.0,
            f64::INFINITY,
            f64::NAN,
            -1.0,
            f64::NEG_INFINITY,
            2.0,
            0.5,
            -2.5,
            3.0,
            0.1,
            1e10,
        ];
        let mut numbers = Vec::from(plain.map(|number| Float::from_f64(kind, number)));
        let power = |exponent: u32| (1u64 << exponent) as f64;
        let past_tie = |precision| 1.0 + 1.0 / power(precision) + f64::EPSILON;
        let chosen = EDGE_EXPONENTS.map(power).into_iter();
        let chosen = chosen.chain(NARROW_PRECISIONS.map(past_tie));
        numbers.extend(chosen.map(|number| Float::from_f64(kind, number)));
        let bits = |number: f64| Float::from_f64(kind, number).bits();
        let largest = bits(f64::INFINITY) - 1;
        let edges = [
            1,
            largest,
            largest | bits(-0.0),
            bits(1.0) + 1,
            bits(1.0) - 1,
        ];
        numbers.extend(edges.map(|bits| Float::from_bits(kind, bits)));
        numbers.extend(
            self.mentioned
                .iter()
                .map(|number| Float::from_int(kind, number)),
        );
        for _ in 0..RANDOM_SAMPLES {
            numbers.push(Float::from_bits(
                kind,
                self.random.u128(..) >> (128 - kind.width()),
            ));
            numbers.push(Float::from_f64(kind, (self.random.f64() - 0.5) * 200.0));
        }
        without_repeats(numbers.into_iter().map(Datum::Float))
    }
}

/// The values to try in an attribute. The first is what the op has if nothing is said.
pub(super) fn attr_samples(context: &Context, field: &tables::AttrField) -> Vec<AttrSample> {
    let sample = |value: Val, text: &dyn ToString| AttrSample {
        value,
        text: text.to_string(),
    };
    let mut samples = Vec::new();
    if field.optional || field.default.is_some() {
        samples.push(sample(Val::Absent, &"the default"));
    }
    match (field.sort, enumeration(context, field.sort)) {
        (_, Some(enumeration)) => {
            let cases = enum_samples(enumeration);
            // The default of flags is nearly always the empty set.
            if enumeration.separator.is_some() && field.default.is_some() {
                samples.clear();
            }
            samples.extend(
                cases
                    .into_iter()
                    .map(|(value, text)| sample(value.into(), &text)),
            );
        }
        (Sort::UNIT, _) => samples.push(sample(true.into(), &true)),
        (Sort::BOOL | Sort::Number(tables::Scalar::Signless(1)), _) => {
            samples.extend([false, true].map(|value| sample(value.into(), &value)))
        }
        (Sort::Number(_) | Sort::INTEGER | Sort::FLOAT, _) => {
            samples.extend([0i64, 1, 2, 3, -1].map(|value| sample(value.into(), &value)))
        }
        _ => {}
    }
    samples
}

/// Each case of an enum. Of flags: every set if there are few, and otherwise none, each and all.
fn enum_samples(enumeration: &tables::Enum) -> Vec<(i64, String)> {
    if enumeration.separator.is_none() {
        return enumeration
            .cases
            .iter()
            .map(|&(name, value)| (value, name.to_owned()))
            .collect();
    }
    let single = Vec::from_iter(
        enumeration
            .cases
            .iter()
            .filter(|(_, value)| value.count_ones() == 1),
    );
    let all = (1u128 << single.len().min(64)) - 1;
    let subsets = match single.len() {
        0..=3 => Vec::from_iter(0..=all),
        count => [0, all]
            .into_iter()
            .chain((0..count.min(64)).map(|bit| 1 << bit))
            .collect(),
    };
    let describe = |subset: u128| {
        let chosen = Vec::from_iter(
            single
                .iter()
                .take(64)
                .zip(0..)
                .filter(|(_, bit)| subset >> bit & 1 == 1)
                .map(|(flag, _)| flag),
        );
        let names = Vec::from_iter(chosen.iter().map(|(name, _)| *name));
        let text = if names.is_empty() {
            "no flags".to_owned()
        } else {
            names.join(" | ")
        };
        (chosen.iter().fold(0, |bits, (_, value)| bits | value), text)
    };
    subsets.into_iter().map(describe).collect()
}

/// The enum that an attribute of this sort holds, bare or wrapped.
fn enumeration(context: &Context, sort: Sort) -> Option<&'static tables::Enum> {
    let dialects = || context.dialects().map(|dialect| dialect.tables());
    let name = match sort {
        Sort::Enum(name) => name,
        Sort::Attribute(name) => dialects()
            .flat_map(|dialect| dialect.attributes)
            .find(|each| each.name == name)?
            .wrapped_enum()?,
        _ => return None,
    };
    dialects()
        .flat_map(|dialect| dialect.enums)
        .find(|each| each.name == name)
}

fn element_count(context: &Context, ty: Type) -> usize {
    match context.type_kind(ty) {
        TypeKind::Vector { shape, .. }
        | TypeKind::Tensor {
            shape: Some(shape), ..
        } => shape.iter().map(|&size| size.max(0) as usize).product(),
        _ => 0,
    }
}

/// Lists of this length in which each of `data` stands once in each place.
fn lists(data: &[Datum], length: usize) -> Vec<Datum> {
    let from = |start| {
        Datum::List(
            data.iter()
                .cycle()
                .skip(start)
                .take(length)
                .cloned()
                .collect(),
        )
    };
    (0..data.len()).map(from).collect()
}

fn without_repeats(data: impl Iterator<Item = Datum>) -> Vec<Datum> {
    let mut distinct = Vec::new();
    for datum in data {
        if !distinct.contains(&datum) {
            distinct.push(datum);
        }
    }
    distinct
}
