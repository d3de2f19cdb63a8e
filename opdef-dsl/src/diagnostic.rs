//! One mistake in the definitions.

use crate::Span;

/// One mistake.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Diagnostic {
    /// What is wrong.
    pub message: String,
    /// Where.
    pub span: Span,
    /// Other places that take part, each with what it is.
    pub related: Vec<(Span, String)>,
    /// Details, such as a counterexample to a rule.
    pub note: Option<String>,
    /// How to put it right.
    pub help: Option<String>,
    /// An edit that is likely to put it right.
    pub fix: Option<Box<Fix>>,
}

/// An edit that a [`Diagnostic`] suggests.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Fix {
    /// Put this text in place of the diagnostic's span.
    Replace(String),
    /// Correct a name, which may be only a part of the diagnostic's span.
    Respell {
        /// The name as it is written.
        wrong: String,
        /// The name that was probably meant.
        right: String,
    },
    /// Add a `use` of this dialect.
    Use(String),
}

impl Diagnostic {
    /// A mistake without help or related places.
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            span,
            related: Vec::new(),
            note: None,
            help: None,
            fix: None,
        }
    }

    pub(crate) fn related(mut self, span: Span, label: impl Into<String>) -> Self {
        self.related.push((span, label.into()));
        self
    }

    /// The second declaration of `name`, which is a `what`.
    pub(crate) fn duplicate(what: &str, name: &str, span: Span, first: Span) -> Self {
        Self::new(span, format!("the {what} `{name}` is declared twice"))
            .related(first, "first declared here")
    }

    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    pub(crate) fn fix(mut self, fix: Fix) -> Self {
        self.fix = Some(fix.into());
        self
    }

    /// Offers `text` in place of what is at the span.
    pub(crate) fn offer(self, text: impl Into<String>) -> Self {
        let text = text.into();
        self.help(format!("did you mean `{text}`?"))
            .fix(Fix::Replace(text))
    }

    /// Offers the candidate that is closest to the misspelt `name`, if one is close.
    pub(crate) fn suggest<S: AsRef<str>>(
        self,
        name: &str,
        candidates: impl IntoIterator<Item = S>,
    ) -> Self {
        if name.len() > LONGEST_MISSPELLING {
            return self;
        }
        let lowercase = name.to_lowercase();
        let allowed = (name.len() / 3).clamp(1, 4);
        let closest = candidates
            .into_iter()
            .filter(|candidate| {
                candidate.as_ref() != name
                    && candidate.as_ref().len().abs_diff(name.len()) <= allowed
            })
            .map(|candidate| {
                (
                    strsim::osa_distance(&lowercase, &candidate.as_ref().to_lowercase()),
                    candidate,
                )
            })
            .filter(|(distance, _)| *distance <= allowed && *distance < name.len())
            .min_by_key(|(distance, _)| *distance);
        match closest {
            Some((_, candidate)) => self.offer(candidate.as_ref()).fix(Fix::Respell {
                wrong: name.to_owned(),
                right: candidate.as_ref().to_owned(),
            }),
            None => self,
        }
    }
}

/// After this many mistakes no more are looked for, since explaining one costs a pass over all
/// names.
pub(crate) const MAX_FOUND: usize = 128;

/// Comparing two names takes the product of their lengths.
const LONGEST_MISSPELLING: usize = 64;
