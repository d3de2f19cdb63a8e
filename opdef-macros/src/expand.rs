//! From the module to its generated body.
//!
//! A macro sees only its own input, so the definitions of a used dialect have to come to it. Every generated dialect
//! has a macro `__definitions`, which appends where its definitions are to its input, and passes that on.

use std::path::{Path, PathBuf};

use opdef_codegen::__private::{Paths, Source};
use opdef_dsl::{Loader, model, naming};
use proc_macro2::{Delimiter, Group, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{AttrStyle, Item, ItemMod, LitStr};

use crate::fields::Names;
use crate::items;
use crate::mistake::{Mistake, Result};
use crate::settings::Settings;
use crate::text::{Text, string};

pub(crate) fn module(arguments: TokenStream, input: TokenStream) -> TokenStream {
    let Some(module) = syn::parse2::<ItemMod>(input.clone())
        .ok()
        .filter(|module| module.content.is_some())
    else {
        let mistake = Mistake::new(
            quote!(),
            "`#[dialect]` belongs on a module with its items in braces",
        );
        return quote!(#mistake);
    };
    let body = match Settings::parse(arguments.clone()) {
        Ok(settings) if settings.uses.is_empty() => generate(&settings, &module, Vec::new()),
        Ok(Settings { uses, macros, .. }) => {
            let first = &uses[0];
            let others = &uses[1..];
            quote!(#first::__definitions! { #({ #others::__definitions })* { #macros::__generate } (#arguments) (#input) })
        }
        Err(mistake) => mistake.into_token_stream(),
    };
    let (inner, outer): (Vec<_>, Vec<_>) = module
        .attrs
        .iter()
        .partition(|it| matches!(it.style, AttrStyle::Inner(_)));
    let visibility = &module.vis;
    let name = &module.ident;
    quote!(#(#outer)* #visibility mod #name { #(#inner)* #body })
}

/// `input` is a group with the arguments, one with the module, and one for each source.
pub(crate) fn after_uses(input: TokenStream) -> TokenStream {
    let mut groups = input.into_iter().map(|token| match token {
        TokenTree::Group(group) => group.stream(),
        other => other.into(),
    });
    let arguments = groups.next().unwrap_or_default();
    let module = groups.next().unwrap_or_default();
    let sources = groups.filter_map(|group| {
        Source::from_words(&Vec::from_iter(
            group.into_iter().filter_map(|word| string(word.into())),
        ))
    });
    let expand = || -> Result<_> {
        Ok(generate(
            &Settings::parse(arguments)?,
            &syn::parse2(module)?,
            sources.collect(),
        ))
    };
    expand().unwrap_or_else(|mistake| mistake.into_token_stream())
}

/// The module's body. After a mistake that is only the messages: rustc does not report names that are missing from a
/// module with a `compile_error!`, and the user's other items would only fail for want of the generated ones.
fn generate(settings: &Settings, module: &ItemMod, sources: Vec<Source>) -> TokenStream {
    let folder = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let name = settings
        .name
        .as_ref()
        .map_or_else(|| module.ident.unraw().to_string(), LitStr::value);
    let path = folder.join("#[dialect]").join(format!("{name}.opdef"));
    let checked = write(settings, module, &name, &folder).and_then(|text| {
        let dialect = check(settings, &text, &path, &sources)?;
        Ok((text, dialect))
    });
    let (text, dialect) = match checked {
        Ok(checked) => checked,
        Err(mistakes) => return quote!(#(#mistakes)*),
    };
    let paths = Paths {
        runtime: Some(settings.runtime.to_string()),
        dialects: settings
            .uses
            .iter()
            .map(|path| (used_name(path), path.to_token_stream().to_string()))
            .collect(),
        in_memory: Some(((path, text.text.clone()), sources)),
    };
    let code = opdef_codegen::__private::generate(&dialect, &paths)
        .parse()
        .expect("the generator writes Rust");
    let code = point_at_hooks(code, &dialect, &text);
    let kept = content(module).filter(|it| !items::is_definition(it));
    quote!(#code #(#kept)*)
}

/// The module in the definition language.
fn write(
    settings: &Settings,
    module: &ItemMod,
    name: &str,
    folder: &Path,
) -> std::result::Result<Text, Vec<Mistake>> {
    let mut text = Text::default();
    let span = settings
        .name
        .as_ref()
        .map_or(module.ident.span(), LitStr::span);
    if settings.file.is_none() {
        let docs = module.attrs.iter().filter_map(|it| {
            it.meta
                .require_name_value()
                .ok()
                .filter(|it| it.path.is_ident("doc"))
        });
        text.docs(
            &Vec::from_iter(docs.filter_map(|doc| string(doc.value.to_token_stream()))),
            span,
        );
        text.push("dialect", span)
            .name(name, span)
            .push(";\n", span);
    }
    for file in settings.file.iter().chain(&settings.includes) {
        let path = folder
            .join(file.value())
            .display()
            .to_string()
            .replace('\\', "\\\\")
            .replace('"', "\\\"");
        text.push(format!("include \"{path}\";\n"), file.span());
    }
    // The main file has the `use` lines of its own.
    for used in settings.uses.iter().filter(|_| settings.file.is_none()) {
        text.push("use", used.span())
            .name(&used_name(used), used.span())
            .push(";\n", used.span());
    }
    let own = content(module)
        .filter_map(items::declared_name)
        .map(|(ident, name)| (ident.to_string(), name));
    let names = Names {
        dialect: name.to_owned(),
        own: own.collect(),
    };
    let definitions = content(module).filter(|item| items::is_definition(item));
    let mistakes =
        Vec::from_iter(definitions.filter_map(|item| items::write(&mut text, &names, item).err()));
    if mistakes.is_empty() {
        Ok(text)
    } else {
        Err(mistakes)
    }
}

fn check(
    settings: &Settings,
    text: &Text,
    path: &Path,
    sources: &[Source],
) -> std::result::Result<std::sync::Arc<model::Dialect>, Vec<Mistake>> {
    let mut loader = Loader::new();
    sources.iter().for_each(|source| source.add_to(&mut loader));
    loader.load_text(path, &text.text).map_err(|error| {
        let mistakes = error.diagnostics().iter().map(|diagnostic| {
            let help = diagnostic
                .help
                .as_ref()
                .map(|help| format!("\nhelp: {help}"))
                .unwrap_or_default();
            let span = diagnostic.span;
            let file = error.path(diagnostic.span);
            if file == path {
                return Mistake(
                    text.spans(span.start as usize..span.end as usize),
                    diagnostic.message.clone() + &help,
                );
            }
            let mut named = settings.file.iter().chain(&settings.includes);
            let named = named
                .clone()
                .find(|named| file.ends_with(named.value()))
                .or_else(|| named.next());
            let (line, column) = error.position(span).unwrap_or((1, 1));
            Mistake::new(
                named,
                format!(
                    "{}:{line}:{column}: {}{help}",
                    file.display(),
                    diagnostic.message
                ),
            )
        });
        mistakes.collect()
    })
}

/// Puts each entry of the table of hooks where the hook is named, which is where rustc then reports it.
fn point_at_hooks(code: TokenStream, dialect: &model::Dialect, text: &Text) -> TokenStream {
    if dialect.hooks.is_empty() {
        return code;
    }
    let mut spans = dialect
        .hooks
        .iter()
        .map(|hook| text.hook_span(&hook.name).unwrap_or_else(Span::call_site));
    let mut span = spans.next();
    let mut relocate_entry = |token: TokenTree| {
        let is_last = matches!(&token, TokenTree::Punct(punct) if punct.as_char() == ',');
        let token = relocate(token, span.unwrap_or_else(Span::call_site));
        span = if is_last { spans.next() } else { span };
        token
    };
    edit_group(code, &["mod", "__generated"], |items| {
        edit_group(
            items,
            &["static", "__HOOKS", ":", "&", "[]", "=", "&"],
            |entries| entries.into_iter().map(&mut relocate_entry).collect(),
        )
    })
}

/// Edits the group that follows these tokens. `[]` stands for any group in brackets.
fn edit_group(
    tokens: TokenStream,
    after: &[&str],
    edit: impl FnOnce(TokenStream) -> TokenStream,
) -> TokenStream {
    let mut tokens = Vec::from_iter(tokens);
    let is = |(token, wanted): (&TokenTree, &&str)| match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Bracket && *wanted == "[]",
        _ => token.to_string() == *wanted,
    };
    let start = tokens
        .windows(after.len())
        .position(|window| window.iter().zip(after).all(is));
    if let Some(TokenTree::Group(group)) =
        start.and_then(|start| tokens.get_mut(start + after.len()))
    {
        *group = Group::new(group.delimiter(), edit(group.stream()));
    }
    tokens.into_iter().collect()
}

fn relocate(mut token: TokenTree, span: Span) -> TokenTree {
    if let TokenTree::Group(group) = &mut token {
        *group = Group::new(
            group.delimiter(),
            group
                .stream()
                .into_iter()
                .map(|token| relocate(token, span))
                .collect(),
        );
    }
    token.set_span(span);
    token
}

/// The dialect in a module is taken to have the module's name.
fn used_name(path: &syn::Path) -> String {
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

fn content(module: &ItemMod) -> impl Iterator<Item = &Item> {
    module.content.iter().flat_map(|content| &content.1)
}
