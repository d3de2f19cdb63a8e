//! The law of custom syntax: whatever definition is accepted, what is printed reads back as the
//! same IR.
//!
//! `OPDEF_SEEDS=100000 cargo test -p opdef-ir --test syntax random` searches longer.

use fastrand::Rng;
use opdef_ir::{Ir, PrintOptions};

use super::{generic, load, parse};

const LITERALS: &[&str] = &[
    ",", ",", ":", "a", "b", "low", "index", "loc", "(", "[", "<", "{", "->", "=", "-", "", " ",
    "\\n",
];

const TYPES: &[&str] = &["i32", "f32", "index", "() -> i32", "tuple<i32>", "!t.token"];

/// Those that have found a fault in a longer search.
const HARD_SEEDS: [u64; 7] = [1372, 2493, 3069, 3737, 5795, 6023, 6474];

/// The arguments of the block around the ops.
const VALUES: &[(&str, &str)] = &[
    ("%arg0", "i32"),
    ("%arg1", "i32"),
    ("%arg2", "f32"),
    ("%arg3", "index"),
];

/// Each sort, with the directives that suit it and some of its values.
const SORTS: &[(&str, &[&str], &[&str])] = &[
    ("unit", &[], &["unit"]),
    ("bool", &["qualified"], &["true", "false"]),
    ("i64", &["qualified", "terse"], &["1", "-2"]),
    (
        "string",
        &["keyword", "qualified"],
        &["\"a\"", "\"b c\"", "\"loc\"", "\"t.yield\"", "\"\""],
    ),
    ("symbol_name", &[], &["\"a\"", "\"b c\""]),
    ("symbol_path", &[], &["@a", "@a::@b"]),
    ("type", &[], TYPES),
    ("Order", &["quoted"], &["0 : i32", "1 : i32", "2 : i32"]),
    (
        "Bits",
        &["quoted"],
        &["0 : i32", "1 : i32", "3 : i32", "7 : i32"],
    ),
    (
        "#t.order",
        &["bare", "keyword"],
        &["#t.order<first>", "#t.order<\"non-word\">"],
    ),
    (
        "array<i64>",
        &["each", "dimensions"],
        &["array<i64>", "array<i64: 1>", "array<i64: 2, -3>"],
    ),
    ("[any]", &["each"], &["[]", "[unit]", "[1, \"a\"]"]),
    ("dictionary", &[], &["{}", "{a}"]),
    (
        "any",
        &["terse"],
        &[
            "1",
            "\"a\"",
            "unit",
            "{a}",
            "[1]",
            "i32",
            "@a",
            "loc(unknown)",
            "#t.order<first>",
            "!t.token",
        ],
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Operand,
    Result,
    Attr(usize),
    Region,
}

struct Field {
    name: String,
    kind: Kind,
    /// Empty, `?` or `*`.
    suffix: &'static str,
    /// For a value: `any`, `i32` or the type of another.
    constraint: String,
}

#[test]
fn printed_text_reads_back() {
    let seeds = std::env::var("OPDEF_SEEDS").map_or(500, |seeds| seeds.parse().unwrap());
    let mut accepted = 0;
    let mut custom = 0;
    let mut fallbacks = 0;
    let mut failures = Vec::new();
    for seed in (0..seeds).chain(HARD_SEEDS) {
        let rng = &mut Rng::with_seed(seed);
        let is_op = seed % 4 != 0;
        let fields = draw_fields(rng, is_op);
        let definitions = format!("type token;\n{}", definition(rng, &fields, is_op));
        let Ok(context) = load(&definitions, &[]) else {
            continue;
        };
        accepted += 1;
        // Ops that break their constraints are left out.
        let ops = (0..8).map(|index| {
            if is_op {
                draw_op(rng, &fields, index)
            } else {
                draw_attribute(rng, &fields)
            }
        });
        let ops: Vec<_> = ops.filter(|op| parse(&context, op).is_ok()).collect();
        let ir = parse(&context, &ops.join("\n")).unwrap();
        let text = ir
            .print(ir.root(), PrintOptions::default().debug_info(rng.bool()))
            .unwrap();
        match Ir::parse(&context, &text) {
            Ok(again) if generic(&again) == generic(&ir) && again.to_string() == ir.to_string() => {
            }
            Ok(again) => failures.push(format!(
                "seed {seed}: {definitions}\n{ir}\nis read as\n{}",
                generic(&again)
            )),
            Err(error) => failures.push(format!("seed {seed}: {definitions}\n{text}\n{error}")),
        }
        let in_generic_form = text.matches("\"t.x\"").count() + text.matches("<generic").count();
        (custom, fallbacks) = (
            custom + ops.len().saturating_sub(in_generic_form),
            fallbacks + in_generic_form,
        );
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
    println!(
        "{accepted} of {seeds} definitions accepted; {custom} ops in custom form, {fallbacks} generic"
    );
    assert!(accepted > seeds / 3 && custom > 2 * fallbacks && fallbacks > 0);
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn draw_fields(rng: &mut Rng, is_op: bool) -> Vec<Field> {
    let mut fields: Vec<Field> = Vec::new();
    for index in 0..rng.usize(1..6) {
        let attr = Kind::Attr(rng.usize(..SORTS.len()));
        let kind = pick(
            rng,
            &[
                attr,
                attr,
                attr,
                Kind::Operand,
                Kind::Operand,
                Kind::Result,
                Kind::Region,
            ][..if is_op { 7 } else { 1 }],
        );
        let suffix = match kind {
            Kind::Attr(0) | Kind::Region => "",
            Kind::Attr(_) => pick(rng, &["", "?", "?"]),
            _ => pick(rng, &["", "?", "*"]),
        };
        let other = fields
            .iter()
            .rfind(|field| matches!(field.kind, Kind::Operand | Kind::Result) && rng.bool());
        let constraint = other.map_or_else(
            || pick(rng, &["any", "any", "i32"]).into(),
            |it| format!("type({})", it.name),
        );
        fields.push(Field {
            name: format!("v{index}"),
            kind,
            suffix,
            constraint,
        });
    }
    fields
}

fn definition(rng: &mut Rng, fields: &[Field], is_op: bool) -> String {
    let declarations = fields.iter().map(
        |Field {
             name,
             kind,
             suffix,
             constraint,
         }| match kind {
            Kind::Operand => format!("operand {name}: {constraint}{suffix};"),
            Kind::Result => format!("result {name}: {constraint}{suffix};"),
            Kind::Attr(sort) => format!(
                "{} {name}: {}{suffix};",
                if is_op { "attr" } else { "param" },
                SORTS[*sort].0
            ),
            Kind::Region => {
                format!(
                    "region {name}: at_most_one_block, {};",
                    pick(rng, &["no_terminator", "implicit(t.yield)"])
                )
            }
        },
    );
    let declarations = Vec::from_iter(declarations).join(" ");
    let shares_lists = is_op && Rng::with_seed(!rng.get_seed()).u8(..6) == 0;
    let apart = fields
        .iter()
        .filter(|field| !(shares_lists && matches!(field.kind, Kind::Operand | Kind::Result)));
    let mut pieces: Vec<_> = apart.flat_map(|field| draw_pieces(rng, field)).collect();
    if shares_lists {
        let types = pick(
            rng,
            &[
                "function_type(operands, results)",
                "type(operands) \"to\" type(results)",
            ],
        );
        pieces.extend(["operands".into(), types.into()]);
    }
    if is_op && rng.u8(..8) > 0 {
        pieces.push(
            pick(
                rng,
                &[
                    "attrs",
                    "attrs",
                    "attrs(keyword: \"a\")",
                    "properties attrs",
                ],
            )
            .into(),
        );
    }
    rng.shuffle(&mut pieces);
    let mut syntax = String::new();
    while let Some(piece) = pieces.pop() {
        let is_group = |piece: &mut String| piece.starts_with('[');
        syntax +=
            &match pieces.pop_if(|other| piece.starts_with('[') && is_group(other) && rng.bool()) {
                Some(other) if rng.bool() => format!("any_order({piece} {other}) "),
                Some(other) => format!("{piece} else [{other}] "),
                None => format!("{} {piece} ", literals(rng)),
            };
    }
    match is_op {
        true => format!("op x {{ {declarations}\n syntax {syntax}; }}"),
        // The text of a type or an attribute has balanced brackets.
        false => format!("attribute x {{ {declarations}\n syntax \"<\" {syntax} \">\"; }}"),
    }
}

fn literals(rng: &mut Rng) -> String {
    let literal = |rng: &mut Rng| match pick(rng, LITERALS) {
        "(" => r#""(" ")" "#.into(),
        "[" => r#""[" "]" "#.into(),
        "<" => r#""<" ">" "#.into(),
        "{" => r#""{" "}" "#.into(),
        text => format!("\"{text}\" "),
    };
    (0..pick(rng, &[0, 0, 1, 1, 1, 2]))
        .map(|_| literal(rng))
        .collect()
}

/// Runs of elements that together spell `field`.
fn draw_pieces(rng: &mut Rng, field: &Field) -> Vec<String> {
    let name = &field.name;
    let mut types = format!(
        "{}({name})",
        pick(rng, &["type", "type", "type", "result_types"])
    );
    if field.constraint != "any" && rng.bool() {
        types.clear();
    }
    let pieces = match field.kind {
        Kind::Operand => match rng.u8(..4) {
            0 => vec![name.clone(), types],
            1 if field.suffix == "*" => {
                vec![format!("each({name} {} type({name}))", literals(rng))]
            }
            _ => vec![format!("{name} {} {types}", literals(rng))],
        },
        Kind::Result if rng.u8(..4) == 0 => {
            vec![format!(
                "one_of([given(type({name}) = i32) {}] [{} {types}])",
                literals(rng),
                literals(rng)
            )]
        }
        Kind::Result => vec![types],
        Kind::Attr(_) if rng.u8(..8) == 0 => vec![format!("struct({name})")],
        Kind::Attr(sort) if !SORTS[sort].1.is_empty() && rng.bool() => {
            vec![format!("{}({name})", pick(rng, SORTS[sort].1))]
        }
        Kind::Attr(_) | Kind::Region => vec![name.clone()],
    };
    let can_be_missing =
        !field.suffix.is_empty() || matches!(field.kind, Kind::Attr(0) | Kind::Region);
    let wrap = |piece: String| match rng.u8(..6) {
        _ if piece.is_empty() => piece,
        0..4 if can_be_missing => format!("[{} {piece} {}]", literals(rng), literals(rng)),
        4 => format!(
            "one_of([{piece} {}] [{} {piece}])",
            literals(rng),
            literals(rng)
        ),
        _ => piece,
    };
    pieces.into_iter().map(wrap).collect()
}

fn draw_entries(rng: &mut Rng, fields: &[Field]) -> Vec<String> {
    let entry = |field: &Field| match field.kind {
        Kind::Attr(sort) if field.suffix.is_empty() && sort != 0 || rng.bool() => {
            Some(format!("{} = {}", field.name, pick(rng, SORTS[sort].2)))
        }
        _ => None,
    };
    fields.iter().filter_map(entry).collect()
}

fn draw_attribute(rng: &mut Rng, fields: &[Field]) -> String {
    format!(
        "\"u.op\"() {{a = #t.x<generic {{{}}}>}} : () -> ()",
        draw_entries(rng, fields).join(", ")
    )
}

fn draw_op(rng: &mut Rng, fields: &[Field], number: usize) -> String {
    let mut entries = draw_entries(rng, fields);
    let [operands, results] =
        [(Kind::Operand, "operand"), (Kind::Result, "result")].map(|(kind, noun)| {
            let groups: Vec<_> = fields.iter().filter(|field| field.kind == kind).collect();
            let most = |group: &Field| if group.suffix == "*" { 2 } else { 1 };
            let sizes: Vec<_> = groups
                .iter()
                .map(|it| {
                    if it.suffix.is_empty() {
                        1
                    } else {
                        rng.usize(..=most(it))
                    }
                })
                .collect();
            if groups
                .iter()
                .filter(|group| !group.suffix.is_empty())
                .count()
                > 1
            {
                let sizes = Vec::from_iter(sizes.iter().map(usize::to_string)).join(", ");
                entries.push(format!("{noun}SegmentSizes = array<i32: {sizes}>"));
            }
            sizes.into_iter().sum::<usize>()
        });
    // Most constraints are met where all types are `i32`.
    let varied = rng.bool();
    let operands: Vec<_> = (0..operands)
        .map(|_| pick(rng, &VALUES[..if varied { 4 } else { 2 }]))
        .collect();
    let results: Vec<_> = (0..results)
        .map(|_| if varied { pick(rng, TYPES) } else { "i32" })
        .collect();
    let bodies = [
        "{}",
        "{ ^bb0: }",
        "{ t.yield }",
        "{ t.yield %arg0 : i32 }",
        "{ ^bb0(%a: i8): t.yield }",
    ];
    let regions: Vec<_> = fields
        .iter()
        .filter(|field| field.kind == Kind::Region)
        .map(|_| pick(rng, &bodies))
        .collect();
    let (names, types): (Vec<_>, Vec<_>) = operands.into_iter().unzip();
    format!(
        "{}\"t.x\"({}) <{{{}}}> {} {} : ({}) -> ({})",
        if results.is_empty() {
            String::new()
        } else {
            format!("%r{number}:{} = ", results.len())
        },
        names.join(", "),
        entries.join(", "),
        if regions.is_empty() {
            String::new()
        } else {
            format!("({})", regions.join(", "))
        },
        pick(rng, &["", "", "", "{a.b}"]),
        types.join(", "),
        results.join(", "),
    )
}
