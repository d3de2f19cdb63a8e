//! Printing the text around the bodies of dialects' types and attributes.

use super::fragments::{Layout, Portion, Subject};
use super::references::MARKER;
use crate::context::ParametricInfo;
use crate::text::Printer;
use crate::text::scan::prefix_while;
use crate::{Attr, Name, Type, TypeKind};

impl Printer<'_> {
    /// Prints only what follows the name of a dialect's type. If it has an alias, or nothing
    /// follows, this is [`Self::print_type`].
    pub fn print_bare_type(&mut self, ty: Type) {
        self.print_fragment(Subject::Type(ty), self.bare_portion());
    }

    /// Prints only what follows the name of a dialect's attribute. If it has an alias, or nothing
    /// follows, this is [`Self::print_attr`].
    pub fn print_bare_attr(&mut self, attr: Attr) {
        match attr.def() {
            Some(_) => self.print_fragment(Subject::Attr(attr), self.bare_portion()),
            None => self.print_attr(attr),
        }
    }

    /// Prints a type, without its `!dialect.` if it is of `dialect`.
    pub fn print_type_in_dialect(&mut self, ty: Type, dialect: &str) {
        match self.context().type_kind(ty) {
            TypeKind::Dialect { def, .. }
                if self.context().type_info(def).dialect.name() == dialect =>
            {
                self.print_fragment(Subject::Type(ty), Portion::NameAndBody);
            }
            _ => self.print_type(ty),
        }
    }

    /// A body may start with a space, to separate it from its name. Inside another body that space
    /// is dropped where nothing needs it. In an op it stays, as it does in MLIR.
    fn bare_portion(&self) -> Portion {
        match self.output.last() {
            Some(b' ' | b'<' | b'(' | b'[' | b'{') if self.fragments.in_body => {
                Portion::TrimmedBody
            }
            _ => Portion::Body,
        }
    }

    /// Prints `!dialect.name<...>`, or `!dialect<name ...>` if what `print_body` prints needs that.
    pub(super) fn render_dialect_item(
        &mut self,
        sigil: &str,
        info: &ParametricInfo,
        print_body: impl FnOnce(&mut Self),
    ) -> Layout {
        let start = self.output.len();
        self.write(sigil);
        self.write(info.tables.name);
        // After the sigil, the dialect and the dot.
        let name = info.dialect.name().len() + 2;
        let body = self.output.len() - start;
        let in_body = std::mem::replace(&mut self.fragments.in_body, true);
        print_body(self);
        self.fragments.in_body = in_body;
        let body_starts_with_space = self.output.get(start + body) == Some(&b' ');
        let body_end = self.output.len() - start;
        if !is_pretty(&self.output[start + name..]) {
            self.output[start + name - 1] = b'<';
            self.write(">");
        }
        Layout {
            needs_prefix: body_starts_with_space && info.tables.verbatim_param().is_some(),
            name,
            body,
            body_end,
            body_starts_with_space,
            type_start: None,
        }
    }

    pub(super) fn render_opaque(&mut self, sigil: &str, dialect: Name, text: Name) {
        let bytes = self.context().bytes(text);
        let (open, close) = if is_pretty(bytes) {
            (".", "")
        } else {
            ("<", ">")
        };
        write!(self, "{sigil}{}{open}", self.context().text(dialect));
        if bytes.contains(&MARKER) {
            self.print_fragment(Subject::Verbatim(text), Portion::Whole);
        } else {
            self.write_bytes(bytes);
        }
        self.write(close);
    }
}

/// Whether `text` can follow `!dialect.`, in what MLIR calls the pretty form: it is a name, alone
/// or with `<...>`.
fn is_pretty(text: &[u8]) -> bool {
    let name = prefix_while(text, |byte| {
        byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_')
    });
    name.first().is_some_and(u8::is_ascii_alphabetic)
        && matches!(text[name.len()..], [] | [b'<', .., b'>'])
}
