//! Finding or making the fragment of a type or an attribute, and referring to it from the output.

use super::fragments::{FragmentId, FragmentUse, Layout, Portion, Rendered, Subject};
use super::recursion::Dependence;
use super::references::encode_reference;
use crate::text::Printer;
use crate::text::literals::push_identifier_or_quoted;
use crate::{Attr, Name, stack};

/// Plain text up to this long is copied and not referred to.
const MAX_COPIED_LENGTH: usize = 64;

impl Printer<'_> {
    #[cold]
    pub(in crate::text) fn refer_to_string(&mut self, text: Name) {
        self.print_fragment(Subject::Attr(Attr::string(text)), Portion::Whole);
    }

    #[cold]
    pub(in crate::text) fn refer_to_identifier_or_string(&mut self, text: Name) {
        self.print_fragment(Subject::Word(text), Portion::Whole);
    }

    /// Runs `print`, and lets nothing that it prints cause an alias or affect the numbers of
    /// aliases.
    pub(crate) fn without_recording_uses<T>(&mut self, print: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.records_uses, false);
        let result = print(self);
        self.records_uses = outer;
        result
    }

    /// Affects the aliases as if `attr` were printed here.
    pub(crate) fn record_attr_use(&mut self, attr: Attr) {
        if self.records_uses && !self.is_trivial(attr) {
            let id = self.fragment(Subject::Attr(attr));
            self.record_use(id, false);
        }
    }

    #[inline]
    pub(super) fn print_fragment(&mut self, subject: Subject, portion: Portion) {
        let id = self.fragment(subject);
        self.record_use(id, false);
        self.refer_to(id, portion);
    }

    #[inline]
    pub(super) fn record_use(&mut self, id: FragmentId, deferrable: bool) {
        let fragment = &self.fragments[id];
        let may_need_alias = fragment.has_references() || fragment.alias.is_some();
        if self.records_uses && may_need_alias {
            self.uses.push(FragmentUse {
                fragment: id,
                deferrable,
            });
        }
    }

    /// Appends a reference to a fragment, or its text if that is short and final.
    #[inline]
    pub(super) fn refer_to(&mut self, id: FragmentId, portion: Portion) {
        let fragment = &self.fragments[id];
        let is_final = matches!(fragment.subject, Subject::Type(_) | Subject::Attr(_))
            && !fragment.has_references()
            && fragment.alias.is_none();
        if is_final && fragment.length <= MAX_COPIED_LENGTH {
            self.output
                .extend_from_slice(&self.fragments.text[fragment.range(portion)]);
        } else {
            self.output
                .extend_from_slice(&encode_reference(id, portion));
        }
    }

    /// The fragment of `subject`, which is made if need be.
    #[inline]
    pub(super) fn fragment(&mut self, subject: Subject) -> FragmentId {
        let fragments = &self.fragments;
        let Some(id) = fragments.find(subject) else {
            return stack::recurse(|| self.make_fragment(subject));
        };
        fragments.open_types.depend(fragments[id].dependence);
        id
    }

    /// Renders `subject` at the end of the output, and moves that text into a fragment.
    fn make_fragment(&mut self, subject: Subject) -> FragmentId {
        let start = self.output.len();
        let is_inside_type = !self.fragments.open_types.is_empty();
        let existing = if is_inside_type {
            self.fragments.find_top_level(subject)
        } else {
            None
        };

        let outer = self.fragments.open_types.start_fragment();
        let layout = if self.fragments.overflowed {
            Layout::default()
        } else {
            self.without_recording_uses(|printer| printer.render(subject))
        };
        let dependence = self.fragments.open_types.end_fragment(outer);

        // Text that abbreviates no open type is the same outside them all, and only such text can
        // be an alias.
        let is_top_level = !matches!(dependence, Dependence::Abbreviates(_));
        let id = match existing {
            Some(id) if is_top_level => id,
            _ => {
                let may_be_alias = is_top_level && !self.options.local_scope;
                let alias = if may_be_alias {
                    self.alias_of(subject)
                } else {
                    None
                };
                let text = &self.output[start..];
                let rendered = Rendered {
                    subject,
                    text,
                    layout,
                    dependence,
                };
                self.fragments.push(rendered, alias, is_top_level)
            }
        };
        self.output.truncate(start);
        if is_inside_type && dependence != Dependence::None {
            self.fragments.insert_inside_types(subject, id);
        }
        id
    }

    fn render(&mut self, subject: Subject) -> Layout {
        match subject {
            Subject::Type(ty) => return self.render_type(ty),
            Subject::Attr(attr) => return self.render_attr(attr),
            Subject::DistinctNumber(_) => {}
            Subject::ResourceKey(text) | Subject::Word(text) => {
                push_identifier_or_quoted(&mut self.output, self.ir.context().bytes(text));
            }
            Subject::Verbatim(text) => self.write_bytes(self.context().bytes(text)),
        }
        Layout::default()
    }
}
