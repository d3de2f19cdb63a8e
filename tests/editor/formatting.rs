//! `opdef fmt` on files, and formatting in the editor. The style is tested in `opdef-fmt`.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use expect_test::expect;
use tempfile::TempDir;

use crate::{TOY, toy};

/// The exit status, the standard output and the standard error.
fn format(folder: &Path, arguments: &str, input: &str) -> (i32, String, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_opdef"))
        .arg("fmt")
        .args(arguments.split(' '))
        .current_dir(folder)
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The command may end without reading.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

#[test]
fn files_are_changed_in_place_unless_they_have_a_syntax_error() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    let files: [(&str, &[u8]); 3] = [
        ("bad", b"op  a { attr }"),
        ("latin", b"// caf\xe9\nop  a;"),
        ("good", b"op a;\nop  b ;"),
    ];
    for (name, content) in files {
        fs::write(folder.join(name), content).unwrap();
    }
    let read = |name| fs::read(folder.join(name)).unwrap();

    let (status, _, errors) = format(folder, "--check good", "");
    assert_eq!(
        (status, &*errors),
        (1, "error: good:2: `opdef fmt` would change this file\n")
    );
    assert_eq!(read("good"), files[2].1);

    let (status, _, errors) = format(folder, "bad latin good", "");
    assert_eq!(status, 1);
    expect![[r#"
        error: expected a name, found `}`
         --> bad:1:14
          |
        1 | op  a { attr }
          |              ^
        error: cannot read `latin`: line 1 is not UTF-8; save the file as UTF-8
        --> latin
    "#]]
    .assert_eq(&errors);
    assert_eq!([read("bad"), read("latin")], [files[0].1, files[1].1]);
    assert_eq!(read("good"), b"op a;\nop b;\n");
    assert_eq!(
        format(folder, "--check good", ""),
        (0, String::new(), String::new())
    );
}

#[test]
fn a_dash_is_standard_input() {
    let run = |arguments, input| {
        let (status, output, _) = format(Path::new("."), arguments, input);
        (status, output)
    };
    assert_eq!(run("-", "op  a ;"), (0, "op a;\n".to_owned()));
    assert_eq!(run("-", "op"), (1, String::new()));
    assert_eq!(run("--check -", "op  a;"), (1, String::new()));
    assert_eq!(run("--check -", "op a;\n"), (0, String::new()));
}

#[test]
fn the_server_formats_a_document_unless_it_has_a_syntax_error() {
    let mut client = toy();
    for (old, new, expected) in [
        (
            "fn is_small(number) =",
            "fn  is_small( number )=",
            TOY.to_owned(),
        ),
        (
            "up, down",
            "up,, down",
            TOY.replace("up, down", "up,, down"),
        ),
    ] {
        client.edit("toy.opdef", old, new);
        let edits = client.request("textDocument/formatting", client.document("toy.opdef"));
        assert_eq!(client.edited("toy.opdef", &edits), expected);
        client.edit("toy.opdef", new, old);
    }
}
