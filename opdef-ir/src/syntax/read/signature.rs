//! Parsing the signature of a function or a call: `(%a: i32 {toy.hint}, ...) -> f32`.

use opdef_tables::{Field, Part};

use super::SyntaxParser;
use crate::syntax::Signature;
use crate::text::Parser;
use crate::{Attr, List, Result, Type};

impl SyntaxParser<'_, '_> {
    /// `slots` are those of the function's type, of its arguments' attributes and of its results'
    /// attributes.
    pub(super) fn function_signature(&mut self, slots: [u16; 3], region: u16) -> Result<()> {
        let start = self.parser.mark();
        let signature = self.signature(Some(region), false)?;
        let ty = self
            .parser
            .context()
            .function_type(&signature.inputs, &signature.results);
        let values = [
            Some(ty.into()),
            signature.argument_attrs,
            signature.result_attrs,
        ];
        for (slot, value) in slots.into_iter().zip(values) {
            if let Some(value) = value {
                self.store(slot, value, start)?;
            }
        }
        Ok(())
    }

    /// Without a `region` the arguments have no names.
    pub(super) fn signature(
        &mut self,
        region: Option<u16>,
        allow_variadic: bool,
    ) -> Result<Signature> {
        let mut signature = Signature::default();
        self.signature_arguments(&mut signature, region, allow_variadic)?;
        if self.parser.eat("->") {
            parse_results(self.parser, &mut signature)?;
        }
        if let Some(region) = region {
            self.parsed
                .known
                .insert(Part::Itself(Field::Region(region)));
        }
        Ok(signature)
    }

    fn signature_arguments(
        &mut self,
        signature: &mut Signature,
        region: Option<u16>,
        allow_variadic: bool,
    ) -> Result<()> {
        let mut dictionaries = List::new();
        let mut first_has_name = None;
        let arguments = &mut self.parsed.arguments;
        self.parser.parse_list("(", ")", |parser| {
            if signature.variadic {
                return Err(parser.error("nothing may follow `...`"));
            }
            if allow_variadic && parser.eat("...") {
                signature.variadic = true;
                return Ok(());
            }
            let has_name = parser.at_operand();
            if *first_has_name.get_or_insert(has_name) != has_name {
                return Err(parser.error("either every argument has a name or none has"));
            }
            let Some(region) = region.filter(|_| has_name) else {
                signature
                    .inputs
                    .push(parse_type_with_attrs(parser, &mut dictionaries)?);
                // There is no value to give a location to.
                parser.parse_trailing_location()?;
                return Ok(());
            };
            let mut argument = parser.parse_argument_name()?;
            parser.expect(":")?;
            let ty = parse_type_with_attrs(parser, &mut dictionaries)?;
            parser.parse_argument_location(&mut argument)?;
            argument.ty = Some(ty);
            signature.inputs.push(ty);
            arguments.push((Field::Region(region), argument));
            Ok(())
        })?;
        signature.argument_attrs = dictionary_list(self.parser, &dictionaries);
        Ok(())
    }
}

/// Reads what follows the arrow. Only results in parentheses can have attributes.
fn parse_results(parser: &mut Parser<'_>, signature: &mut Signature) -> Result<()> {
    if !parser.at("(") {
        signature.results.push(parser.parse_type()?);
        return Ok(());
    }
    let mut dictionaries = List::new();
    parser.parse_list("(", ")", |parser| {
        signature
            .results
            .push(parse_type_with_attrs(parser, &mut dictionaries)?);
        Ok(())
    })?;
    signature.result_attrs = dictionary_list(parser, &dictionaries);
    Ok(())
}

/// Reads `i32` or `i32 {a.b}`, and appends the dictionary, or `None` for an empty one.
fn parse_type_with_attrs(
    parser: &mut Parser<'_>,
    dictionaries: &mut List<Option<Attr>>,
) -> Result<Type> {
    let ty = parser.parse_type()?;
    let mut entries = Vec::new();
    if parser.at("{") {
        parser.parse_dictionary_entries(&mut entries)?;
    }
    if entries.is_empty() {
        dictionaries.push(None);
    } else {
        dictionaries.push(Some(parser.context().dictionary_attr(&entries)?));
    }
    Ok(ty)
}

/// An array of `dictionaries`, unless all are empty.
fn dictionary_list(parser: &Parser<'_>, dictionaries: &[Option<Attr>]) -> Option<Attr> {
    if dictionaries.iter().all(Option::is_none) {
        return None;
    }
    let context = parser.context();
    let empty = context.dictionary_attr(&[]).ok()?;
    let entries: List<_> = dictionaries
        .iter()
        .map(|entry| entry.unwrap_or(empty))
        .collect();
    Some(context.array_attr(&entries))
}
