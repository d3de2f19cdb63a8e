//! A cache of parsed lines, which skips the parsing of an op that looks like an earlier one.
//!
//! Most lines of real IR differ from an earlier one only in their values, blocks and location. The
//! cache's key is the line without those, and a hit clones the earlier op with new operands and
//! successors. It is a direct-mapped cache, indexed by the key's hash, and admits a key only at its
//! second miss, so that unique lines evict nothing.
//!
//! The price is one extra scan of each line. The cache reports no error in an op: whatever is in
//! doubt counts as a miss, and the ordinary parser gives the message.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::UnresolvedOperand;
use crate::syntax::is_after_op;
use crate::text::scan::prefixed_name;
use crate::text::{Parser, SourceMark};
use crate::{Block, List, Op, Result, Type, Value};

const SLOT_COUNT: usize = 1 << 12;

/// This and [`MAX_NAMES`] bound the time that is wasted on a line that never recurs.
const MAX_LINE_LENGTH: usize = 1024;
const MAX_NAMES: usize = 16;

/// A shorter text does not repay the table.
const MIN_SOURCE_LENGTH: usize = 2048;

#[derive(Default)]
pub(super) struct LineCache {
    /// Empty until the first lookup.
    slots: Vec<Slot>,
    /// The line of the last lookup.
    line: ScannedLine,
    /// The operands that the ordinary parser has resolved since the last lookup, in the op's order.
    pub(super) resolved: Vec<(SourceMark, Type)>,
    /// Whether the op that is being parsed depends on which values its line names.
    is_forbidden: bool,
}

/// The text from an op's name to its location, or to the end of its line.
#[derive(Default)]
struct ScannedLine {
    /// The text with only the `%` or `^` of each name, and then the byte that follows it, which
    /// lookahead may see.
    key: Vec<u8>,
    operands: Vec<UnresolvedOperand>,
    successors: Vec<SourceMark>,
    /// The offset of the token after it.
    next_token: usize,
    /// Whether that token is on a later line.
    ends_line: bool,
}

#[derive(Default)]
struct Slot {
    /// The upper half of the hash of the last key that missed here.
    last_miss: u32,
    template: Option<Box<Template>>,
}

/// How to make the op of a line.
struct Template {
    key: Vec<u8>,
    environment: Environment,
    /// For each operand of the op, its index in [`ScannedLine::operands`], and its type.
    operands: SmallVec<[(u8, Type); 4]>,
    /// The op to clone.
    prototype: Op,
}

/// What decides the meaning of a line besides its text.
#[derive(Clone, Copy, PartialEq)]
struct Environment {
    default_dialect: Option<&'static str>,
    /// How many identified types have a body. Rules may read those, and a line may define one.
    defined_types: usize,
}

pub(super) enum CacheLookup {
    /// The op has been read. Only its location can have an error.
    Hit(Result<Op>),
    /// The cursor has not moved. With an entry, the op should be given to [`Parser::cache_line`]
    /// once it is parsed.
    Miss(Option<VacantEntry>),
}

/// Where a line that has missed twice is to be cached.
#[derive(Clone, Copy)]
pub(super) struct VacantEntry {
    slot: usize,
    environment: Environment,
}

impl Parser<'_> {
    /// Reads the op whose name is next, if its line is in the cache.
    pub(super) fn look_up_line(&mut self) -> CacheLookup {
        self.ops.line_cache.resolved.clear();
        self.ops.line_cache.is_forbidden = false;
        let is_enabled = self.source.len() >= MIN_SOURCE_LENGTH && self.context().uses_caches();
        if !is_enabled || self.scan_line().is_none() {
            return CacheLookup::Miss(None);
        }
        let start = self.mark();
        let environment = Environment {
            default_dialect: self.ops.default_dialect,
            defined_types: self.ir.defined_type_count(),
        };
        let LineCache { slots, line, .. } = &mut self.ops.line_cache;
        if slots.is_empty() {
            slots.resize_with(SLOT_COUNT, Slot::default);
        }
        let hash = FxBuildHasher.hash_one(&line.key[..]);
        let index = hash as usize % SLOT_COUNT;
        let slot = &mut slots[index];

        // The template is taken out while it is used, since looking up names needs the whole
        // parser.
        let matches = |template: &mut Box<Template>| {
            template.key == line.key && template.environment == environment
        };
        let Some(template) = slot.template.take_if(matches) else {
            let tag = (hash >> 32) as u32;
            let is_second_miss = std::mem::replace(&mut slot.last_miss, tag) == tag;
            let entry = VacantEntry {
                slot: index,
                environment,
            };
            return CacheLookup::Miss(is_second_miss.then_some(entry));
        };
        let prototype = template.prototype;
        let mut operands = List::new();
        let mut successors = List::new();
        let resolved = self.resolve_line(&template, &mut operands, &mut successors);
        self.ops.line_cache.slots[index].template = Some(template);
        if resolved.is_none() {
            self.reset(start);
            return CacheLookup::Miss(None);
        }
        let location = self.parse_op_location();
        CacheLookup::Hit(location.map(|location| {
            self.ir
                .copy_with(prototype, &operands, &successors, location)
        }))
    }

    /// Keeps the op that is being parsed out of the cache.
    pub(crate) fn forbid_line_caching(&mut self) {
        self.ops.line_cache.is_forbidden = true;
    }

    /// Caches `op`, which was just parsed, if its text up to `end` is exactly the scanned line.
    pub(super) fn cache_line(&mut self, entry: VacantEntry, op: Op, end: SourceMark) {
        let after = self.mark();
        // The ops in a region would have replaced the scanned line.
        if self.ir.region_count(op) == 0
            && !self.ops.line_cache.is_forbidden
            && self.skip_scanned_line()
            && self.mark() == end
            && let Some(template) = self.make_template(entry.environment, op)
        {
            self.ops.line_cache.slots[entry.slot].template = Some(Box::new(template));
        }
        self.reset(after);
    }

    /// Fills [`LineCache::line`] from the text at the cursor. Gives `None` if the line cannot be
    /// cached.
    #[inline]
    fn scan_line(&mut self) -> Option<()> {
        let source = self.source;
        let start = self.cursor;
        let line_end = self.line_end();
        let text = source.get(start..line_end)?;
        if text.len() > MAX_LINE_LENGTH {
            return None;
        }
        let end = start + without_location(text.trim_ascii_end()).len();

        let line = &mut self.ops.line_cache.line;
        line.key.clear();
        line.operands.clear();
        line.successors.clear();
        let mut scanned = start;
        while let Some(distance) = memchr::memchr2(b'%', b'^', source.get(scanned..end)?) {
            let sigil = scanned + distance;
            self.ops
                .line_cache
                .line
                .key
                .extend_from_slice(&source[scanned..=sigil]);
            if source[sigil] == b'%' {
                let (operand, name_end) = self.operand_at(SourceMark(sigil))?;
                self.ops.line_cache.line.operands.push(operand);
                scanned = name_end;
            } else {
                self.ops.line_cache.line.successors.push(SourceMark(sigil));
                scanned = sigil + 1 + prefixed_name(&source[sigil + 1..]).len();
            }
        }

        self.advance(end - start);
        let next_token = self.cursor;
        let next_byte = self.peek();
        self.cursor = start;

        let line = &mut self.ops.line_cache.line;
        line.next_token = next_token;
        line.ends_line = next_token > line_end;
        line.key.extend_from_slice(&source[scanned..end]);
        line.key.push(next_byte);
        (line.operands.len() + line.successors.len() <= MAX_NAMES).then_some(())
    }

    /// Moves to the token after the scanned line, and gives whether no op could go on there.
    #[inline]
    fn skip_scanned_line(&mut self) -> bool {
        let line = &self.ops.line_cache.line;
        let ends_line = line.ends_line;
        self.reset(SourceMark(line.next_token));
        // The two commonest cases are quicker to test than the general one.
        let is_common_end = match self.rest() {
            [b'%', rest @ ..] => ends_line && rest[prefixed_name(rest).len()..].starts_with(b" = "),
            rest => rest.starts_with(b"loc("),
        };
        is_common_end || is_after_op(self)
    }

    /// Gives `None` unless the names in the scanned line are exactly the operands and successors of
    /// `prototype`.
    fn make_template(&mut self, environment: Environment, prototype: Op) -> Option<Template> {
        let LineCache { line, resolved, .. } = &self.ops.line_cache;
        // A comment could hide what looks like a location.
        let has_comment = memchr::memmem::find(&line.key, b"//").is_some();
        // In `%a #1` the operand goes on after what the scan took for its end.
        let mut after_operands = line.key.split(|&byte| byte == b'%');
        let has_detached_index =
            after_operands.any(|after| after.trim_ascii_start().starts_with(b"#"));
        if has_comment || has_detached_index {
            return None;
        }

        let mut operands = SmallVec::<[(u8, Type); 4]>::new();
        for &(mark, ty) in resolved {
            let index = line
                .operands
                .iter()
                .position(|operand| operand.mark() == mark)? as u8;
            if operands.iter().any(|&(other, _)| other == index) {
                return None;
            }
            operands.push((index, ty));
        }
        // A `%` or a `^` in a string names nothing, and must not be looked up.
        if operands.len() != line.operands.len()
            || line.successors.len() != self.ir.successors(prototype).len()
        {
            return None;
        }
        let template = Template {
            key: line.key.clone(),
            environment,
            operands,
            prototype,
        };

        // The template must give back the op that it was made from. Successors are matched by their
        // order, which two equal ones would leave open.
        let mut values = List::new();
        let mut blocks = List::new();
        self.resolve_line(&template, &mut values, &mut blocks)?;
        let are_distinct = (1..blocks.len()).all(|index| !blocks[..index].contains(&blocks[index]));
        let is_faithful =
            values == self.ir.operands(prototype) && blocks == self.ir.successors(prototype);
        (are_distinct && is_faithful).then_some(template)
    }

    /// Looks up the values and blocks that the scanned line names, and moves past it.
    #[inline(always)]
    fn resolve_line(
        &mut self,
        template: &Template,
        values: &mut List<Value>,
        blocks: &mut List<Block>,
    ) -> Option<()> {
        if !self.skip_scanned_line() {
            return None;
        }
        for &(index, ty) in &template.operands {
            let operand = self.ops.line_cache.line.operands[usize::from(index)];
            values.push(self.look_up_operand(operand, ty).ok()?);
        }
        let after = self.mark();
        for index in 0..self.ops.line_cache.line.successors.len() {
            self.reset(self.ops.line_cache.line.successors[index]);
            blocks.push(self.parse_successor().ok()?);
        }
        self.reset(after);
        Some(())
    }
}

/// `text` without a `loc(...)` at its end, if that holds no other parentheses.
fn without_location(text: &[u8]) -> &[u8] {
    if text.ends_with(b")")
        && let Some(open) = text.iter().rposition(|&byte| byte == b'(')
        && let Some(before) = text[..open].strip_suffix(b" loc")
    {
        before
    } else {
        text
    }
}
