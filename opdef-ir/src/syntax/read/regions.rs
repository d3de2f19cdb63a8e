//! Reading regions, and the signatures that name their arguments.

use opdef_tables::{Field, Part};
use smallvec::SmallVec;

use super::SyntaxParser;
use crate::syntax::Signature;
use crate::text::{Parser, RegionArgument};
use crate::{Attr, List, Result, Type};

impl SyntaxParser<'_, '_> {
    pub(super) fn region(&mut self, index: u16) -> Result<()> {
        let start = self.parser.mark();
        let arguments = self.arguments_of(index)?;
        let region = self.parser.parse_region(&arguments)?;
        if self
            .draft
            .known
            .contains(Part::Itself(Field::Region(index)))
            && self.parser.ir().entry_block(region).is_none()
        {
            return Err(self
                .parser
                .error_at(start, "this body is empty; a declaration has no braces"));
        }
        if let Some(terminator) = self.plan.implicit_terminator(self.parser.ir(), index) {
            let ended = self.parser.ensure_terminator(region, terminator);
            self.parser.locate(start, ended)?;
        } else if self.plan.always_has_block(index) {
            self.parser.ensure_block(region);
        }
        self.draft.regions.push((index, region));
        Ok(())
    }

    /// `attrs` are the type, the attributes of the arguments and those of the results.
    pub(super) fn function_signature(&mut self, attrs: [u16; 3], region: u16) -> Result<()> {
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
        attrs
            .into_iter()
            .zip(values)
            .try_for_each(|(index, value)| value.map_or(Ok(()), |it| self.store(index, it, start)))
    }

    /// Without a `region` the arguments have no names.
    pub(super) fn signature(
        &mut self,
        region: Option<u16>,
        allow_variadic: bool,
    ) -> Result<Signature> {
        let mut signature = Signature::default();
        let mut dictionaries = List::new();
        let mut named = None;
        let arguments = &mut self.draft.arguments;
        self.parser.parse_list("(", ")", |parser| {
            if signature.variadic {
                return Err(parser.error("nothing may follow `...`"));
            } else if allow_variadic && parser.eat("...") {
                signature.variadic = true;
                return Ok(());
            } else if *named.get_or_insert(parser.at_operand()) != parser.at_operand() {
                return Err(parser.error("either every argument has a name or none has"));
            }
            let mut argument = (region.is_some() && parser.at_operand())
                .then(|| parser.parse_argument_name())
                .transpose()?;
            if argument.is_some() {
                parser.expect(":")?;
            }
            let ty = type_with_attrs(parser, &mut dictionaries)?;
            signature.inputs.push(ty);
            match &mut argument {
                Some(argument) => parser.parse_argument_location(argument)?,
                None => _ = parser.parse_trailing_location()?,
            }
            arguments.extend(argument.zip(region).map(|(mut argument, region)| {
                argument.ty = Some(ty);
                (Field::Region(region), argument)
            }));
            Ok(())
        })?;
        signature.argument_attrs = dictionary_list(self.parser, &std::mem::take(&mut dictionaries));
        if self.parser.eat("->") {
            if self.parser.at("(") {
                let results = &mut signature.results;
                self.parser.parse_list("(", ")", |parser| {
                    type_with_attrs(parser, &mut dictionaries).map(|ty| results.push(ty))
                })?;
            } else {
                signature.results.push(self.parser.parse_type()?);
            }
        }
        signature.result_attrs = dictionary_list(self.parser, &dictionaries);
        region
            .into_iter()
            .for_each(|region| self.draft.known.insert(Part::Itself(Field::Region(region))));
        Ok(signature)
    }

    /// The arguments that have been spelt for a region, in order of declaration and with their types.
    fn arguments_of(&mut self, region: u16) -> Result<SmallVec<[RegionArgument; 4]>> {
        let spelt = |draft: &super::Draft, field| {
            draft
                .arguments
                .iter()
                .filter(|it| it.0 == field)
                .map(|it| it.1)
                .collect::<SmallVec<[_; 4]>>()
        };
        let mut arguments = spelt(self.draft, Field::Region(region));
        for field in self.plan.arguments(region) {
            let names = spelt(self.draft, field);
            if !names.is_empty() {
                self.share_out()?;
                self.need_types(field)?;
            }
            arguments.extend(names.into_iter().zip(self.draft.types_of(field)).map(
                |(mut argument, ty)| {
                    argument.ty = Some(ty);
                    argument
                },
            ));
        }
        Ok(arguments)
    }
}

/// Reads `i32` or `i32 {a.b}`.
fn type_with_attrs(parser: &mut Parser<'_>, dictionaries: &mut List<Option<Attr>>) -> Result<Type> {
    let ty = parser.parse_type()?;
    let mut entries = Vec::new();
    if parser.at("{") {
        parser.parse_dictionary_entries(&mut entries)?;
    }
    dictionaries.push(
        (!entries.is_empty())
            .then(|| parser.context().dictionary_attr(&entries))
            .transpose()?,
    );
    Ok(ty)
}

fn dictionary_list(parser: &Parser<'_>, dictionaries: &[Option<Attr>]) -> Option<Attr> {
    dictionaries.iter().flatten().next()?;
    let context = parser.context();
    let empty = parser.context().dictionary_attr(&[]).ok()?;
    Some(
        context.array_attr(&List::from_iter(
            dictionaries
                .iter()
                .map(|dictionary| dictionary.unwrap_or(empty)),
        )),
    )
}
