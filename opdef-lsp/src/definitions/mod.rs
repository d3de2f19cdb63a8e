//! The features for `.opdef` files.
//!
//! An [`Outline`] lists the declarations and the names of one file, from its tree alone. An
//! [`Analysis`] is a checked dialect, and `resolve` joins the two: it finds items and locals by
//! scope, and asks the checker's index about whatever depends on types or on the users of a mixin.

mod analysis;
mod completion;
mod highlight;
mod hover;
mod outline;
mod outliner;
mod references;
mod resolve;
mod symbols;

use std::rc::Rc;

pub(crate) use analysis::{Analysis, problems};
pub(crate) use completion::complete;
pub(crate) use highlight::{legend, semantic_tokens};
pub(crate) use hover::{describe, hover, markdown};
pub(crate) use outline::{Kind, Outline};
pub(crate) use references::{declarations, references, rename};
pub(crate) use resolve::{Reference, Symbol};
pub(crate) use symbols::{document_symbols, workspace_symbols};

use crate::files::File;
use crate::text::touches;

/// A place in a file of a dialect.
pub(crate) struct Cursor {
    pub analysis: Rc<Analysis>,
    pub file: Rc<File>,
    pub offset: usize,
}

impl Cursor {
    /// The name here, if it stands for something that is declared.
    pub(crate) fn reference(&self) -> Option<Reference> {
        let mut paths = self.file.outline.paths.iter();
        let path = paths.rfind(|path| touches(&path.range(), self.offset))?;
        let mut references = self.analysis.resolve(&self.file, path).into_iter();
        references.find(|reference| touches(&reference.range, self.offset))
    }
}
