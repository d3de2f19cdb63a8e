//! Every text that a syntax can print, as a finite automaton over symbols.
//!
//! It admits more than is printed, because it knows nothing of how one optional piece depends on
//! another.

use opdef_tables::{Field, Token};

use super::node::{Branch, Grouping, Kind, Node, Repetition};
use super::owner::Owner;
use super::symbols::{self, Symbol};
use crate::check::Environment;
use crate::model::{Element, Form, Item, Pattern, Sort};
use crate::{Diagnostic, Span};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct State(usize);

pub(super) struct Automaton<'a> {
    pub owner: Owner<'a>,
    env: &'a Environment,
    edges: Vec<Vec<(Edge, State)>>,
    end: State,
    in_each: bool,
    /// Whether the text may start a line, where a token can be taken for the start of an op.
    pub breaks_lines: bool,
}

enum Edge {
    /// Taken without any text.
    Free,
    Space,
    Symbol(Symbol, Span),
}

/// What may come next from some states.
#[derive(Default)]
pub(super) struct Frontier {
    pub transitions: Vec<Transition>,
    /// Whether the state at which the search stopped is in reach without a symbol.
    pub stops: bool,
}

pub(super) struct Transition {
    pub symbol: Symbol,
    pub to: State,
}

impl Frontier {
    pub fn symbols(&self) -> impl Iterator<Item = &Symbol> {
        self.transitions.iter().map(|transition| &transition.symbol)
    }

    pub fn starts_with_hook(&self) -> bool {
        self.symbols().any(Symbol::is_hook)
    }

    /// Whether `other` always starts with a token that may come next here.
    pub fn covers(&self, other: &Symbol) -> bool {
        self.symbols().any(|symbol| symbol.covers(other))
    }
}

impl<'a> Automaton<'a> {
    /// Also notes in `nodes` the states that belong to each.
    pub fn new(owner: Owner<'a>, env: &'a Environment, nodes: &mut [Node], span: Span) -> Self {
        let mut automaton = Self {
            owner,
            env,
            edges: Vec::new(),
            end: State::default(),
            in_each: false,
            breaks_lines: false,
        };
        let before_name = automaton.state();
        let start = automaton.symbols(before_name, [Symbol::token(Token::Word)], span);
        automaton.end = automaton.run(start, nodes);
        automaton
    }

    /// What may come next, up to the end of the text.
    pub fn frontier(&self, from: &[State]) -> Frontier {
        self.frontier_until(from, self.end)
    }

    pub fn frontier_until(&self, from: &[State], stop: State) -> Frontier {
        let mut frontier = Frontier::default();
        let mut seen = from.to_vec();
        let mut pending = from.to_vec();
        while let Some(state) = pending.pop() {
            frontier.stops |= state == stop;
            for &(ref edge, next) in self.edges[state.0].iter().filter(|_| state != stop) {
                match edge {
                    Edge::Symbol(symbol, _) => frontier.transitions.push(Transition {
                        symbol: symbol.clone(),
                        to: next,
                    }),
                    _ if seen.contains(&next) => {}
                    _ => {
                        seen.push(next);
                        pending.push(next);
                    }
                }
            }
        }
        frontier
    }

    /// The first place where two tokens would be printed as one.
    pub fn merged_tokens(&self) -> Option<Diagnostic> {
        self.edges.iter().flatten().find_map(|&(ref edge, after)| {
            let Edge::Symbol(symbol, _) = edge else { return None };
            let mut seen = vec![after];
            let mut pending = vec![after];
            while let Some(state) = pending.pop() {
                for &(ref edge, next) in &self.edges[state.0] {
                    match edge {
                        Edge::Symbol(second, span) if symbol.merges_with(second) => {
                            let message =
                                format!("with no space here, {second} would be read as part of what is before it");
                            return Some(Diagnostic::new(*span, message).help("write `\" \"` before it"));
                        }
                        Edge::Free if !seen.contains(&next) => {
                            seen.push(next);
                            pending.push(next);
                        }
                        _ => {}
                    }
                }
            }
            None
        })
    }

    fn state(&mut self) -> State {
        self.edges.push(Vec::new());
        State(self.edges.len() - 1)
    }

    fn connect(&mut self, from: State, to: State) {
        self.edges[from.0].push((Edge::Free, to));
    }

    /// A new state after `edge`.
    fn follow(&mut self, from: State, edge: Edge) -> State {
        let to = self.state();
        self.edges[from.0].push((edge, to));
        to
    }

    /// A new state after any one of `symbols`, or after nothing if there are none.
    fn symbols(
        &mut self,
        from: State,
        symbols: impl IntoIterator<Item = Symbol>,
        span: Span,
    ) -> State {
        let to = self.state();
        let before = self.edges[from.0].len();
        self.edges[from.0].extend(
            symbols
                .into_iter()
                .map(|symbol| (Edge::Symbol(symbol, span), to)),
        );
        if self.edges[from.0].len() == before {
            self.connect(from, to);
        }
        to
    }

    fn literal(&mut self, from: State, text: &str, span: Span) -> State {
        self.symbols(from, [Symbol::token(Token::Literal(text))], span)
    }

    fn comma(&mut self, from: State, span: Span) -> State {
        let after = self.literal(from, ",", span);
        self.follow(after, Edge::Space)
    }

    fn run(&mut self, mut state: State, nodes: &mut [Node]) -> State {
        for node in nodes {
            state = self.node(state, &mut node.kind, node.span);
            node.exit = state;
        }
        state
    }

    fn node(&mut self, from: State, kind: &mut Kind, span: Span) -> State {
        match kind {
            Kind::Leaf(element) => self.leaf(from, element, span),
            Kind::NoSpace => from,
            Kind::Indent(nodes) => self.run(from, nodes),
            Kind::Many(item, repetition) => {
                let exit = self.open_repetition(from, repetition);
                let after = self.item(repetition.first, item, span);
                self.close_entry(after, repetition, exit);
                let separated = self.comma(repetition.again, span);
                self.connect(separated, repetition.first);
                exit
            }
            Kind::Each(each) => {
                let exit = self.open_repetition(from, &mut each.repetition);
                self.in_each = true;
                for (start, nodes) in [
                    (each.repetition.first, &mut each.first),
                    (each.repetition.again, &mut each.later),
                ] {
                    let after = self.run(start, nodes);
                    self.close_entry(after, &each.repetition, exit);
                }
                self.in_each = false;
                exit
            }
            Kind::Dictionary(dictionary) => {
                dictionary.entry = self.follow(from, Edge::Space);
                let mut state = dictionary.entry;
                if let Some(text) = dictionary
                    .keyword
                    .as_deref()
                    .or(dictionary.properties.then_some("<"))
                {
                    state = self.literal(state, text, span);
                }
                let exit = self.symbols(state, [Symbol::closed("{")], span);
                self.connect(from, exit);
                exit
            }
            Kind::Definition(branch) => {
                let exit = self.follow(from, Edge::Free);
                self.branch(from, branch, exit);
                exit
            }
            Kind::Branches(grouping, branches) => self.branches(from, *grouping, branches, span),
        }
    }

    fn branches(
        &mut self,
        from: State,
        grouping: Grouping,
        branches: &mut [Branch],
        span: Span,
    ) -> State {
        let before = self.follow(from, Edge::Free);
        let after = self.state();
        let exit = self.state();
        for branch in branches.iter_mut() {
            self.branch(before, branch, after);
        }
        self.connect(after, exit);
        let is_required =
            |branch: &Branch| grouping == Grouping::Struct && branch.anchors.is_empty();
        if matches!(grouping, Grouping::AnyOrder | Grouping::Struct) {
            let again = if grouping == Grouping::Struct {
                self.comma(after, span)
            } else {
                after
            };
            if branches.len() > 1 {
                self.connect(again, before);
            }
            if !branches.iter().any(is_required) {
                self.connect(from, exit);
            }
        }
        exit
    }

    fn branch(&mut self, from: State, branch: &mut Branch, exit: State) {
        branch.entry = self.follow(from, Edge::Free);
        let last = self.run(branch.entry, &mut branch.nodes);
        branch.exit = self.follow(last, Edge::Free);
        self.connect(branch.exit, exit);
    }

    /// Makes the states of `repetition`, and gives the one after it.
    fn open_repetition(&mut self, from: State, repetition: &mut Repetition) -> State {
        repetition.first = self.follow(from, Edge::Free);
        repetition.again = self.state();
        let exit = self.state();
        if !repetition.at_least_one {
            self.connect(from, exit);
        }
        exit
    }

    fn close_entry(&mut self, after: State, repetition: &Repetition, exit: State) {
        self.connect(after, exit);
        if !repetition.at_most_one {
            self.connect(after, repetition.again);
        }
    }

    fn leaf(&mut self, from: State, element: &Element, span: Span) -> State {
        match element {
            Element::Literal(text) => self.literal(from, text, span),
            Element::Space | Element::Newline => {
                self.breaks_lines |= *element == Element::Newline;
                self.follow(from, Edge::Space)
            }
            Element::One(item) => self.item(from, item, span),
            Element::Attr(index, form) => {
                let sort = self.owner.sort(*index, self.in_each);
                let symbols = self.constrained(&sort, form, [&self.owner.attr(*index).pattern]);
                let exit = self.symbols(from, symbols, span);
                if *form == Form::Dimensions {
                    self.connect(from, exit);
                }
                exit
            }
            Element::ResultTypes(_) => self.symbols(from, [Symbol::open(Token::Type)], span),
            Element::FunctionType(..) | Element::Signature { .. } => {
                self.symbols(from, [Symbol::open(Token::Literal("("))], span)
            }
            Element::Hook(..) => {
                let exit = self.symbols(from, [Symbol::HOOK], span);
                self.edges[from.0].push((Edge::Space, exit));
                exit
            }
            Element::Given(_) | Element::Holds { .. } => from,
            Element::Indent(_)
            | Element::Many { .. }
            | Element::Dictionary(_)
            | Element::Choice(_)
            | Element::Longest(_)
            | Element::AnyOrder { .. }
            | Element::Each(_)
            | Element::Definition { .. } => {
                unreachable!("{element:?} is made from a node of its own")
            }
        }
    }

    fn item(&mut self, from: State, item: &Item, span: Span) -> State {
        let symbols = match item {
            Item::Operand(_) | Item::AnyOperand | Item::Argument(_) => {
                vec![Symbol::token(Token::Value)]
            }
            Item::TypedArgument(_) => vec![Symbol::open(Token::Value)],
            Item::Successor(_) => vec![Symbol::token(Token::Block)],
            Item::Region(..) => vec![Symbol::closed("{")],
            Item::Type(fields, form) => self.types_of(fields, form),
            Item::CommonType(field) => self.types_of(&[*field], &Form::Qualified),
        };
        self.symbols(from, symbols, span)
    }

    fn types_of(&self, fields: &[Field], form: &Form) -> Vec<Symbol> {
        let patterns = fields.iter().map(|&field| {
            let group = self.owner.group(field);
            group.map_or(&Pattern::Any, |group| &group.pattern)
        });
        self.constrained(&Sort::TYPE, form, patterns)
    }

    /// The ways to write in `form` a type or an attribute that meets one of `patterns`.
    fn constrained<'p>(
        &self,
        sort: &Sort,
        form: &Form,
        patterns: impl IntoIterator<Item = &'p Pattern>,
    ) -> Vec<Symbol> {
        let symbols = symbols::of_attribute(self.env, sort, form);
        let shows_name = matches!(*sort, Sort::ANY | Sort::TYPE)
            && matches!(form, Form::Qualified | Form::Short | Form::Terse);
        let mut definitions = patterns
            .into_iter()
            .map(|pattern| symbols::only_definition(self.env, pattern, self.in_each));
        let first = definitions.next().flatten();
        let is_shared = definitions.all(|other| other == first);
        match first {
            Some((kind, name)) if shows_name && is_shared => symbols
                .into_iter()
                .map(|symbol| symbol.of_definition(kind, name.clone()))
                .collect(),
            _ => symbols,
        }
    }
}
