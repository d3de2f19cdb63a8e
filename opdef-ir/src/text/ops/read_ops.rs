//! Reading an op: the names of its results, its own name, either form, and its location.

use opdef_tables::Traits;
use smallvec::SmallVec;

use super::OUTERMOST_DIALECT;
use super::read_cache::{CacheLookup, LineCache, VacantEntry};
use super::read_regions::BlockScopes;
use super::read_values::{ValueName, ValueScopes};
use crate::error::count;
use crate::text::{Parser, ascii};
use crate::{Block, Error, Location, NamedAttr, Op, OpKind, OpState, Result};

/// What the parser knows of the ops and regions around the cursor.
pub(crate) struct ParserState {
    pub(super) values: ValueScopes,
    pub(super) blocks: BlockScopes,
    pub(super) line_cache: LineCache,
    /// The dialect whose ops need no prefix here.
    pub(super) default_dialect: Option<&'static str>,
    /// Where the name of the innermost open op stands.
    op_location: Location,
    /// A buffer for the entries of a dictionary, reused from op to op.
    pub(super) entries: Vec<NamedAttr>,
}

/// Each name before the `=`, and how many results it stands for.
type ResultNames = SmallVec<[(ValueName, u32); 2]>;

impl Default for ParserState {
    fn default() -> Self {
        Self {
            values: ValueScopes::default(),
            blocks: BlockScopes::default(),
            line_cache: LineCache::default(),
            entries: Vec::new(),
            default_dialect: Some(OUTERMOST_DIALECT),
            op_location: Location::UNKNOWN,
        }
    }
}

impl Parser<'_> {
    /// Where the name of the op that is being read stands.
    pub(crate) fn op_location(&self) -> Location {
        self.ops.op_location
    }

    /// Reads one op, and appends it to `block`.
    pub(super) fn parse_op_into(&mut self, block: Block) -> Result<()> {
        let mut names = ResultNames::new();
        if self.at_operand() {
            self.parse_result_names(&mut names)?;
        }
        let start = self.mark();
        let outer_dialect = self.ops.default_dialect;
        let outer_location = self.ops.op_location;
        self.ops.op_location = self.location_at(start);
        let op = match self.look_up_line() {
            CacheLookup::Hit(op) => op,
            CacheLookup::Miss(entry) => self.parse_unnamed_op(entry),
        };
        self.ops.default_dialect = outer_dialect;
        self.ops.op_location = outer_location;
        let op = self.locate(start, op)?;
        self.ir.append_new(block, op);
        self.name_results(op, &names)
    }

    fn parse_result_names(&mut self, names: &mut ResultNames) -> Result<()> {
        self.parse_separated(|parser| {
            let name = parser.parse_value_name()?;
            let count = if parser.eat(":") {
                parser.parse_integer()?
            } else {
                1
            };
            if count == 0 {
                return Err(parser.error_at(name.mark, "a name must stand for at least one result"));
            }
            names.push((name, count));
            Ok(())
        })?;
        self.expect("=")
    }

    /// Reads an op from its name to its location, and offers it to the line cache if there is a
    /// `cache_entry`.
    fn parse_unnamed_op(&mut self, cache_entry: Option<VacantEntry>) -> Result<Op> {
        let mut state = OpState::new(OpKind::UNREGISTERED);
        if self.at_string() {
            self.parse_generic_op(&mut state)?;
        } else {
            let kind = self.parse_custom_name()?;
            state.kind = kind;
            self.ops.default_dialect = self.context().op_info(kind).tables.default_dialect;
            crate::syntax::parse_op(self, kind, &mut state)?;
            self.rename_old_segment_sizes(state.kind, &mut state.attrs);
        }
        let end = self.mark();
        state.location = Some(self.parse_op_location()?);
        let op = self.ir.create(&state)?;
        if let Some(entry) = cache_entry {
            self.cache_line(entry, op, end);
        }
        Ok(op)
    }

    /// Reads the location after an op, if there is one.
    #[inline]
    pub(super) fn parse_op_location(&mut self) -> Result<Location> {
        let written = self.parse_trailing_location()?;
        Ok(written.unwrap_or(self.ops.op_location))
    }

    fn parse_custom_name(&mut self) -> Result<OpKind> {
        let Some(name) = self.peek_identifier() else {
            return Err(self.expected("an op"));
        };
        let context = self.context();
        let kind = match self.ops.default_dialect {
            Some(dialect) if !name.contains('.') => {
                let mut full = SmallVec::<[u8; 64]>::from_slice(dialect.as_bytes());
                full.push(b'.');
                full.extend_from_slice(name.as_bytes());
                context.op_kind(ascii(&full))
            }
            _ => context.op_kind(name),
        };
        match kind {
            Some(kind) if context.op_info(kind).tables.syntax.is_some() => {
                self.advance(name.len());
                Ok(kind)
            }
            Some(kind) if context.op_info(kind).tables.traits.has(Traits::CPP_SYNTAX) => Err(self
                .error(format_args!(
                    "the custom form of `{name}` is written in C++ and was not imported; write the \
                     op in generic form, or give its `syntax` to `opdef import --overlay`"
                ))),
            Some(_) => Err(self.error(format_args!(
                "`{name}` has only the generic form, with its name in quotes"
            ))),
            None => Err(self.unknown_custom_op(name)),
        }
    }

    #[cold]
    fn unknown_custom_op(&self, name: &str) -> Error {
        let context = self.context();
        let message = match name.split_once('.') {
            Some((dialect, _)) if context.has_dialect(dialect) => {
                format!("dialect `{dialect}` has no op `{name}`")
            }
            Some((dialect, _)) => format!(
                "dialect `{dialect}` is not registered, so the custom form of `{name}` is unknown"
            ),
            None => {
                let mut full_names = context.op_kinds().map(|kind| context.op_kind_name(kind));
                let ends_in_name =
                    |full: &&str| full.split_once('.').is_some_and(|(_, rest)| rest == name);
                match full_names.find(ends_in_name) {
                    Some(full) => format!(
                        "there is no op `{name}`; here its name needs a dialect, as in `{full}`"
                    ),
                    None => format!("there is no op `{name}`"),
                }
            }
        };
        self.error(message)
    }

    /// Defines `names` as the results of `op`. An op may also leave all its results unnamed.
    fn name_results(&mut self, op: Op, names: &[(ValueName, u32)]) -> Result<()> {
        let Some((first, _)) = names.first() else {
            return Ok(());
        };
        let named: u64 = names.iter().map(|&(_, count)| u64::from(count)).sum();
        if named == 1 && self.ir.result_count(op) == 1 {
            return self.define_values(*first, [self.ir.result(op, 0)]);
        }
        let results = self.ir.results(op);
        if named != results.len() as u64 {
            let name = self.ir.op_name(op);
            let results = count(results.len(), "result");
            return Err(self.error_at(
                first.mark,
                format_args!("`{name}` has {results}, but there are names for {named}"),
            ));
        }
        let mut results = results.iter().copied();
        for &(name, count) in names {
            self.define_values(name, results.by_ref().take(count as usize))?;
        }
        Ok(())
    }
}
