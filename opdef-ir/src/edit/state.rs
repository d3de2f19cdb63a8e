//! Building any op from flat lists and named attributes.

use opdef_tables::{Arity, Traits};
use smallvec::SmallVec;

use super::At;
use super::attrs::TOO_MANY_ENTRIES;
use super::create::{NewOp, wrong_count};
use crate::context::{Context, OpInfo, OpKind};
use crate::error::{Error, Result};
use crate::ir::{Block, Ir, List, Op, Region, Side, Value, refuse};
use crate::values::{Attr, AttrKind, Location, Name, NamedAttr, Type};

/// The parts of an op of any kind, with its attributes by name. Typed builders are faster, and
/// infer result types.
///
/// An op with several groups of variable length takes their lengths as the attribute
/// `operandSegmentSizes` or `resultSegmentSizes`, as in the generic form.
#[derive(Clone, Debug)]
pub struct OpState {
    pub(crate) kind: OpKind,
    pub(crate) location: Option<Location>,
    pub(crate) operands: SmallVec<[Value; 8]>,
    pub(crate) result_types: SmallVec<[Type; 4]>,
    /// The length of each operand group and of each result group. It may be empty where they can be
    /// worked out.
    pub(crate) segments: [SmallVec<[u32; 8]>; 2],
    /// Declared attributes by slot. It may end early.
    pub(crate) slots: SmallVec<[Option<Attr>; 8]>,
    /// Attributes by name, declared or not. Of two with one name the later wins, also over `slots`.
    pub(crate) attrs: SmallVec<[NamedAttr; 4]>,
    pub(crate) successors: SmallVec<[Block; 2]>,
    /// For each region, the region whose blocks it takes.
    pub(crate) regions: SmallVec<[Option<Region>; 2]>,
}

impl OpState {
    /// An op of a registered kind, with no parts yet.
    pub fn new(kind: OpKind) -> Self {
        Self {
            kind,
            location: None,
            operands: SmallVec::new(),
            result_types: SmallVec::new(),
            segments: Default::default(),
            slots: SmallVec::new(),
            attrs: SmallVec::new(),
            successors: SmallVec::new(),
            regions: SmallVec::new(),
        }
    }

    /// The op with this full name.
    ///
    /// # Errors
    ///
    /// If it is not registered, unless the context allows unknown dialects.
    pub fn named(context: &Context, name: &str) -> Result<Self> {
        if let Some(kind) = context.op_kind(name) {
            return Ok(Self::new(kind));
        }
        let dialect = name.split_once('.').map_or(name, |(dialect, _)| dialect);
        if name.is_empty() {
            Err(Error::new("an op's name cannot be empty"))
        } else if context.has_dialect(dialect) {
            refuse(name, format_args!("dialect `{dialect}` has no such op"))
        } else if !context.allows_unregistered() {
            refuse(
                name,
                format_args!(
                    "dialect `{dialect}` is not registered, and unregistered dialects are not allowed"
                ),
            )
        } else {
            Ok(Self::unregistered(context.name(name), None))
        }
    }

    /// Sets the location. The default is that of the insertion point.
    pub fn location(&mut self, location: Location) -> &mut Self {
        self.location = Some(location);
        self
    }

    /// Appends operands.
    pub fn operands(&mut self, values: impl IntoIterator<Item = Value>) -> &mut Self {
        self.operands.extend(values);
        self
    }

    /// Appends results of these types.
    pub fn result_types(&mut self, types: impl IntoIterator<Item = Type>) -> &mut Self {
        self.result_types.extend(types);
        self
    }

    /// Sets an attribute, declared or not.
    pub fn attr(&mut self, name: Name, value: impl Into<Attr>) -> &mut Self {
        self.attrs([NamedAttr::new(name, value)])
    }

    /// Sets attributes, declared or not.
    pub fn attrs(&mut self, attrs: impl IntoIterator<Item = NamedAttr>) -> &mut Self {
        self.attrs.extend(attrs);
        self
    }

    /// Appends successors.
    pub fn successors(&mut self, blocks: impl IntoIterator<Item = Block>) -> &mut Self {
        self.successors.extend(blocks);
        self
    }

    /// Appends empty regions.
    pub fn empty_regions(&mut self, count: usize) -> &mut Self {
        self.regions.extend(std::iter::repeat_n(None, count));
        self
    }

    /// Makes the op, in no block.
    ///
    /// # Errors
    ///
    /// If the parts do not fit the op's definition.
    #[track_caller]
    pub fn build(&self, ir: &mut Ir) -> Result<Op> {
        ir.create(self)
            .map_err(|error| error.at(self.location.and_then(|it| ir.context.position(it))))
    }

    /// Makes the op and inserts it.
    ///
    /// # Errors
    ///
    /// If the parts do not fit the op's definition, or `at` is beside an op that is in no block.
    #[track_caller]
    pub fn insert(&self, ir: &mut Ir, at: At) -> Result<Op> {
        self.insert_with_default(ir, at, ir.location_at(at))
    }

    /// [`Self::insert`], with the location for an op that was given none.
    #[track_caller]
    pub(super) fn insert_with_default(
        &self,
        ir: &mut Ir,
        at: At,
        location: Location,
    ) -> Result<Op> {
        let location = self.location.unwrap_or(location);
        let gap = ir.insertion_point(at);
        let op = ir
            .create_at(self, location)
            .map_err(|error| error.at(ir.context.position(location)))?;
        ir.insert_detached(op, gap);
        Ok(op)
    }

    pub(crate) fn unregistered(name: Name, properties: Option<Attr>) -> Self {
        Self {
            slots: smallvec::smallvec![Some(Attr::string(name)), properties],
            ..Self::new(OpKind::UNREGISTERED)
        }
    }

    pub(crate) fn set_slot(&mut self, slot: usize, value: Attr) {
        set_slot(&mut self.slots, slot, value);
    }
}

impl Ir {
    /// Makes an op in no block. Each detached region in `state` is emptied and freed.
    #[track_caller]
    pub(crate) fn create(&mut self, state: &OpState) -> Result<Op> {
        self.create_at(state, state.location.unwrap_or(Location::UNKNOWN))
    }

    #[track_caller]
    fn create_at(&mut self, state: &OpState, location: Location) -> Result<Op> {
        let info = self.context.op_info(state.kind);
        let mut slots = SmallVec::<[Option<Attr>; 16]>::from_slice(&state.slots);
        let interners = self.context.interners();
        interners.check_location(location);
        let mut segments = [None, None];
        let mut discardable = SmallVec::<[NamedAttr; 4]>::new();
        for &attr in &state.attrs {
            interners.check_name(attr.name);
            interners.check_attr(attr.value);
            match self
                .context
                .registry()
                .names
                .slot(info.names.row, attr.name)
            {
                None => discardable.push(attr),
                Some(slot) if slot < info.tables.attrs.len() => {
                    set_slot(&mut slots, slot, attr.value)
                }
                Some(slot) => {
                    let is_operands = slot == info.tables.attrs.len() && info.segments[0] > 0;
                    let side = if is_operands {
                        Side::Operands
                    } else {
                        Side::Results
                    };
                    segments[side as usize] = Some(self.read_segments(info, side, attr.value)?);
                }
            }
        }
        if discardable.len() > u16::MAX.into() {
            return refuse(info.tables.name, TOO_MANY_ENTRIES);
        }
        let sizes = |side: Side| {
            segments[side as usize]
                .as_deref()
                .unwrap_or(&state.segments[side as usize])
        };
        let new = NewOp {
            kind: info.index,
            location,
            operands: &split_into_groups(
                info,
                Side::Operands,
                &state.operands,
                sizes(Side::Operands),
            )?,
            results: &split_into_groups(
                info,
                Side::Results,
                &state.result_types,
                sizes(Side::Results),
            )?,
            slots: &slots,
            successors: &state.successors,
            regions: state.regions.len(),
        };
        self.check_new_op(&new)?;
        let op = self.assemble(&new);
        for attr in discardable {
            self.set_attr(op, attr.name, attr.value)?;
        }
        for (index, &source) in state.regions.iter().enumerate() {
            if let Some(source) = source {
                self.append_blocks(source, self.region(op, index));
                self.release_detached_region(source);
            }
        }
        Ok(op)
    }

    fn read_segments(&self, info: &OpInfo, side: Side, attr: Attr) -> Result<List<u32>> {
        let is_i32 = matches!(
            self.context.attr_kind(attr),
            AttrKind::DenseArray {
                element: Type::I32,
                ..
            }
        );
        let sizes = self
            .context
            .dense_integer_values(attr)
            .filter(|sizes| is_i32 && sizes.len() > 0);
        match sizes.and_then(|sizes| sizes.map(|size| u32::try_from(size).ok()).collect()) {
            Some(sizes) => Ok(sizes),
            None => refuse(
                info.tables.name,
                format_args!("`{}` must be an `array<i32>` of lengths", side.sizes_name()),
            ),
        }
    }
}

/// Cuts a flat list into the op's groups, by `sizes` or else by their arities.
pub(super) fn split_into_groups<'a, T>(
    info: &OpInfo,
    side: Side,
    items: &'a [T],
    sizes: &[u32],
) -> Result<SmallVec<[&'a [T]; 12]>> {
    let name = info.tables.name;
    let groups = side.groups(info.tables);
    let noun = side.noun();
    if info.traits.has(Traits::OPEN) {
        return Ok(smallvec::smallvec![items]);
    }
    let mut rest = items;
    let mut take = |count: usize| rest.split_off(..count).unwrap_or_default();
    if !sizes.is_empty() {
        let total: u64 = sizes.iter().copied().map(u64::from).sum();
        if sizes.len() != groups.len() {
            return refuse(
                name,
                format_args!(
                    "`{}` must have {} entries, not {}",
                    side.sizes_name(),
                    groups.len(),
                    sizes.len()
                ),
            );
        } else if total != items.len() as u64 {
            return refuse(
                name,
                format_args!(
                    "`{}` adds up to {total}, but there are {} {noun}s",
                    side.sizes_name(),
                    items.len()
                ),
            );
        }
        return Ok(sizes.iter().map(|&size| take(size as usize)).collect());
    }
    let fixed = groups
        .iter()
        .filter(|group| group.arity == Arity::One)
        .count();
    let variable = groups.len() - fixed;
    let each = match items.len().checked_sub(fixed) {
        Some(0) => 0,
        Some(_) if info.segments[side as usize] > 0 => {
            return refuse(
                name,
                format_args!(
                    "`{}` is needed to tell the {noun}s apart",
                    side.sizes_name()
                ),
            );
        }
        Some(extra) if variable > 0 && extra.is_multiple_of(variable) => extra / variable,
        Some(_) if variable > 0 => {
            return refuse(name, format_args!("its {noun} lists must be equally long"));
        }
        _ => return wrong_count(name, noun, fixed, variable > 0, items.len()),
    };
    if let Some(group) = groups
        .iter()
        .find(|group| each > 1 && group.arity == Arity::Optional)
    {
        return refuse(
            name,
            format_args!(
                "{noun} `{}` takes at most one value, not {each}",
                group.name
            ),
        );
    }
    Ok(groups
        .iter()
        .map(|group| take(if group.arity == Arity::One { 1 } else { each }))
        .collect())
}

fn set_slot<const N: usize>(slots: &mut SmallVec<[Option<Attr>; N]>, slot: usize, value: Attr) {
    if slots.len() <= slot {
        slots.resize(slot + 1, None);
    }
    slots[slot] = Some(value);
}
