//! Text with the places where its lines may break, as in Wadler's pretty printer.

/// Wider than any line.
pub(crate) const TOO_WIDE: usize = usize::MAX;

pub(crate) enum Doc<'t> {
    Text(&'t str),
    /// Nothing, at the start of a line.
    Space,
    /// A comment on a line of its own.
    Comment(&'t str),
    /// A comment that stays on the line of the token before it.
    TrailingComment(&'t str),
    BlankLine,
    /// A space, or a new line.
    Break(When),
    /// After an opening bracket: a new line if the group does not fit on one.
    BreakAfterOpening,
    /// Before a closing bracket: likewise, and the new line is not indented.
    BreakBeforeClosing,
    /// A space, or a new line that is not indented if what is before it takes several lines.
    SpaceBeforeBrace,
    /// A comma, if the group does not fit on one line.
    TrailingComma,
    Group(Group<'t>),
}

/// When a [`Doc::Break`] is a new line.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum When {
    Always,
    /// If the group does not fit on one line.
    GroupIsLong,
    /// If what follows, up to the next break, does not fit on this line. This fills lines.
    NextIsLong,
    /// The same, unless what follows would need several lines anyway and can start on this one.
    NextFitsBelow,
}

/// What goes on one line if it fits.
pub(crate) struct Group<'t> {
    pub docs: Vec<Doc<'t>>,
    pub indent: Indent,
    /// Its width on one line.
    pub width: usize,
    /// Its width up to its first break, if it has one.
    pub first_break: Option<usize>,
}

/// Where the later lines of a group start, from the start of the line on which it begins.
#[derive(Clone, Copy)]
pub(crate) enum Indent {
    Levels(usize),
    /// This many levels, but one less if the group starts its line.
    Hanging(usize),
    /// The group is never broken.
    Unbreakable,
}

impl Doc<'_> {
    /// Its width in a group that is on one line.
    pub fn width(&self) -> usize {
        match self {
            Self::Text(text) if text.contains('\n') => TOO_WIDE,
            Self::Text(text) => text.chars().count(),
            Self::Comment(_) | Self::TrailingComment(_) | Self::BlankLine => TOO_WIDE,
            Self::Break(When::Always) => TOO_WIDE,
            Self::Space | Self::SpaceBeforeBrace | Self::Break(_) => 1,
            Self::BreakAfterOpening | Self::BreakBeforeClosing | Self::TrailingComma => 0,
            Self::Group(group) => group.width,
        }
    }

    /// Whether a line may end here.
    pub fn is_break(&self) -> bool {
        let is_bracket = matches!(self, Self::BreakAfterOpening | Self::BreakBeforeClosing);
        is_bracket || self.is_trivia() || matches!(self, Self::Break(_))
    }

    /// Its width up to its first break, if it has one.
    pub fn first_break(&self) -> Option<usize> {
        match self {
            Self::Group(group) => group.first_break,
            _ => self.is_break().then_some(0),
        }
    }

    fn is_trivia(&self) -> bool {
        matches!(
            self,
            Self::Comment(_) | Self::TrailingComment(_) | Self::BlankLine
        )
    }
}

pub(crate) fn width(docs: &[Doc<'_>]) -> usize {
    docs.iter().map(Doc::width).fold(0, usize::saturating_add)
}

/// A group of `docs`. Comments at their start stay before it, where they do not break it.
pub(crate) fn group(indent: Indent, mut docs: Vec<Doc<'_>>) -> Vec<Doc<'_>> {
    let comments = docs.iter().take_while(|doc| doc.is_trivia()).count();
    let inner = docs.split_off(comments);
    let first_break = match indent {
        Indent::Unbreakable => None,
        _ => inner.iter().enumerate().find_map(|(index, doc)| {
            let inside = doc.first_break()?;
            Some(width(&inner[..index]).saturating_add(inside))
        }),
    };
    docs.push(Doc::Group(Group {
        width: width(&inner),
        docs: inner,
        indent,
        first_break,
    }));
    docs
}
