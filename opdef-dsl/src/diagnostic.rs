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
            Some((_, candidate)) => self.help(format!("did you mean `{}`?", candidate.as_ref())),
            None => self,
        }
    }
}

/// After this many mistakes no more are looked for, since explaining one costs a pass over all names.
pub(crate) const MAX_FOUND: usize = 128;

/// Comparing two names takes the product of their lengths.
const LONGEST_MISSPELLING: usize = 64;
