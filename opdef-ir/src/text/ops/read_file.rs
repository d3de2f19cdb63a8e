//! Reading a whole file.

use std::path::Path;

use crate::file_hint::{FileHint, file_hint};
use crate::text::Parser;
use crate::{Context, Error, Ir, Location, LocationKind, Result};

/// Few texts have more ops than one for this many bytes.
const BYTES_PER_OP: usize = 40;
/// A large text may be mostly data, so the guess has a bound.
const MAX_EXPECTED_OPS: usize = 1 << 19;

/// How to read IR.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct ParseOptions {
    file_name: String,
    first_line: u32,
    verify: bool,
    implicit_module: bool,
}

impl Default for ParseOptions {
    fn default() -> Self {
        Self {
            file_name: "<input>".to_owned(),
            first_line: 1,
            verify: true,
            implicit_module: true,
        }
    }
}

impl ParseOptions {
    /// The default options.
    pub fn new() -> Self {
        Self::default()
    }

    /// What locations and diagnostics call the text. The default is `<input>`.
    pub fn file_name(self, file_name: impl Into<String>) -> Self {
        Self {
            file_name: file_name.into(),
            ..self
        }
    }

    /// The number of the text's first line, for a text that is part of a file. The default is 1.
    pub fn first_line(self, first_line: u32) -> Self {
        Self { first_line, ..self }
    }

    /// Whether to verify the IR, which is the default. Each op has the parts that its definition
    /// gives it in any case.
    pub fn verify(self, verify: bool) -> Self {
        Self { verify, ..self }
    }

    /// Whether to put a module around ops that are not one module, which is the default. Otherwise
    /// the text must hold exactly one op, of any kind, and that is the root.
    pub fn implicit_module(self, implicit_module: bool) -> Self {
        Self {
            implicit_module,
            ..self
        }
    }
}

impl Ir {
    /// Reads MLIR text and verifies it. Unless the text is one module, its ops are put in one.
    ///
    /// # Errors
    ///
    /// If the text is malformed, passes a [limit](crate::limits), or does not verify.
    ///
    /// # Examples
    ///
    /// ```
    /// use opdef_ir::{Context, Ir};
    ///
    /// let context = Context::builder().allow_unregistered(true).build()?;
    /// let ir = Ir::parse(&context, r#"%one = "demo.one"() : () -> i32"#)?;
    /// assert_eq!(ir.to_string(), "module {\n  %0 = \"demo.one\"() : () -> i32\n}\n");
    /// # Ok::<(), opdef_ir::Error>(())
    /// ```
    pub fn parse(context: &Context, text: impl AsRef<[u8]>) -> Result<Self> {
        Self::parse_with(context, text, &ParseOptions::default())
    }

    /// [`Ir::parse`] with options.
    ///
    /// # Errors
    ///
    /// As for [`Ir::parse`].
    pub fn parse_with(
        context: &Context,
        text: impl AsRef<[u8]>,
        options: &ParseOptions,
    ) -> Result<Self> {
        let text = text.as_ref();
        let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        let ir = parse_file(context, text, options)
            .map_err(|error| with_file_hint(error, text, &options.file_name))?;
        if options.verify {
            ir.verify(ir.root())?;
        }
        Ok(ir)
    }
}

/// Adds a note to the first diagnostic if the file appears to be something other than MLIR's text.
fn with_file_hint(error: Error, text: &[u8], file_name: &str) -> Error {
    match file_hint(text, Some(Path::new(file_name))) {
        None | Some(FileHint::Mlir) => error,
        Some(hint) => {
            let mut diagnostics = error.diagnostics().to_vec();
            diagnostics[0] = diagnostics[0].clone().with_note(hint, None);
            Error::check(diagnostics).err().unwrap_or(error)
        }
    }
}

fn parse_file(context: &Context, text: &[u8], options: &ParseOptions) -> Result<Ir> {
    let mut ir = Ir::new(context);
    let root = ir.root();
    let body = ir.body();
    let file = context.name(&options.file_name);
    ir.set_location(
        root,
        context.make_location(LocationKind::File {
            file,
            line: 0,
            column: 0,
        }),
    );

    ir.store
        .reserve((text.len() / BYTES_PER_OP).min(MAX_EXPECTED_OPS));
    let mut parser = Parser::new(&mut ir, text, &options.file_name, options.first_line);
    while !parser.at_end() {
        if !parser.parse_top_level_definition()? {
            parser.parse_op_into(body)?;
        }
    }
    parser.finish_values()?;
    let forward = parser.finish_locations()?;
    drop(parser);
    ir.store.shrink_to_fit();

    if let Some(forward) = forward {
        ir.map_locations(|location| forward.resolve(context, location));
    }
    let only = ir.first_op(body).filter(|&op| ir.next_op(op).is_none());
    match only {
        // A text that is one module needs no module around it.
        Some(only) if ir.op_kind(only) == ir.op_kind(root) || !options.implicit_module => {
            ir.detach(only);
            ir.replace_root(only)?;
        }
        _ if options.implicit_module => {}
        _ => {
            let count = ir.ops(body).count();
            let message = format_args!(
                "without an implicit module the text must hold one op, but it has {count}"
            );
            let culprit = ir.ops(body).nth(1).unwrap_or(root);
            return Err(Error::new(message).at(ir.position(culprit)));
        }
    }
    Ok(ir)
}

impl Ir {
    /// Changes the location of every op and every argument.
    fn map_locations(&mut self, map: impl Fn(Location) -> Location) {
        let store = &mut self.store;
        for index in 1..store.ops.bound() as u32 {
            store.ops[index].location = map(store.ops[index].location);
        }
        for index in 1..store.arguments.bound() as u32 {
            store.arguments[index].location = map(store.arguments[index].location);
        }
    }
}
