//! What `compile` writes, and what it tells Cargo. This program stands in for the build script.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use opdef_codegen::Config;

#[test]
#[ignore = "the other tests run it"]
fn script() {
    if let Some(file) = env::var_os("DEFINITIONS") {
        opdef_codegen::compile(file).unwrap();
    }
}

/// The instructions that the build script of a package gives for one file.
fn run(folder: &Path, file: &str, variables: &[(String, String)]) -> Vec<String> {
    let mut command = Command::new(env::current_exe().unwrap());
    command
        .args(["script", "--exact", "--ignored", "--nocapture", "--quiet"])
        .current_dir(folder);
    command
        .env("DEFINITIONS", file)
        .env("OUT_DIR", folder.join("out"))
        .envs(variables.iter().cloned());
    let output = command.output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .filter_map(|line| line.strip_prefix("cargo::"))
        .map(Into::into)
        .collect()
}

fn folder(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("build script")
        .join(name);
    _ = fs::remove_dir_all(&folder);
    for (path, text) in files {
        fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
        fs::write(folder.join(path), text).unwrap();
    }
    folder
}

/// The variables for a package with a `links` key, whose dependency gave these instructions.
fn package(name: &str, dependency: &[String]) -> Vec<(String, String)> {
    let metadata = dependency
        .iter()
        .filter_map(|line| line.strip_prefix("metadata=")?.split_once('='));
    let metadata =
        metadata.map(|(key, value)| (format!("DEP_X_{}", key.to_uppercase()), value.to_owned()));
    metadata
        .chain(
            ["CARGO_PKG_NAME", "CARGO_MANIFEST_LINKS"].map(|key| (key.to_owned(), name.to_owned())),
        )
        .collect()
}

#[test]
fn it_reruns_for_each_file_read_and_no_other() {
    let files = [
        ("a.opdef", "dialect a; use b; include \"a/more.opdef\";"),
        ("a/more.opdef", "op x;"),
        ("b.opdef", "dialect b;"),
        ("unread.opdef", "dialect unread;"),
    ];
    let expected =
        ["a.opdef", "a/more.opdef", "b.opdef"].map(|file| format!("rerun-if-changed={file}"));
    assert_eq!(run(&folder("rerun", &files), "a.opdef", &[]), expected);
}

#[test]
fn it_writes_only_what_changed() {
    let folder = folder(
        "unchanged",
        &[("a.opdef", "dialect a; enum E: i8 { x } op x { attr e: E; }")],
    );
    let output = folder.join("out/a.rs");
    let old = std::time::UNIX_EPOCH;
    run(&folder, "a.opdef", &[]);
    fs::File::options()
        .write(true)
        .open(&output)
        .unwrap()
        .set_modified(old)
        .unwrap();
    run(&folder, "a.opdef", &[]);
    assert_eq!(fs::metadata(&output).unwrap().modified().unwrap(), old);
    fs::write(folder.join("a.opdef"), "dialect a; op y;").unwrap();
    run(&folder, "a.opdef", &[]);
    assert!(fs::read_to_string(&output).unwrap().contains("YOp"));
}

#[test]
fn it_replaces_the_old_file_and_never_writes_into_it() {
    let folder = folder("replace", &[("a.opdef", "dialect a;"), ("out/a.rs", "old")]);
    fs::hard_link(folder.join("out/a.rs"), folder.join("kept")).unwrap();
    run(&folder, "a.opdef", &[]);
    assert_eq!(fs::read_to_string(folder.join("kept")).unwrap(), "old");
    assert!(
        fs::read_to_string(folder.join("out/a.rs"))
            .unwrap()
            .contains("DIALECT")
    );
}

#[test]
fn dialects_are_passed_on_through_dependencies() {
    let low = run(
        &folder("low", &[("a.opdef", "dialect a;")]),
        "a.opdef",
        &package("low-crate", &[]),
    );
    let middle = run(
        &folder("middle", &[("b.opdef", "dialect b; use a;")]),
        "b.opdef",
        &package("middle", &low),
    );
    let high = folder("high", &[("c.opdef", "dialect c; use a;")]);
    for (dependencies, path) in [
        (middle.clone(), "::middle::b::__uses::a"),
        ([low, middle].concat(), "::low_crate::a"),
    ] {
        run(&high, "c.opdef", &package("high", &dependencies));
        assert!(
            fs::read_to_string(high.join("out/c.rs"))
                .unwrap()
                .contains(&format!("pub use {path}::*")),
            "{path}"
        );
    }
}

#[test]
fn a_config_covers_other_layouts() {
    let folder = folder(
        "config",
        &[
            ("a.opdef", "dialect a; use b;"),
            ("far/b.opdef", "dialect b;"),
        ],
    );
    let mut config = Config::new();
    config
        .output_directory(folder.join("made"))
        .runtime_path("::renamed");
    let report = format!("{:?}", config.compile(folder.join("a.opdef")).unwrap_err());
    assert!(
        report.contains("a.opdef:1:16") && report.contains("dialect a; use b;"),
        "{report}"
    );
    config
        .search_directory(folder.join("far"))
        .rust_path("b", "crate::other")
        .compile(folder.join("a.opdef"))
        .unwrap();
    let code = fs::read_to_string(folder.join("made/a.rs")).unwrap();
    assert!(code.contains("use ::renamed::__private") && code.contains("pub use crate::other::*"));
    let error = config
        .rust_path("b", "no path")
        .compile(folder.join("a.opdef"))
        .unwrap_err();
    assert_eq!(error.to_string(), "`no path` is not a Rust path");
}

#[test]
fn code_that_stands_alone_names_no_file_of_this_machine() {
    let files = [
        ("a.opdef", "dialect a; use b; include \"a/more.opdef\";"),
        ("a/more.opdef", "op x;"),
        ("b.opdef", "dialect b;"),
    ];
    let folder = folder("somewhere", &files);
    Config::new()
        .output_directory(folder.join("made"))
        .compile(folder.join("a.opdef"))
        .unwrap();
    let code = fs::read_to_string(folder.join("made/a.rs")).unwrap();
    assert!(
        !code.contains("somewhere") && !code.contains("include_str"),
        "{code}"
    );
    assert!(code.contains(r#"("a/more.opdef", "op x;")"#), "{code}");
}

#[test]
fn the_error_for_an_unknown_dialect_says_how_to_use_one_of_macros() {
    let folder = folder("of macros", &[("a.opdef", "dialect a; use b;")]);
    let report = Config::new()
        .compile(folder.join("a.opdef"))
        .unwrap_err()
        .to_string();
    assert!(
        report.contains("If `#[dialect]` defines it, define this one with `#[dialect(file"),
        "{report}"
    );
}

#[test]
fn build_output_names_no_folder_but_its_own() {
    let files = [
        ("main/a.opdef", "dialect a; include \"../b.opdef\";"),
        ("b.opdef", "type t {}"),
    ];
    let low = folder("first place", &files);
    let main_file = low.join("main/a.opdef");
    let instructions = run(&low, main_file.to_str().unwrap(), &package("low", &[]));
    let code = fs::read_to_string(low.join("out/a.rs")).unwrap();
    assert!(!code.contains("first place"), "{code}");

    // Cargo replaces the old `OUT_DIR` in the instructions, and nothing else.
    let files = [("b.opdef", "dialect b; use a; op x { operand y: !a.t; }")];
    let high = folder("second place", &files);
    let old_output = low.join("out");
    let new_output = high.join("moved");
    fs::rename(&old_output, &new_output).unwrap();
    fs::remove_dir_all(&low).unwrap();
    let correct =
        |line: &String| line.replace(old_output.to_str().unwrap(), new_output.to_str().unwrap());
    let instructions = Vec::from_iter(instructions.iter().map(correct));

    let instructions = run(&high, "b.opdef", &package("high", &instructions));
    let code = fs::read_to_string(high.join("out/b.rs")).unwrap();
    assert!(!code.contains("second place"), "{code}");
    assert!(
        instructions.iter().all(|line| !line.contains("moved")),
        "{instructions:?}"
    );
}
