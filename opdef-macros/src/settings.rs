//! The arguments of `#[dialect(...)]`.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::parse::{Parse, ParseStream, Parser};
use syn::{LitStr, Path, Token};

use crate::mistake::Result;

pub(crate) struct Settings {
    pub(crate) name: Option<LitStr>,
    pub(crate) uses: Vec<Path>,
    /// The file with the `dialect` line.
    pub(crate) file: Option<LitStr>,
    pub(crate) includes: Vec<LitStr>,
    pub(crate) runtime: TokenStream,
    pub(crate) macros: TokenStream,
}

impl Settings {
    pub(crate) fn parse(arguments: TokenStream) -> Result<Self> {
        let runtime = quote!(::opdef_ir);
        let macros = quote!(::opdef_macros);
        let mut settings = Self {
            name: None,
            uses: Vec::new(),
            file: None,
            includes: Vec::new(),
            runtime,
            macros,
        };
        let parser = syn::meta::parser(|argument| {
            match argument.path.to_token_stream().to_string().as_str() {
                "name" => settings.name = Some(argument.value()?.parse()?),
                "uses" => settings.uses.extend(list(argument.input)?),
                "file" => settings.file = Some(argument.value()?.parse()?),
                "include" => settings.includes.extend(list(argument.input)?),
                "runtime" => {
                    settings.runtime = argument.value()?.parse::<Path>()?.into_token_stream()
                }
                "macros" => {
                    settings.macros = argument.value()?.parse::<Path>()?.into_token_stream()
                }
                _ => {
                    return Err(argument.error(
                        "expected `name`, `uses`, `file`, `include`, `runtime` or `macros`",
                    ));
                }
            }
            Ok(())
        });
        parser.parse2(arguments)?;
        Ok(settings)
    }
}

fn list<T: Parse>(input: ParseStream<'_>) -> syn::Result<Vec<T>> {
    let content;
    syn::parenthesized!(content in input);
    Ok(content
        .parse_terminated(T::parse, Token![,])?
        .into_iter()
        .collect())
}
