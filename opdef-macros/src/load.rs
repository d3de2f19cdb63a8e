//! From a module's items to the checked model.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use opdef_codegen::__private::{HookPath, Source};
use opdef_dsl::syntax::ast;
use opdef_dsl::{Diagnostic, Loader, model, naming};
use proc_macro2::Span;
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Item, ItemMod, LitStr};

use crate::mistake::Mistake;
use crate::names::Names;
use crate::settings::Settings;
use crate::snippet::TypeWords;
use crate::spans::Spans;
use crate::translator::Translator;
use crate::{attributes, items, kinds};

/// What a dialect is made from.
pub(crate) struct Input<'a> {
    pub(crate) settings: &'a Settings,
    /// Its items are in `items`.
    pub(crate) module: &'a ItemMod,
    pub(crate) items: &'a [Item],
    /// Those of the used dialects.
    pub(crate) sources: &'a [Source],
    pub(crate) crate_folder: &'a Path,
}

/// The module as a tree of the definition language.
pub(crate) struct Translation {
    pub(crate) content: ast::File,
    pub(crate) spans: Spans,
    pub(crate) hook_paths: BTreeMap<String, HookPath>,
}

type Checked = Result<Arc<model::Dialect>, opdef_dsl::Error>;

impl Input<'_> {
    pub(crate) fn load(&self) -> (Translation, Checked) {
        let mut loader = Loader::new();
        for source in self.sources {
            source.add_to(&mut loader);
        }
        let mut names = self.names(&mut loader);
        let (translation, checked) = self.load_with(&mut loader, &names);

        // What files and `definitions!` declare is known only once they have been loaded. If the
        // module's attributes may have meant some of that, they are read a second time.
        let own = match &checked {
            Ok(own) => Some(own).filter(|own| names.is_shadowed_in(own)),
            Err(error) => error.model(),
        };
        let Some(own) = own else {
            return (translation, checked);
        };
        names.add_own_dialect(own);
        self.load_with(&mut loader, &names)
    }

    /// Each diagnostic at its tokens, or else at the name of the file that it is in.
    pub(crate) fn mistakes(&self, error: &opdef_dsl::Error, spans: &Spans) -> Vec<Mistake> {
        let mistake = |diagnostic: &Diagnostic| {
            let mut message = diagnostic.message.clone();
            if let Some(help) = &diagnostic.help {
                message = format!("{message}\nhelp: {help}");
            }
            if let Some(tokens) = spans.tokens(diagnostic.span) {
                return Mistake(tokens, message);
            }
            let path = error.path(diagnostic.span);
            let (line, column) = error.position(diagnostic.span).unwrap_or((1, 1));
            let named = self.files().find(|named| path.ends_with(named.value()));
            let message = format!("{}:{line}:{column}: {message}", path.display());
            Mistake::new(named.or_else(|| self.files().next()), message)
        };
        error.diagnostics().iter().map(mistake).collect()
    }

    fn names(&self, loader: &mut Loader) -> Names {
        let (dialect, _) = self.dialect_name();
        let mut names = Names::new(dialect);
        for source in self.sources {
            // A mistake in a used dialect is reported when this one is loaded.
            if let Source::Dialect(name, _) = source
                && let Ok(used) = loader.load_dialect(name)
            {
                names.add_used_dialect(&used);
            }
        }
        for item in self.items {
            kinds::declare(&mut names, item);
        }
        names
    }

    fn load_with(&self, loader: &mut Loader, names: &Names) -> (Translation, Checked) {
        // No file lies beside this path, so that only `uses` says where a dialect is.
        let path = self.crate_folder.join("#[dialect]").join(&names.dialect);
        let mut translation = None;
        let checked = loader.load_tree(path, |file, diagnostics| {
            let mut translator = Translator {
                names,
                type_words: TypeWords::None,
                spans: Spans::new(file),
                hook_paths: BTreeMap::new(),
                diagnostics,
            };
            let content = self.translate(&mut translator);
            translation = Some(Translation {
                content: content.clone(),
                spans: translator.spans,
                hook_paths: translator.hook_paths,
            });
            content
        });
        (translation.expect("the loader asks for the tree"), checked)
    }

    fn translate(&self, translator: &mut Translator<'_>) -> ast::File {
        let mut content = Vec::new();
        let (name, token) = self.dialect_name();
        let name = translator.name(&name, token);
        // A main file has the `dialect` line and the `use` lines.
        if self.settings.file.is_none() {
            content.push(ast::Item::Dialect(ast::Header {
                docs: attributes::docs(&self.module.attrs),
                name,
                rust_name: None,
            }));
            for used in &self.settings.uses {
                let token = used.segments.last().span();
                content.push(ast::Item::Use(translator.name(&used_name(used), token)));
            }
        }
        for file in self.files() {
            content.push(ast::Item::Include(
                file.value(),
                translator.span(file.span()),
            ));
        }
        for item in self.items.iter().filter(|item| kinds::is_definition(item)) {
            content.extend(items::translate(translator, item));
        }
        for item in &mut content {
            if let ast::Item::Include(path, _) = item {
                *path = self.crate_folder.join(&path).display().to_string();
            }
        }
        ast::File { items: content }
    }

    fn dialect_name(&self) -> (String, Span) {
        let ident = &self.module.ident;
        match &self.settings.name {
            Some(name) => (name.value(), name.span()),
            None => (ident.unraw().to_string(), ident.span()),
        }
    }

    fn files(&self) -> impl Iterator<Item = &LitStr> {
        self.settings.file.iter().chain(&self.settings.includes)
    }
}

/// The dialect in a module is taken to have the module's name.
pub(crate) fn used_name(path: &syn::Path) -> String {
    let module = path
        .segments
        .last()
        .map(|last| last.ident.unraw().to_string())
        .unwrap_or_default();
    let without_escape = module
        .strip_suffix('_')
        .filter(|name| naming::module_name(name) == module);
    without_escape.unwrap_or(&module).to_owned()
}
