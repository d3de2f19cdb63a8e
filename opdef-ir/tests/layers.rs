//! Each module of this crate uses only the layers before it, in its imports and in the methods of
//! `Ir` that it calls.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

/// The modules of each layer, lowest first. Those of one layer may use one another.
const LAYERS: &[&[&str]] = &[
    &["error", "file_hint", "limits", "stack", "words"],
    &["values"],
    &["ir", "context", "eval", "threads"],
    &["edit"],
    &["analysis"],
    &["verify"],
    &["transform"],
    &["text", "syntax"],
    &["support", "builtin"],
];

/// A module, and what it uses of later layers.
const EXCEPTIONS: &[(&str, &[&str])] = &[
    // Values are made and read through `Context`, which also holds the registry. The text of an
    // opaque type or attribute must be one that the lexer reads back.
    (
        "values",
        &["Context", "is_balanced", "is_identifier", "leading_string"],
    ),
    // An `Ir` owns the listeners' queues, the hooks' cache and the file's resources. Messages show
    // types as text.
    (
        "ir",
        &[
            "EditCounts",
            "EditQueue",
            "HookCache",
            "Resources",
            "Verified",
            "Ir::display",
        ],
    ),
    // An edit tells the verifier what no longer holds.
    ("edit", &["Ir::display", "Ir::outdate_verdicts"]),
    // The registry holds each definition's syntax and hooks, and every context has the builtin
    // dialect.
    ("context", &["LinkedSyntax", "SyntaxHook", "DIALECT"]),
    // Expressions show values as text, and three built-in functions are analyses.
    (
        "eval",
        &[
            "Ir::display",
            "Ir::effects",
            "Ir::reachable_blocks",
            "Ir::runs_once",
        ],
    ),
];

#[test]
fn modules_use_only_earlier_layers() {
    let sources = sources();
    let reexports = reexports();
    let methods = methods_of_ir(&sources);
    let path = Regex::new(r"\bcrate::(?:(\w+)::)?(\{[^;]*\}|\w+)").unwrap();
    let word = Regex::new(r"\w+").unwrap();
    let call = Regex::new(r"\b(ir|ir\(\)|self)\s*\.(\w+)(?:\(|::<)").unwrap();

    let mut upward = BTreeSet::new();
    for (module, code) in &sources {
        let mut note = |name: &str, owner: Option<&str>| {
            if owner.and_then(layer) > layer(module) {
                upward.insert((module.as_str(), name.to_owned()));
            }
        };
        for found in path.captures_iter(code) {
            let prefix = found
                .get(1)
                .map(|prefix| prefix.as_str())
                .map(|prefix| reexports.get(prefix).map_or(prefix, String::as_str));
            for name in word.find_iter(&found[2]).map(|name| name.as_str()) {
                note(
                    name,
                    prefix
                        .or(reexports.get(name).map(String::as_str))
                        .or(Some(name)),
                );
            }
        }
        for item in items(code) {
            for found in call
                .captures_iter(item)
                .filter(|found| &found[1] != "self" || extends_ir(item))
            {
                note(
                    &format!("Ir::{}", &found[2]),
                    methods.get(&found[2]).copied(),
                );
            }
        }
    }
    let allowed = EXCEPTIONS
        .iter()
        .flat_map(|&(module, names)| names.iter().map(move |&name| (module, name.to_owned())));
    assert_eq!(upward, allowed.collect());
}

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|modules| modules.contains(&module))
}

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// The top-level module of each file, and its code without comments and unit tests.
fn sources() -> Vec<(String, String)> {
    let comment = Regex::new("//.*").unwrap();
    let mut sources = Vec::new();
    let mut pending = vec![source_folder()];
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(
                fs::read_dir(path)
                    .unwrap()
                    .map(|entry| entry.unwrap().path()),
            );
        } else if !path.ends_with("src/lib.rs") {
            let top = path
                .strip_prefix(source_folder())
                .unwrap()
                .iter()
                .next()
                .unwrap();
            let module = top.to_str().unwrap().trim_end_matches(".rs");
            assert!(layer(module).is_some(), "`{module}` is in no layer");
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            sources.push((
                module.to_owned(),
                comment.replace_all(code, "").into_owned(),
            ));
        }
    }
    sources
}

/// The module behind each name that the root of the crate exports.
fn reexports() -> HashMap<String, String> {
    let root = fs::read_to_string(source_folder().join("lib.rs")).unwrap();
    let word = Regex::new(r"\w+").unwrap();
    let mut modules = HashMap::new();
    for found in Regex::new(r"(?m)^pub use (\w+)::([^;]*);")
        .unwrap()
        .captures_iter(&root)
    {
        modules.extend(
            word.find_iter(&found[2])
                .map(|name| (name.as_str().to_owned(), found[1].to_owned())),
        );
    }
    modules
}

/// The module that defines each method of `Ir`.
fn methods_of_ir(sources: &[(String, String)]) -> HashMap<String, &str> {
    let function = Regex::new(r"\bfn (\w+)").unwrap();
    let mut methods = HashMap::new();
    for (module, code) in sources {
        for item in items(code).filter(|item| extends_ir(item)) {
            methods.extend(
                function
                    .captures_iter(item)
                    .map(|found| (found[1].to_owned(), module.as_str())),
            );
        }
    }
    methods
}

/// The top-level items of formatted code.
fn items(code: &str) -> impl Iterator<Item = &str> {
    code.split("\n}\n")
}

fn extends_ir(item: &str) -> bool {
    item.contains("\nimpl Ir {")
}
