//! From the module to its generated body.
//!
//! A macro sees only its own input, so the definitions of a used dialect have to come to it. Every
//! generated dialect has a macro `__definitions`, which appends its definitions to its input, and
//! passes that on.

use std::path::PathBuf;

use opdef_codegen::__private::{MacroModule, Paths, Source, generate_tokens};
use proc_macro2::{Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{AttrStyle, Item, ItemMod};

use crate::conditions::{Conditions, Undecided};
use crate::kept;
use crate::load::{Input, used_name};
use crate::mistake::{Mistake, Result};
use crate::placeholders::failed_body;
use crate::settings::Settings;
use crate::tokens::string;

pub(crate) fn module(arguments: TokenStream, input: TokenStream) -> TokenStream {
    let module = syn::parse2::<ItemMod>(input.clone()).ok();
    let Some(mut module) = module.filter(|module| module.content.is_some()) else {
        let message = "`#[dialect]` belongs on a module with its items in braces";
        return Mistake::new(quote!(), message).into_token_stream();
    };
    let state = quote!((#arguments) (#input));
    let body = match Settings::parse(arguments) {
        Err(mistake) => failed_body(&[mistake], &take_items(&mut module), None),
        Ok(settings) => match &settings.uses[..] {
            [] => resume(state),
            [first, others @ ..] => {
                let macros = &settings.macros;
                let next = quote!(#({ #others::__definitions })* { #macros::__generate });
                quote!(#first::__definitions! { #next #state })
            }
        },
    };
    let (inner, outer): (Vec<_>, Vec<_>) = module
        .attrs
        .iter()
        .partition(|it| matches!(it.style, AttrStyle::Inner(_)));
    let visibility = &module.vis;
    let name = &module.ident;
    quote!(#(#outer)* #visibility mod #name { #(#inner)* #body })
}

/// The module's body. `state` is a group with the arguments, one with the module, and then one for
/// each source and each decided predicate.
pub(crate) fn resume(state: TokenStream) -> TokenStream {
    try_resume(&state).unwrap_or_else(Mistake::into_token_stream)
}

fn try_resume(state: &TokenStream) -> Result<TokenStream> {
    let mut groups = state.clone().into_iter().map(|token| match token {
        TokenTree::Group(group) => group.stream(),
        other => other.into(),
    });
    let settings = Settings::parse(groups.next().unwrap_or_default())?;
    let mut module: ItemMod = syn::parse2(groups.next().unwrap_or_default())?;
    let mut sources = Vec::new();
    let mut conditions = Conditions::default();
    for group in groups {
        let words = Vec::from_iter(group.into_iter().filter_map(|word| string(word.into())));
        match &words[..] {
            [verdict, predicate] => conditions
                .decided
                .push((predicate.clone(), verdict == "holds")),
            _ => sources.extend(Source::from_words(&words)),
        }
    }
    Ok(match conditions.apply(take_items(&mut module)) {
        Ok(items) => generate(&settings, &module, &items, sources),
        Err(Undecided(predicate)) => {
            let macros = &settings.macros;
            let text = predicate.to_string();
            quote! {
                #[cfg(all(#predicate))]
                #macros::__generate! { #state ("holds" #text) }
                #[cfg(not(all(#predicate)))]
                #macros::__generate! { #state ("fails" #text) }
            }
        }
    })
}

fn generate(
    settings: &Settings,
    module: &ItemMod,
    items: &[Item],
    sources: Vec<Source>,
) -> TokenStream {
    let crate_folder = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let input = Input {
        settings,
        module,
        items,
        sources: &sources,
        crate_folder: &crate_folder,
    };
    let (translation, checked) = input.load();
    let spans = translation.spans;
    let dialect = match checked {
        Ok(dialect) => dialect,
        Err(error) => {
            let model = error.model().map(|model| &**model);
            return failed_body(&input.mistakes(&error, &spans), items, model);
        }
    };

    let uses = settings.uses.iter();
    let uses = uses.map(|path| (used_name(path), path.to_token_stream().to_string()));
    let place = module.ident.span().unwrap();
    let paths = Paths {
        runtime: Some(settings.runtime.to_string()),
        dialects: uses.collect(),
        module: Some(MacroModule {
            content: translation.content,
            crate_folder,
            received: sources,
            hook_paths: translation.hook_paths,
            identity: format!("{} {}:{}", module.ident, place.line(), place.column()),
        }),
    };
    let code = generate_tokens(&dialect, &paths, |hook| match spans.tokens(hook.span) {
        Some((_, name)) => name,
        None => Span::call_site(),
    });
    let kept = items.iter().filter_map(kept::rust);
    quote!(#code #(#kept)*)
}

fn take_items(module: &mut ItemMod) -> Vec<Item> {
    module
        .content
        .take()
        .map(|(_, items)| items)
        .unwrap_or_default()
}
