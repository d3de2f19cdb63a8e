//! Chooses the line breaks of a document, in one pass from left to right.

use crate::document::{Doc, Group, Indent, When};

/// Most rewrite rules fit on a line of this width.
const LINE_WIDTH: usize = 120;
const INDENT_WIDTH: usize = 4;

pub(crate) fn print(docs: &[Doc<'_>]) -> String {
    let mut printer = Printer {
        text: String::new(),
        line_start: 0,
        column: 0,
        indent: 0,
        gap: Gap::Line,
    };
    printer.broken(docs, 0, 0);
    if !printer.text.is_empty() {
        printer.text.push('\n');
    }
    printer.text
}

struct Printer {
    text: String,
    /// The offset of the last line of `text`.
    line_start: usize,
    /// The width of that line.
    column: usize,
    /// That of the line on which the next token will be.
    indent: usize,
    /// What goes before the next token. It waits, because a trailing comment may come first.
    gap: Gap,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    None,
    Space,
    Line,
    BlankLine,
}

/// The width of what follows a place in a group.
#[derive(Clone, Copy)]
struct Ahead {
    /// Up to the next break of the group itself.
    whole: usize,
    /// Up to the next break at any depth.
    least: usize,
}

impl Printer {
    /// `after` is the width of what must follow on the group's last line.
    fn group(&mut self, group: &Group<'_>, after: usize) {
        let levels = match group.indent {
            Indent::Unbreakable => return self.flat(&group.docs),
            _ if self.fits(group.width.saturating_add(after)) => return self.flat(&group.docs),
            Indent::Levels(levels) => levels,
            Indent::Hanging(levels) => levels - usize::from(self.gap >= Gap::Line),
        };
        self.broken(&group.docs, levels, after);
    }

    fn flat(&mut self, docs: &[Doc<'_>]) {
        for doc in docs {
            match doc {
                Doc::Text(text) => self.write(text),
                Doc::Space | Doc::SpaceBeforeBrace | Doc::Break(_) => self.space(),
                Doc::Group(group) => self.flat(&group.docs),
                _ => debug_assert_eq!(doc.width(), 0, "a group with a comment never fits"),
            }
        }
    }

    fn broken(&mut self, docs: &[Doc<'_>], levels: usize, after: usize) {
        let outer = self.indent;
        let inner = outer + levels * INDENT_WIDTH;
        // Whether what has come since the last break took several lines.
        let mut is_tall = false;
        for (doc, ahead) in docs.iter().zip(look_ahead(docs, after)) {
            match doc {
                Doc::Text(text) => self.write(text),
                Doc::TrailingComma => self.write(","),
                Doc::SpaceBeforeBrace if is_tall => self.new_line(outer),
                Doc::Space | Doc::SpaceBeforeBrace => self.space(),
                Doc::Group(group) => {
                    let starts_line = self.gap >= Gap::Line;
                    let first_line = if starts_line {
                        self.next_line_start()
                    } else {
                        self.line_start
                    };
                    self.group(group, ahead.least);
                    is_tall |= self.line_start > first_line;
                }
                Doc::Break(when) => {
                    if self.must_break(*when, ahead, inner, is_tall) {
                        self.new_line(inner);
                    } else {
                        self.space();
                    }
                    is_tall = false;
                }
                Doc::BreakAfterOpening => self.new_line(inner),
                Doc::BreakBeforeClosing => self.new_line(outer),
                Doc::BlankLine => {
                    self.new_line(inner);
                    self.gap = Gap::BlankLine;
                }
                Doc::Comment(comment) => {
                    self.new_line(inner);
                    self.write(comment);
                    self.new_line(inner);
                }
                Doc::TrailingComment(comment) => {
                    self.text.extend([" ", comment]);
                    self.new_line(inner);
                }
            }
        }
    }

    fn must_break(&self, when: When, ahead: Ahead, indent: usize, is_after_tall: bool) -> bool {
        let fits_here = |width: usize| self.fits(width.saturating_add(1));
        let fits_below = indent.saturating_add(ahead.whole) <= LINE_WIDTH;
        match when {
            When::Always | When::GroupIsLong => true,
            // Text at the end of a continuation line would seem to belong to that line.
            _ if is_after_tall && !self.is_after_closing_brackets() => true,
            _ if fits_here(ahead.whole) => false,
            When::NextIsLong => true,
            When::NextFitsBelow => fits_below || !fits_here(ahead.least),
        }
    }

    fn is_after_closing_brackets(&self) -> bool {
        let line = self.text[self.line_start..].trim_start();
        line.starts_with([')', ']', '>']) && !line.contains([' ', ','])
    }

    fn fits(&self, width: usize) -> bool {
        let column = match self.gap {
            Gap::None => self.column,
            Gap::Space => self.column + 1,
            Gap::Line | Gap::BlankLine => self.indent,
        };
        column.saturating_add(width) <= LINE_WIDTH
    }

    fn space(&mut self) {
        self.gap = self.gap.max(Gap::Space);
    }

    fn new_line(&mut self, indent: usize) {
        self.gap = self.gap.max(Gap::Line);
        self.indent = indent;
    }

    fn line_ends(&self) -> &'static str {
        match self.gap {
            _ if self.text.is_empty() => "",
            Gap::None | Gap::Space => "",
            Gap::Line => "\n",
            Gap::BlankLine => "\n\n",
        }
    }

    fn next_line_start(&self) -> usize {
        self.text.len() + self.line_ends().len()
    }

    fn write(&mut self, text: &str) {
        if self.gap >= Gap::Line {
            self.line_start = self.next_line_start();
            self.column = self.indent;
            self.text.push_str(self.line_ends());
            self.text.extend(std::iter::repeat_n(' ', self.indent));
        } else if self.gap == Gap::Space {
            self.text.push(' ');
            self.column += 1;
        }
        self.gap = Gap::None;
        self.text.push_str(text);
        self.column += text.chars().count();
    }
}

/// What follows each of `docs`, in a group that is broken.
fn look_ahead(docs: &[Doc<'_>], after: usize) -> impl Iterator<Item = Ahead> + use<> {
    let mut ahead = Ahead {
        whole: after,
        least: after,
    };
    let mut from_the_end = Vec::with_capacity(docs.len());
    for doc in docs.iter().rev() {
        from_the_end.push(ahead);
        let width = match doc {
            Doc::TrailingComma => 1,
            _ => doc.width(),
        };
        ahead = Ahead {
            whole: if doc.is_break() {
                0
            } else {
                ahead.whole.saturating_add(width)
            },
            least: doc
                .first_break()
                .unwrap_or(ahead.least.saturating_add(width)),
        };
    }
    from_the_end.into_iter().rev()
}
