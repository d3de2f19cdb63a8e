//! Checks annotations, and the entries that dialects add to them.

use opdef_tables::{Kinds, Place};

use super::rust_names::{field_header, item_header};
use super::typer::TypedSort;
use super::{Environment, Outline, Session, Typer, fields, rules};
use crate::Diagnostic;
use crate::model::{Annotation, AttrField, Entry, ExprType, Sort, Subject, Text};
use crate::naming::TypeKind;
use crate::resolve::{Declared, Owner};
use crate::syntax::ast::{self, ExprKind};

pub(super) fn check_annotations(
    session: &mut Session<'_>,
    env: &mut Environment,
) -> Vec<Annotation> {
    let mut annotations = Vec::new();
    for declared in session.names.own.annotations.values() {
        let name = text_name(declared);
        // An unprefixed name may be declared by several dialects, each for its own subjects.
        if name.contains('.')
            && let Some(first) = env.annotations.insert(name.clone(), declared.span)
        {
            session.report.add(Diagnostic::duplicate(
                "annotation",
                &name,
                declared.span,
                first,
            ));
        }
        annotations.push(check_annotation(session, env, declared, name));
    }
    annotations
}

pub(super) fn check_entries(session: &mut Session<'_>, env: &Environment) -> Vec<Entry> {
    let declared = session.names.own.entries.values();
    declared
        .map(|declared| check_entry(session, env, declared))
        .collect()
}

fn check_annotation(
    session: &mut Session<'_>,
    env: &Environment,
    declared: &Declared<ast::Annotation>,
    name: Text,
) -> Annotation {
    let written = &declared.item;
    let typer = &mut Typer::in_item(session, env, declared.span);
    let entry_keys = entry_keys(typer, written);
    let typed = match entry_keys {
        Some(_) => TypedSort::plain(Sort::List(Sort::ANY.into())),
        None => typer.sort(&written.sort),
    };
    let (subject, subject_type) = check_subject(typer, &written.subject);

    let outline = Outline::new(
        session,
        env,
        Owner::Annotation,
        &name,
        declared.span,
        &written.members,
    );
    let locals: [_; Annotation::LOCALS] = [
        ("self", typed.ty),
        ("subject", subject_type),
        ("position", ExprType::INTEGER),
        ("on_result", ExprType::BOOL),
    ];
    let locals = locals.map(|(name, ty)| (name.to_owned(), ty));
    let typer = &mut Typer::in_outline(session, env, &outline).with_locals(locals.into());

    let mut header = field_header(&written.header);
    header.name = name.clone();
    Annotation {
        header: item_header(TypeKind::Annotation, name, &written.header),
        field: AttrField {
            header,
            sort: typed.sort,
            pattern: typed.pattern,
            text: written.sort.to_string().into(),
            optional: true,
            default: None,
            in_dictionary: true,
        },
        place: written.place,
        subject,
        lenient: written.lenient,
        rules: rules::check_rules(typer, &outline),
        entry_keys,
    }
}

fn check_entry(
    session: &mut Session<'_>,
    env: &Environment,
    declared: &Declared<ast::Entry>,
) -> Entry {
    let written = &declared.item;
    let name = &declared.full_name;
    let outline = Outline::new(
        session,
        env,
        Owner::Entry,
        name,
        declared.span,
        &written.members,
    );
    let typer = &mut Typer::in_item(session, env, declared.span);
    let annotation = list_of_entries(typer, &written.annotation);
    let (subject, subject_type) = check_subject(typer, &written.subject);
    let params = outline
        .fields()
        .map(|field| fields::attr_field(typer, field))
        .collect();
    if let Some(field) = outline.field("subject") {
        let message = "`subject` is the op that carries the entry, and cannot be a parameter";
        typer.error(field.name().span, message);
    }

    // The parameters are no fields of the op that the rules run on, so the rules get them as
    // locals.
    let mut locals = vec![("subject".to_owned(), subject_type)];
    locals.extend(
        outline
            .fields()
            .map(|field| (field.name().text.clone(), field.holds.ty.clone())),
    );
    let typer = &mut Typer::in_outline(session, env, &outline).with_locals(locals);
    Entry {
        header: item_header(TypeKind::Entry, name.clone(), &written.header),
        annotation,
        subject,
        params,
        rules: rules::check_rules(typer, &outline),
    }
}

/// A constraint on the op that carries something, and what it tells of that op.
fn check_subject(typer: &mut Typer<'_, '_>, written: &ast::Expr) -> (Subject, ExprType) {
    let typed = typer.pattern(written, &ExprType::OP);
    let mut ty = typed.admits.restricted_to(Kinds::OP);
    if ty.is_absent() {
        typer.error(written.span, format!("no op meets `{written}`"));
        ty = ExprType::ANY;
    }
    (
        Subject {
            pattern: typed.pattern,
            text: written.to_string().into(),
        },
        ty,
    )
}

/// The three names, if the annotation's sort is `entries(a, b, c)`.
fn entry_keys(typer: &mut Typer<'_, '_>, annotation: &ast::Annotation) -> Option<[Text; 3]> {
    let (word, keys) = written_keys(annotation)?;
    if annotation.place != Place::Op {
        typer.error(
            word.span,
            "a list of entries sits on an op, and not on its arguments or results",
        );
    }
    typer.check_arity(word, 3, keys.len());
    let keys = Vec::from_iter(
        keys.iter()
            .filter_map(|key| typer.path(key, "the name of a key")),
    );
    typer.session.report.check_distinct("key", &keys);
    Some(std::array::from_fn(|index| {
        keys.get(index).map_or("", |key| &key.text).into()
    }))
}

/// The text name of the annotation that an entry is added to.
fn list_of_entries(typer: &mut Typer<'_, '_>, name: &ast::Name) -> Text {
    let names = typer.names();
    let Some(declared) = names.find(name, |dialect| &dialect.annotations) else {
        typer.unknown(
            "annotation",
            name,
            &names.names_in(name.span, |dialect| &dialect.annotations),
        );
        return Text::default();
    };
    if written_keys(&declared.item).is_none() {
        let diagnostic = Diagnostic::new(
            name.span,
            format!("`{}` is not a list of entries", name.text),
        );
        typer.report(diagnostic.related(declared.span, "its sort would have to be `entries(...)`"));
    }
    text_name(declared)
}

fn written_keys(annotation: &ast::Annotation) -> Option<(&ast::Name, &[ast::Expr])> {
    match &annotation.sort.kind {
        ExprKind::Call(word, keys) if word.keyword() == Some("entries") => Some((word, keys)),
        _ => None,
    }
}

fn text_name(declared: &Declared<ast::Annotation>) -> Text {
    if declared.item.unprefixed {
        return declared.item.header.name.text.as_str().into();
    }
    declared.full_name.clone()
}
