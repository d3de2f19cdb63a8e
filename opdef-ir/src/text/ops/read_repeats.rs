//! Reading a line that has been read before, but for the names in it.
//!
//! Most lines of real IR differ from an earlier one only in their values, blocks and location. Such an op is made
//! as a copy of the earlier one, without its syntax being followed again. Any doubt, and any error, sends the
//! line the long way, which gives the message.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::UnresolvedOperand;
use crate::syntax::is_after_op;
use crate::text::tokens::prefixed_name;
use crate::text::{Parser, SourceMark};
use crate::{Block, List, Op, Result, Type, Value};

/// Each line has one place, and drives out the one that was there.
const PLACES: usize = 1 << 12;
/// These bound what a line costs that is never repeated.
const LONGEST_LINE: usize = 1024;
const MOST_NAMES: usize = 16;
/// A shorter text does not repay the table.
const SHORTEST_SOURCE: usize = 2048;

#[derive(Default)]
pub(super) struct Repeats {
    places: Vec<Place>,
    /// The last line that was looked at, with only the `%` or `^` of each name, and then the byte that follows it.
    line: Vec<u8>,
    /// The names in it.
    operands: Vec<UnresolvedOperand>,
    successors: Vec<SourceMark>,
    /// The token after it, and whether that is on a later line.
    next: usize,
    is_whole: bool,
    /// The operands that have been resolved since then.
    pub(super) resolved: Vec<(SourceMark, Type)>,
}

#[derive(Default)]
struct Place {
    /// Of the last line that came here. A line gets a template only when it comes a second time.
    hash: u32,
    template: Option<Box<Template>>,
}

struct Template {
    line: Vec<u8>,
    surroundings: Surroundings,
    /// For each operand, which of the line's operands it is, and its type.
    operands: SmallVec<[(u8, Type); 4]>,
    /// The op that was made of the line.
    model: Op,
}

/// What else decides the meaning of a line: the default dialect, and how many identified types have their bodies.
type Surroundings = (Option<&'static str>, usize);

pub(super) enum Sighting {
    /// The op has been read.
    Repeated(Result<Op>),
    /// The line deserves a template.
    Second(Candidate),
    First,
}

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    place: usize,
    surroundings: Surroundings,
}

impl Parser<'_> {
    /// Reads the op whose name is next, if its line is known. Otherwise the cursor stays.
    pub(super) fn recognize_line(&mut self) -> Sighting {
        self.values.repeats.resolved.clear();
        if self.source.len() < SHORTEST_SOURCE
            || !self.context().uses_caches()
            || self.scan_line().is_none()
        {
            return Sighting::First;
        }
        let start = self.mark();
        let surroundings = (self.values.default_dialect, self.ir.defined_type_count());
        let Repeats { places, line, .. } = &mut self.values.repeats;
        if places.is_empty() {
            places.resize_with(PLACES, Place::default);
        }
        let hash = FxBuildHasher.hash_one(&line[..]);
        let place = hash as usize % PLACES;
        let hash = (hash >> 32) as u32;
        let Some(template) = places[place]
            .template
            .take_if(|it| it.line == *line && it.surroundings == surroundings)
        else {
            let is_second = std::mem::replace(&mut places[place].hash, hash) == hash;
            return if is_second {
                Sighting::Second(Candidate {
                    place,
                    surroundings,
                })
            } else {
                Sighting::First
            };
        };
        let mut operands = List::new();
        let mut successors = List::new();
        let model = template.model;
        let is_filled = self
            .fill_template(&template, &mut operands, &mut successors)
            .is_some();
        self.values.repeats.places[place].template = Some(template);
        if !is_filled {
            self.reset(start);
            return Sighting::First;
        }
        let location = self.parse_op_location();
        Sighting::Repeated(
            location.map(|location| self.ir.copy_with(model, &operands, &successors, location)),
        )
    }

    /// Keeps `op`, whose text went up to `end`, if that is the whole line and each name in it is one of its parts.
    pub(super) fn remember_line(
        &mut self,
        Candidate {
            place,
            surroundings,
        }: Candidate,
        op: Op,
        end: SourceMark,
    ) {
        let after = self.mark();
        if self.ir.region_count(op) == 0
            && self.go_past_line()
            && self.mark() == end
            && let Some(template) = self.template(surroundings, op)
        {
            self.values.repeats.places[place].template = Some(Box::new(template));
        }
        self.reset(after);
    }

    /// Finds the names and the end of the line, which is before its location if it has a simple one.
    #[inline]
    fn scan_line(&mut self) -> Option<()> {
        let source = self.source;
        let first = self.cursor;
        let line_end = self.line_end();
        let text = source
            .get(first..line_end)
            .filter(|text| text.len() <= LONGEST_LINE)?;
        let end = first + without_location(text.trim_ascii_end()).len();
        let Repeats {
            line,
            operands,
            successors,
            ..
        } = &mut self.values.repeats;
        line.clear();
        operands.clear();
        successors.clear();
        let mut start = first;
        while let Some(length) = memchr::memchr2(b'%', b'^', source.get(start..end)?) {
            let mark = SourceMark(start + length);
            self.values
                .repeats
                .line
                .extend_from_slice(&source[start..=mark.0]);
            if source[mark.0] == b'%' {
                let operand;
                (operand, start) = self.operand_at(mark)?;
                self.values.repeats.operands.push(operand);
            } else {
                start = mark.0 + 1 + prefixed_name(&source[mark.0 + 1..]).len();
                self.values.repeats.successors.push(mark);
            }
        }
        self.advance(end - first);
        let follower = self.peek();
        let repeats = &mut self.values.repeats;
        (repeats.next, repeats.is_whole, self.cursor) =
            (self.cursor, self.cursor > line_end, first);
        repeats.line.extend_from_slice(&source[start..end]);
        repeats.line.push(follower);
        (repeats.operands.len() + repeats.successors.len() <= MOST_NAMES).then_some(())
    }

    /// Moves to the token after the line, and says whether that is past the end of any op.
    #[inline]
    fn go_past_line(&mut self) -> bool {
        self.reset(SourceMark(self.values.repeats.next));
        let is_plainly_so = match self.rest() {
            [b'%', rest @ ..] => {
                self.values.repeats.is_whole
                    && rest[prefixed_name(rest).len()..].starts_with(b" = ")
            }
            rest => rest.starts_with(b"loc("),
        };
        is_plainly_so || is_after_op(self)
    }

    fn template(&mut self, surroundings: Surroundings, model: Op) -> Option<Template> {
        let Repeats {
            line,
            operands: names,
            successors,
            resolved,
            ..
        } = &self.values.repeats;
        // A comment could hide what looks like a location, and in `%a #1` the operand goes on after the name.
        let goes_on = |after: &[u8]| after.trim_ascii_start().starts_with(b"#");
        if memchr::memmem::find(line, b"//").is_some()
            || line.split(|&byte| byte == b'%').any(goes_on)
        {
            return None;
        }
        let mut operands = SmallVec::<[(u8, Type); 4]>::new();
        for &(mark, ty) in resolved {
            let name = names.iter().position(|name| name.mark() == mark)? as u8;
            operands
                .iter()
                .all(|&(other, _)| other != name)
                .then_some(())?;
            operands.push((name, ty));
        }
        // A `%` or a `^` in a string names nothing, and must not be looked up.
        (operands.len() == names.len() && successors.len() == self.ir.successors(model).len())
            .then_some(())?;
        let template = Template {
            line: line.clone(),
            surroundings,
            operands,
            model,
        };
        let mut values = List::new();
        let mut blocks = List::new();
        self.fill_template(&template, &mut values, &mut blocks)?;
        // Blocks are matched by their order, which two equal ones would leave open.
        let are_distinct = (1..blocks.len()).all(|index| !blocks[..index].contains(&blocks[index]));
        (are_distinct && values == self.ir.operands(model) && blocks == self.ir.successors(model))
            .then_some(template)
    }

    /// Finds the values and blocks that the line names, and moves past the line.
    #[inline(always)]
    fn fill_template(
        &mut self,
        template: &Template,
        values: &mut List<Value>,
        blocks: &mut List<Block>,
    ) -> Option<()> {
        self.go_past_line().then_some(())?;
        for &(name, ty) in &template.operands {
            values.push(
                self.look_up_operand(self.values.repeats.operands[usize::from(name)], ty)
                    .ok()?,
            );
        }
        let after = self.mark();
        for index in 0..self.values.repeats.successors.len() {
            self.reset(self.values.repeats.successors[index]);
            blocks.push(self.parse_successor().ok()?);
        }
        self.reset(after);
        Some(())
    }
}

/// `text` without a `loc(...)` at its end, if that holds no other parentheses.
fn without_location(text: &[u8]) -> &[u8] {
    let open = text
        .strip_suffix(b")")
        .and_then(|inner| inner.iter().rposition(|&byte| byte == b'('));
    open.and_then(|open| text[..open].strip_suffix(b" loc"))
        .unwrap_or(text)
}
