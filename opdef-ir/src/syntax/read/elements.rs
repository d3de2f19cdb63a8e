//! Following the elements of a syntax through the text.

use opdef_tables::{Arity, Branch, Each, Element, Field, Form, HookIndex, Item, Lookahead, Part};
use smallvec::SmallVec;

use super::SyntaxParser;
use super::draft::{ANY_GROUP, Draft, Lengths};
use crate::syntax::lookahead::is_next;
use crate::syntax::plan::absent_entry;
use crate::text::SourceMark;
use crate::{Error, List, Result, Type};

impl SyntaxParser<'_, '_> {
    pub(super) fn run(&mut self, elements: &'static [Element]) -> Result<()> {
        for (index, element) in elements.iter().enumerate() {
            match *element {
                Element::Literal(text) => self.parser.expect(text)?,
                Element::Space | Element::Newline | Element::Holds { .. } => {}
                Element::Indent(elements) => self.run(elements)?,
                Element::One(item) => self.item(item)?,
                Element::Many { item, start, more } => self.many(item, start, more)?,
                Element::Attr(index, form) => self.attribute(index, form)?,
                Element::FunctionType(inputs, results) => self.function_type(inputs, results)?,
                Element::ResultTypes(fields) => {
                    let mut types = List::new();
                    self.parser.parse_result_types(&mut types)?;
                    self.share(fields, types);
                }
                Element::Dictionary(dictionary) if self.is_next(&dictionary.start) => {
                    self.dictionary(
                        dictionary.keyword,
                        dictionary.properties,
                        dictionary.without,
                    )?;
                }
                Element::Dictionary(_) => {}
                Element::Signature {
                    function_type,
                    argument_attrs,
                    result_attrs,
                    region,
                } => {
                    self.function_signature([function_type, argument_attrs, result_attrs], region)?;
                }
                Element::Choice(branches) => self.choice(branches)?,
                Element::Longest(branches) => self.longest(branches)?,
                Element::AnyOrder { branches, commas } => {
                    self.any_order(branches, commas)?;
                    if commas
                        && matches!(
                            elements.get(index + 1),
                            Some(Element::Literal(">" | ")" | "]" | "}"))
                        )
                    {
                        self.refuse_unknown_entry()?;
                    }
                }
                Element::Each(each) => self.each(each)?,
                Element::Given(index) if self.in_each => self.give_entry(index)?,
                Element::Given(index) => self.draft.givens.push(index),
                Element::Definition { elements, start } => self.definition(elements, start)?,
                Element::Hook(index, parts) => self.run_hook(index, parts)?,
            }
        }
        Ok(())
    }

    /// Reads one item. One type is all that its fields get, unless it is an entry of a list.
    pub(super) fn item(&mut self, item: Item) -> Result<()> {
        match item {
            Item::Operand(index) => self
                .draft
                .operands
                .push((index, self.parser.parse_operand()?)),
            Item::AnyOperand => self
                .draft
                .operands
                .push((ANY_GROUP, self.parser.parse_operand()?)),
            Item::Argument(index) => self
                .draft
                .arguments
                .push((Field::Argument(index), self.parser.parse_argument_name()?)),
            Item::TypedArgument(index) => {
                let argument = self.parser.parse_typed_argument()?;
                self.draft
                    .arguments
                    .push((Field::Argument(index), argument));
                self.draft.set_types(Field::Argument(index), argument.ty);
            }
            Item::Successor(index) => self
                .draft
                .successors
                .push((index, self.parser.parse_successor()?)),
            Item::Region(index, _) => self.region(index)?,
            Item::Type(fields, form) => {
                let ty = self.ty(form)?;
                self.share(fields, [ty]);
            }
            Item::CommonType(field) => {
                let ty = self.ty(Form::Short)?;
                self.draft.common_types.push((field, ty));
            }
        }
        Ok(())
    }

    #[inline]
    fn is_next(&mut self, lookahead: &Lookahead) -> bool {
        is_next(self.parser, lookahead)
    }

    fn many(
        &mut self,
        item: Item,
        start: Option<&Lookahead>,
        more: Option<&Lookahead>,
    ) -> Result<()> {
        let mut goes_on = start.is_none_or(|start| self.is_next(start));
        let mut types = List::new();
        while goes_on {
            match item {
                Item::Type(_, form) => types.push(self.ty(form)?),
                _ => self.item(item)?,
            }
            goes_on = more.is_some_and(|more| self.is_next(more)) && self.parser.eat(",");
        }
        if let Item::Type(fields, _) = item {
            self.share(fields, types);
        }
        Ok(())
    }

    #[inline]
    fn share(&mut self, fields: &'static [Field], types: impl IntoIterator<Item = Type>) {
        match *fields {
            [field] => self.draft.set_types(field, types),
            _ => self
                .draft
                .shared_types
                .push((fields, types.into_iter().collect())),
        }
    }

    fn function_type(&mut self, inputs: &'static [Field], results: &'static [Field]) -> Result<()> {
        let start = self.parser.mark();
        let mut input_types = List::new();
        let mut result_types = List::new();
        if self.parser.at("(") {
            self.parser.parse_parenthesized_types(&mut input_types)?;
            self.parser.expect("->")?;
            self.parser.parse_result_types(&mut result_types)?;
        } else {
            let alias = self.parser.parse_type()?;
            let crate::TypeKind::Function { inputs, results } =
                self.parser.context().type_kind(alias)
            else {
                return Err(self
                    .parser
                    .error_at(start, "expected a function type such as `(i32) -> f32`"));
            };
            input_types.extend(inputs.iter().copied());
            result_types.extend(results.iter().copied());
        }
        self.share(inputs, input_types);
        self.share(results, result_types);
        Ok(())
    }

    fn choice(&mut self, branches: &'static [Branch]) -> Result<()> {
        let announced = branches
            .iter()
            .find(|branch| branch.start.is_some_and(|start| self.is_next(start)));
        match announced.or_else(|| branches.iter().find(|branch| branch.start.is_none())) {
            Some(branch) if !branch.elements.is_empty() => self.run(branch.elements),
            _ => Ok(()),
        }
    }

    fn longest(&mut self, branches: &'static [Branch]) -> Result<()> {
        let mut candidates: SmallVec<[_; 4]> = branches
            .iter()
            .filter(|branch| branch.start.is_none_or(|start| self.is_next(start)))
            .collect();
        if candidates.is_empty() {
            // Its failure says what was expected.
            candidates.extend(
                branches
                    .iter()
                    .find(|branch| branch.start.is_none_or(|start| !start.runs.is_empty())),
            );
        }
        if let [only] = candidates[..] {
            return self.run(only.elements);
        }
        let is_nested = self.draft.seen.is_some();
        let mut seen = self.draft.seen.take().unwrap_or_default();
        let start = self.parser.mark();
        let before = self.draft.clone();
        let in_each = self.in_each;
        let mut best = None::<(SourceMark, Draft)>;
        let mut failure = None::<(SourceMark, Error)>;
        for branch in candidates {
            self.draft.seen = Some(seen);
            let outcome = self.run(branch.elements);
            seen = self.draft.seen.take().unwrap_or_default();
            let end = self.parser.mark();
            let after = std::mem::replace(self.draft, before.clone());
            match outcome {
                Err(error) if after.is_hopeless => {
                    self.draft.is_hopeless = true;
                    return Err(error);
                }
                Ok(()) if best.as_ref().is_none_or(|best| end > best.0) => {
                    best = Some((end, after))
                }
                Err(error) if failure.as_ref().is_none_or(|failure| end > failure.0) => {
                    failure = Some((end, error))
                }
                _ => {}
            }
            self.in_each = in_each;
            self.parser.reset(start);
        }
        let outcome = match (best, failure) {
            (Some((end, draft)), _) => {
                self.parser.reset(end);
                *self.draft = draft;
                Ok(())
            }
            (None, failure) => failure.map_or(Ok(()), |(_, error)| Err(error)),
        };
        self.draft.seen = is_nested.then_some(seen);
        outcome
    }

    fn any_order(&mut self, branches: &'static [Branch], commas: bool) -> Result<()> {
        let mut seen = SmallVec::<[usize; 16]>::new();
        loop {
            let before = self.parser.mark();
            if commas && !seen.is_empty() && !self.parser.eat(",") {
                return Ok(());
            }
            // Entries mostly come in order, and their names tell them apart in any order.
            let first = seen.last().filter(|_| commas).map_or(0, |last| last + 1);
            let mut unseen = (first..branches.len())
                .chain(0..first)
                .filter(|index| !seen.contains(index));
            let Some(index) = unseen.find(|&index| {
                branches[index]
                    .start
                    .is_some_and(|start| self.is_next(start))
            }) else {
                self.refuse_repetition(branches, &seen)?;
                self.parser.reset(before);
                return Ok(());
            };
            seen.push(index);
            self.run(branches[index].elements)?;
        }
    }

    fn refuse_repetition(&mut self, branches: &[Branch], seen: &[usize]) -> Result<()> {
        let mut starts = seen.iter().filter_map(|&index| branches[index].start);
        if starts.any(|start| !start.fallible && self.is_next(start)) {
            let word = self
                .parser
                .peek_identifier()
                .map_or("this clause".into(), |word| format!("`{word}`"));
            return Err(self.parser.error(format_args!("{word} is given twice")));
        }
        Ok(())
    }

    /// Gives a better message than that the bracket after a `struct` is missing.
    fn refuse_unknown_entry(&mut self) -> Result<()> {
        let end = self.parser.mark();
        self.parser.eat(",");
        let Some(name) = self.parser.peek_identifier() else {
            self.parser.reset(end);
            return Ok(());
        };
        Err(self
            .parser
            .error(format_args!("`{}` has no entry `{name}`", self.plan.name)))
    }

    fn each(&mut self, each: &'static Each) -> Result<()> {
        let mut goes_on = each.start.is_none_or(|start| self.is_next(start));
        let mut elements = each.first;
        self.in_each = true;
        while goes_on {
            let start = self.parser.mark();
            let before = self.draft.lengths();
            self.run(elements)?;
            each.lists
                .iter()
                .try_for_each(|&list| self.end_entry(each, list, before, start))?;
            (goes_on, elements) = (
                self.is_next(&each.more) && self.parser.mark() > start,
                each.later,
            );
        }
        self.in_each = false;
        for &list in each.lists {
            if matches!(list, Part::Types(_)) {
                self.draft.known.insert(list);
            }
            if let Part::Itself(Field::Attr(index)) = list {
                self.finish_list(index)?;
            }
        }
        self.finish_sizes()
    }

    /// Makes sure that `list` has grown by one entry since `before`.
    fn end_entry(
        &mut self,
        each: &Each,
        list: Part,
        before: Lengths,
        start: SourceMark,
    ) -> Result<()> {
        let field = list.field();
        match (list, self.plan.arity(field)) {
            (Part::Itself(_), Arity::Nested(_)) => self.end_list(crate::syntax::FieldId(field)),
            (Part::Types(_), Arity::Nested(sizes))
                if !each.lists.contains(&Part::Itself(field)) =>
            {
                self.push_size(sizes, self.draft.count_since(list, before));
            }
            (Part::Types(_), Arity::Nested(_)) => {
                let [values, types] =
                    [Part::Itself(field), list].map(|part| self.draft.count_since(part, before));
                if values != types {
                    return Err(self.parser.error_at(
                        start,
                        super::infer::type_count_message(self.field_name(field), values, types),
                    ));
                }
            }
            _ if self.draft.count_since(list, before) > 0 => {}
            (Part::Itself(Field::Attr(index)), _)
                if let Some(entry) = absent_entry(self.plan.sort(index, true)) =>
            {
                self.draft.entries.push((index, entry));
            }
            _ => {
                return Err(self.parser.error_at(
                    start,
                    format_args!("this entry lacks its `{}`", self.field_name(field)),
                ));
            }
        }
        Ok(())
    }

    fn definition(&mut self, elements: &'static [Element], start: &Lookahead) -> Result<()> {
        if self.named_type().is_none() || self.is_next(start) {
            self.parse_definition(|reader| reader.run(elements))
        } else if self.is_inside_definition() {
            Ok(())
        } else {
            Err(self
                .parser
                .expected("the body of this type, which may be left out only inside that body"))
        }
    }

    fn run_hook(&mut self, index: HookIndex, parts: &'static [Part]) -> Result<()> {
        let Some(hook) = self.plan.hook(index) else {
            let name = self.plan.dialect.tables.hooks[usize::from(index)].name;
            return Err(self.parser.error(format_args!(
                "the custom form of `{}` needs the Rust hook `{name}`, which a dialect loaded at run time lacks; \
                 use the generic form",
                self.plan.name
            )));
        };
        let start = self.parser.mark();
        self.hook = parts;
        let outcome = (hook.parse)(self);
        self.parser.locate(start, outcome)?;
        self.finish_sizes()
    }
}
