//! Writes a whole file as source text that reads back as the same tree.
//!
//! This is how a dialect that another front end builds is handed to the dialects that use it. Error
//! nodes are left out, since a dialect with mistakes is handed to nobody.

use std::fmt::{self, Display, Formatter};

use super::display::{Quoted, Tighter};
use super::{
    Annotation, Arity, Enum, Expr, Field, FieldKind, File, Fragment, Header, Implementation,
    Interface, Item, Joined, Meaning, Member, Name, NamedExpr, Place, Precedence, Rewrite, Table,
};

const INDENT: &str = "    ";

impl Display for File {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.items.iter().try_for_each(|item| write_item(f, item))
    }
}

fn write_item(f: &mut Formatter<'_>, item: &Item) -> fmt::Result {
    match item {
        Item::Error(_) => Ok(()),
        Item::Dialect(header) => {
            write_header(f, "", "dialect ", header)?;
            writeln!(f, ";")
        }
        Item::Use(name) => writeln!(f, "use {name};"),
        Item::Include(path, _) => writeln!(f, "include {};", Quoted(path)),
        Item::Traits(traits) => writeln!(f, "traits {};", Joined(traits, ", ")),
        Item::Definition(definition) => {
            write_header(f, "", &format!("{} ", definition.kind), &definition.header)?;
            write_body(f, &definition.members)
        }
        Item::Mixin(mixin) => {
            write_header(f, "", "mixin ", &mixin.header)?;
            write_parenthesized(f, &mixin.parameters)?;
            write_body(f, &mixin.members)
        }
        Item::Enum(enumeration) => write_enum(f, enumeration),
        Item::Constraint(constraint) => write_named_expr(f, "constraint ", constraint),
        Item::Function(function) => write_named_expr(f, "fn ", function),
        Item::Fragment(fragment) => write_fragment(f, "", fragment),
        Item::Interface(interface) => write_interface(f, interface),
        Item::Implement(target, implementation) => {
            write!(f, "implement {} for {target}", implementation.interface)?;
            write_assignments(f, implementation)
        }
        Item::Annotation(annotation) => write_annotation(f, annotation),
        Item::Entry(entry) => {
            write_header(f, "", "entry ", &entry.header)?;
            write!(f, " in {} on {}", entry.annotation, entry.subject)?;
            write_body(f, &entry.members)
        }
        Item::Table(table) => write_table(f, table),
        Item::Trait(interface) => {
            write_header(f, "", "trait ", &interface.header)?;
            writeln!(f, " for {};", interface.target)
        }
        Item::Value(header) => {
            write_header(f, "", "value ", header)?;
            writeln!(f, ";")
        }
        Item::Resource(header) => {
            write_header(f, "", "resource ", header)?;
            writeln!(f, ";")
        }
        Item::Variants(variants) => {
            let keywords = [word_if(variants.closed, "closed "), "enum "].concat();
            write_header(f, "", &keywords, &variants.header)?;
            write!(f, " for {}", variants.kind)?;
            write_clause(f, "in", &variants.dialect)?;
            writeln!(f, ";")
        }
        Item::Rewrite(rule) => write_rewrite(f, "", rule),
        Item::Conversion(conversion) => write_conversion(f, conversion),
        Item::RewriteSet(header, rules) => {
            write_header(f, "", "rewrites ", header)?;
            writeln!(f, " {{")?;
            for rule in rules {
                write_rewrite(f, INDENT, rule)?;
            }
            writeln!(f, "}}")
        }
    }
}

fn write_conversion(f: &mut Formatter<'_>, conversion: &super::Conversion) -> fmt::Result {
    write_header(f, "", "conversion ", &conversion.header)?;
    writeln!(f, " {{")?;
    for name in &conversion.includes {
        writeln!(f, "{INDENT}with {name};")?;
    }
    for name in &conversion.traits {
        writeln!(f, "{INDENT}traits {name};")?;
    }
    for rule in &conversion.types {
        write_docs(f, INDENT, &rule.docs)?;
        writeln!(f, "{INDENT}type {rule};")?;
    }
    for (name, treatment) in &conversion.treatments {
        let keyword = match treatment {
            opdef_tables::Treatment::Legal => "legal",
            opdef_tables::Treatment::Illegal => "illegal",
            opdef_tables::Treatment::Retype => "retype",
        };
        writeln!(f, "{INDENT}{keyword} {name};")?;
    }
    for rule in &conversion.rules {
        write_rewrite(f, INDENT, rule)?;
    }
    writeln!(f, "}}")
}

fn write_rewrite(f: &mut Formatter<'_>, indent: &str, rule: &Rewrite) -> fmt::Result {
    write_docs(f, indent, &rule.docs)?;
    writeln!(
        f,
        "{indent}rewrite {} => {};",
        rule.pattern, rule.replacement
    )
}

fn write_named_expr(f: &mut Formatter<'_>, keyword: &str, item: &NamedExpr) -> fmt::Result {
    write_header(f, "", keyword, &item.header)?;
    write_parenthesized(f, &item.parameters)?;
    writeln!(f, " = {};", item.body)
}

fn write_enum(f: &mut Formatter<'_>, item: &Enum) -> fmt::Result {
    let keyword = if item.flags { "flags " } else { "enum " };
    let keywords = [word_if(item.closed, "closed "), keyword].concat();
    write_header(f, "", &keywords, &item.header)?;
    write!(f, ": {}", item.storage)?;
    if let Some((separator, _)) = &item.separator {
        write!(f, " separator {}", Quoted(separator))?;
    }
    writeln!(f, " {{")?;
    for (header, value) in &item.cases {
        write_header(f, INDENT, "", header)?;
        write_clause(f, "=", value)?;
        writeln!(f, ",")?;
    }
    writeln!(f, "}}")
}

fn write_interface(f: &mut Formatter<'_>, item: &Interface) -> fmt::Result {
    write_header(f, "", "interface ", &item.header)?;
    writeln!(f, " for {} {{", item.target)?;
    for (header, sort, arity) in &item.members {
        write_header(f, INDENT, "", header)?;
        writeln!(f, ": {}{arity};", before_suffix(sort))?;
    }
    writeln!(f, "}}")
}

fn write_annotation(f: &mut Formatter<'_>, item: &Annotation) -> fmt::Result {
    let keywords = [
        word_if(item.lenient, "lenient "),
        word_if(item.unprefixed, "unprefixed "),
        "annotation ",
    ];
    write_header(f, "", &keywords.concat(), &item.header)?;
    let place = match item.place {
        Place::Op => "",
        Place::OpOrArgument => "op or argument of ",
        Place::Argument => "argument of ",
        Place::Result => "result of ",
        Place::ArgumentOrResult => "argument or result of ",
    };
    write!(f, ": {} on {place}{}", item.sort, item.subject)?;
    write_body(f, &item.members)
}

fn write_table(f: &mut Formatter<'_>, item: &Table) -> fmt::Result {
    let keywords = [word_if(item.closed, "closed "), "table "].concat();
    write_header(f, "", &keywords, &item.header)?;
    writeln!(f, " {{")?;
    for column in &item.columns {
        write_field(f, "column ", column)?;
    }
    for row in &item.rows {
        write_header(f, INDENT, "row ", &row.header)?;
        let values = row.values.iter().map(|(label, value)| match label {
            Some(label) => format!("{label}: {value}"),
            None => value.to_string(),
        });
        write_parenthesized(f, &Vec::from_iter(values))?;
        writeln!(f, ";")?;
    }
    writeln!(f, "}}")
}

fn write_body(f: &mut Formatter<'_>, members: &[Member]) -> fmt::Result {
    writeln!(f, " {{")?;
    for member in members {
        write_member(f, member)?;
    }
    writeln!(f, "}}")
}

fn write_member(f: &mut Formatter<'_>, member: &Member) -> fmt::Result {
    match member {
        Member::Error(_) => Ok(()),
        Member::Field(field) => write_field(f, field_keywords(&field.kind), field),
        Member::Traits(traits) => writeln!(f, "{INDENT}traits {};", Joined(traits, ", ")),
        Member::Effects(effects, resource, condition) => {
            write!(f, "{INDENT}effects {}", Joined(effects, ", "))?;
            write_clause(f, "on", resource)?;
            write_clause(f, "if", condition)?;
            writeln!(f, ";")
        }
        Member::Rule {
            condition,
            message,
            warning,
        } => {
            // The `else` of the message must not be mistaken for that of an `if`, or the reverse.
            let enclosed = |expr| Tighter(expr, Precedence::Conditional);
            let keyword = if *warning { "expect" } else { "require" };
            write!(f, "{INDENT}{keyword} {}", enclosed(condition))?;
            write_clause(f, "else", &message.as_ref().map(enclosed))?;
            writeln!(f, ";")
        }
        Member::Verify(hook) => writeln!(f, "{INDENT}verify {hook};"),
        Member::Let(name, value) => writeln!(f, "{INDENT}let {name} = {value};"),
        Member::Name(name, value) => writeln!(f, "{INDENT}name {name} = {value};"),
        Member::Alias(value) => writeln!(f, "{INDENT}alias {value};"),
        Member::Implements(implementation) => {
            write!(f, "{INDENT}implements {}", implementation.interface)?;
            write_assignments(f, implementation)
        }
        Member::With(mixin, arguments) => {
            write!(f, "{INDENT}with {mixin}")?;
            write_parenthesized(f, arguments)?;
            writeln!(f, ";")
        }
        Member::Syntax(elements, _) => writeln!(f, "{INDENT}syntax {};", Joined(elements, " ")),
        Member::Fragment(fragment) => write_fragment(f, INDENT, fragment),
        Member::Meaning(meaning) => match meaning {
            Meaning::Result(name, value) => writeln!(f, "{INDENT}means {name} = {value};"),
            Meaning::Hook(hook) => writeln!(f, "{INDENT}means hook {hook};"),
            Meaning::Poison(condition) => writeln!(f, "{INDENT}poison if {condition};"),
            Meaning::Undefined(condition) => writeln!(f, "{INDENT}undefined if {condition};"),
        },
    }
}

fn field_keywords(kind: &FieldKind) -> &'static str {
    match kind {
        FieldKind::Operand(_) => "operand ",
        FieldKind::Result { .. } => "result ",
        FieldKind::Attr {
            in_dictionary: true,
            ..
        } => "dictionary attr ",
        FieldKind::Attr { .. } => "attr ",
        FieldKind::Param(_) => "param ",
        FieldKind::Derived(_) => "derived ",
        FieldKind::Region(_) => "region ",
        FieldKind::Argument { .. } => "argument ",
        FieldKind::Successor(_) => "successor ",
    }
}

fn write_field(f: &mut Formatter<'_>, keywords: &str, field: &Field) -> fmt::Result {
    write_header(f, INDENT, keywords, &field.header)?;
    if !matches!(field.kind, FieldKind::Region(_) | FieldKind::Successor(_)) {
        write!(f, ": {}", before_suffix(&field.constraint))?;
    }
    field.arity.fmt(f)?;
    match &field.kind {
        FieldKind::Operand(sizes) => write_clause(f, "by", sizes)?,
        FieldKind::Result { sizes, usual } => {
            write_clause(f, "by", sizes)?;
            write_clause(f, "=", usual)?;
        }
        FieldKind::Attr { default, .. } | FieldKind::Param(default) => {
            write_clause(f, "=", default)?;
        }
        FieldKind::Derived(value) => write!(f, " = {value}")?,
        FieldKind::Region(options) if options.is_empty() => {}
        FieldKind::Region(options) => write!(f, ": {}", Joined(options, ", "))?,
        FieldKind::Argument { region, count } => {
            write!(f, " in {region}")?;
            write_clause(f, "per", count)?;
        }
        FieldKind::Successor(operand) => write_parenthesized::<Name>(f, operand.as_slice())?,
    }
    writeln!(f, ";")
}

fn write_fragment(f: &mut Formatter<'_>, indent: &str, fragment: &Fragment) -> fmt::Result {
    write!(f, "{indent}syntax {}", fragment.name)?;
    write_parenthesized(f, &fragment.parameters)?;
    let operator = if fragment.appends { "+=" } else { "=" };
    writeln!(f, " {operator} {};", Joined(&fragment.elements, " "))
}

fn write_assignments(f: &mut Formatter<'_>, implementation: &Implementation) -> fmt::Result {
    if implementation.members.is_empty() {
        return writeln!(f, ";");
    }
    f.write_str(" {")?;
    for (name, value) in &implementation.members {
        write!(f, " {name} = {value};")?;
    }
    writeln!(f, " }}")
}

/// The docs, then the start of the declaration's line.
fn write_header(
    f: &mut Formatter<'_>,
    indent: &str,
    keywords: &str,
    header: &Header,
) -> fmt::Result {
    write_docs(f, indent, &header.docs)?;
    write!(f, "{indent}{keywords}{}", header.name)?;
    write_clause(f, "as", &header.rust_name)
}

fn write_docs(f: &mut Formatter<'_>, indent: &str, docs: &str) -> fmt::Result {
    if docs.is_empty() {
        return Ok(());
    }
    let mut lines = docs.split(['\n', '\r']);
    lines.try_for_each(|line| writeln!(f, "{indent}/// {line}"))
}

/// ` keyword value`, if there is a value.
fn write_clause(f: &mut Formatter<'_>, keyword: &str, value: &Option<impl Display>) -> fmt::Result {
    match value {
        Some(value) => write!(f, " {keyword} {value}"),
        None => Ok(()),
    }
}

/// `(a, b)`, unless there are no entries.
fn write_parenthesized<T: Display>(f: &mut Formatter<'_>, entries: &[T]) -> fmt::Result {
    if entries.is_empty() {
        return Ok(());
    }
    write!(f, "({})", Joined(entries, ", "))
}

/// A constraint that cannot swallow the suffix or the clause after it.
fn before_suffix(constraint: &Expr) -> Tighter<'_> {
    Tighter(constraint, Precedence::Comparison)
}

fn word_if(condition: bool, word: &str) -> &str {
    if condition { word } else { "" }
}

impl Display for Arity {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Arity::One => "",
            Arity::Optional => "?",
            Arity::List => "*",
            Arity::Nested => "**",
        })
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::FileId;
    use crate::syntax::{Tree, read};

    fn parse(text: &str) -> File {
        let mut diagnostics = Vec::new();
        let file = read(FileId(0), &Tree::parse(text.into()), &mut diagnostics);
        assert_eq!(diagnostics, [], "in {text}");
        file
    }

    fn without_spans(item: &Item) -> String {
        let debug = format!("{item:?}");
        let pieces = debug.split("Span { file").enumerate();
        let pieces = pieces.map(|(index, piece)| match index {
            0 => piece,
            _ => piece.split_once('}').expect("a span ends").1,
        });
        pieces.collect()
    }

    fn check_round_trip(text: &str) {
        let original = parse(text);
        let reread = parse(&original.to_string());
        assert_eq!(original.items.len(), reread.items.len());
        for (original, reread) in original.items.iter().zip(&reread.items) {
            assert_eq!(without_spans(original), without_spans(reread));
        }
    }

    /// Gives the number of files.
    fn check_folder(folder: &Path) -> usize {
        let mut count = 0;
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                count += check_folder(&path);
            } else if path.extension().is_some_and(|suffix| suffix == "opdef") {
                check_round_trip(&fs::read_to_string(&path).unwrap());
                count += 1;
            }
        }
        count
    }

    #[test]
    fn what_could_be_misread_is_enclosed() {
        check_round_trip(
            r#"
            include "a \"b\"\\c.opdef";
            trait Evaluate for op;
            value Rational;
            closed enum Types for type in other;
            /// Two
            ///
            ///   paragraphs.
            op `a-b` as Ab {
                operand x: (i1 | i8)** where self != i1 by sizes;
                argument y: any* where self in [i1] in body per 2;
                result z: tensor<2x?x[4]xf32> = hook infer(x);
                require (if a then "b" else "c");
                require (if a then b) else "{a}\t{{";
                syntax "é\t{" tail((a and b), c) [x^] else [y] else [z];
            }
            "#,
        );
    }

    #[test]
    fn the_shipped_dialects_read_back_the_same() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../dialects");
        assert!(check_folder(&folder) > 0);
    }
}
