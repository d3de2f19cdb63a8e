//! The data in the `{-# ... #-}` section at the end of a file.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::literals::{push_hexadecimal, push_identifier_or_quoted, push_quoted};
use super::scan::decode_hexadecimal;
use super::{Parser, SourceMark};
use crate::{Context, Error, Ir, Name, Result};

/// The resources of one `Ir`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Resources {
    /// What `dense_resource` attributes name. Copies share the table until one changes it.
    blobs: Arc<FxHashMap<Name, Blob>>,
    /// What other tools have left, in groups. It is only printed again.
    external: Vec<Group>,
}

/// The name of a dialect or a tool, and its resources by key.
type Group = (Name, Vec<(Name, Resource)>);

/// Four bytes of alignment, and then the data.
type Blob = Arc<[u8]>;

#[derive(Clone, Debug)]
enum Resource {
    Bool(bool),
    String(Name),
    Blob(Blob),
}

impl Resources {
    /// Takes the blobs with these keys from `other`. If one is here with other content, this takes
    /// none and gives its key.
    pub(crate) fn share(&mut self, other: &Self, keys: &[Name]) -> Result<(), Name> {
        let wanted = keys.iter().filter_map(|key| other.blobs.get_key_value(key));
        for (key, blob) in wanted.clone() {
            if self.blobs.get(key).is_some_and(|own| own != blob) {
                return Err(*key);
            }
        }
        for (key, blob) in wanted {
            if !self.blobs.contains_key(key) {
                Arc::make_mut(&mut self.blobs).insert(*key, blob.clone());
            }
        }
        Ok(())
    }

    pub(crate) fn has_blobs(&self) -> bool {
        !self.blobs.is_empty()
    }

    /// The same blobs, without what other tools have left.
    pub(crate) fn only_blobs(&self) -> Self {
        Self {
            blobs: self.blobs.clone(),
            external: Vec::new(),
        }
    }

    /// Whether one is a copy of the other, and neither has changed its blobs since.
    pub(crate) fn shares_blobs_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.blobs, &other.blobs)
    }
}

impl Ir {
    /// The data that `dense_resource<key>` stands for, if it has any.
    pub fn resource(&self, key: Name) -> Option<&[u8]> {
        self.resources.blobs.get(&key).map(|blob| &blob[4..])
    }

    /// Sets the data that `dense_resource<key>` stands for.
    ///
    /// # Errors
    ///
    /// Unless `alignment` is a power of two.
    pub fn set_resource(&mut self, key: Name, alignment: u32, data: &[u8]) -> Result<()> {
        let blob = check_blob([&alignment.to_le_bytes(), data].concat())?;
        Arc::make_mut(&mut self.resources.blobs).insert(key, blob);
        Ok(())
    }
}

impl Parser<'_> {
    /// Reads `{-# ... #-}`.
    pub(super) fn parse_file_metadata(&mut self) -> Result<()> {
        self.parse_list("{-#", "#-}", |parser| {
            let external = parser.eat("external_resources");
            if !external && !parser.eat("dialect_resources") {
                return Err(parser.expected("`dialect_resources` or `external_resources`"));
            }
            parser.expect(":")?;
            parser.parse_list("{", "}", |parser| parser.parse_resource_group(external))
        })
    }

    /// Reads `group: {key: value, ...}`. Unless it is `external`, the group is a dialect.
    fn parse_resource_group(&mut self, external: bool) -> Result<()> {
        let start = self.mark();
        let group = self.parse_identifier()?;
        self.expect(":")?;
        if !external && !self.context().has_dialect(group) {
            return Err(self.error_at(start, format_args!("`{group}` is not a registered dialect")));
        }
        self.parse_list("{", "}", |parser| {
            let start = parser.mark();
            let key = parser.parse_identifier_or_string()?;
            parser.expect(":")?;
            match group {
                _ if external => parser.parse_external_resource(group, key),
                "builtin" => parser.parse_builtin_resource(start, key),
                _ => {
                    Err(parser.error_at(start, format_args!("dialect `{group}` has no resources")))
                }
            }
        })
    }

    fn parse_builtin_resource(&mut self, start: SourceMark, key: Name) -> Result<()> {
        let blob = self.parse_blob()?;
        let blobs = Arc::make_mut(&mut self.ir.resources.blobs);
        let stored = blobs.entry(key).or_insert_with(|| blob.clone());
        if *stored != blob {
            return Err(self.error_at(start, "this resource already has other data"));
        }
        Ok(())
    }

    fn parse_external_resource(&mut self, group: &str, key: Name) -> Result<()> {
        let value = match self.eat_bool() {
            Some(value) => Resource::Bool(value),
            None if self.rest().starts_with(b"\"0x") => Resource::Blob(self.parse_blob()?),
            None => Resource::String(self.parse_string()?),
        };
        let group = self.context().name(group);
        let groups = &mut self.ir.resources.external;
        match groups.iter_mut().rfind(|(name, _)| *name == group) {
            Some((_, entries)) => entries.push((key, value)),
            None => groups.push((group, vec![(key, value)])),
        }
        Ok(())
    }

    fn parse_blob(&mut self) -> Result<Blob> {
        let start = self.mark();
        let text = self.parse_string_bytes()?;
        self.locate(start, decode_hexadecimal(&text).and_then(check_blob))
    }
}

impl Resources {
    /// The section for a file that names the resources `used`. It is empty if there is nothing to
    /// say.
    pub(super) fn section(&self, context: &Context, used: &[Name]) -> Vec<u8> {
        let blob_of = |key: &Name| Some((*key, Resource::Blob(self.blobs.get(key)?.clone())));
        let blobs: Vec<_> = used.iter().filter_map(blob_of).collect();
        let mut dialects: Vec<Group> = Vec::new();
        if !blobs.is_empty() {
            dialects.push((context.name("builtin"), blobs));
        }
        let mut output = Vec::new();
        for (title, groups) in [
            ("dialect_resources", &dialects),
            ("external_resources", &self.external),
        ] {
            if !groups.is_empty() {
                let before = if output.is_empty() {
                    "\n{-#\n  "
                } else {
                    ",\n  "
                };
                output.extend(before.bytes());
                output.extend(title.bytes());
                push_entries(&mut output, context, "  ", groups, |output, entries| {
                    push_entries(output, context, "    ", entries, |output, value| {
                        value.push(output, context)
                    });
                });
            }
        }
        if !output.is_empty() {
            output.extend(b"\n#-}\n");
        }
        output
    }
}

impl Resource {
    fn push(&self, output: &mut Vec<u8>, context: &Context) {
        output.extend(b": ");
        match self {
            Self::Bool(value) => output.extend(value.to_string().bytes()),
            Self::String(text) => push_quoted(output, context.bytes(*text)),
            Self::Blob(bytes) => push_hexadecimal(output, bytes),
        }
    }
}

/// Writes `: {`, a line for each entry, and `}`.
fn push_entries<T>(
    output: &mut Vec<u8>,
    context: &Context,
    indentation: &str,
    entries: &[(Name, T)],
    push_value: impl Fn(&mut Vec<u8>, &T),
) {
    for (index, (key, value)) in entries.iter().enumerate() {
        let before = if index == 0 { ": {" } else { "," };
        output.extend(format!("{before}\n{indentation}  ").bytes());
        push_identifier_or_quoted(output, context.bytes(*key));
        push_value(output, value);
    }
    output.extend(format!("\n{indentation}}}").bytes());
}

fn check_blob(bytes: Vec<u8>) -> Result<Blob> {
    let alignment = bytes.first_chunk().copied().map(u32::from_le_bytes);
    match alignment {
        Some(alignment) if alignment.count_ones() <= 1 => Ok(bytes.into()),
        _ => Err(Error::new(
            "a resource must start with its alignment, a power of two, in four bytes",
        )),
    }
}
