//! A rename changes every use and nothing else, or is refused.

use serde_json::json;

use crate::client::Client;
use crate::{MEMORY, TOY, toy};

/// The text of each of `files` afterwards, or the reason for refusing.
fn rename(
    client: &mut Client,
    files: &[&str],
    place: &str,
    new_name: &str,
) -> Result<String, String> {
    let mut parameters = client.at(files[0], place);
    parameters["newName"] = json!(new_name);
    let response = client.try_request("textDocument/rename", parameters);
    if let Some(reason) = response["error"]["message"].as_str() {
        return Err(reason.to_owned());
    }
    let changes = &response["result"]["changes"];
    Ok(files
        .iter()
        .map(|file| client.edited(file, &changes[client.uri(file)]))
        .collect())
}

#[test]
fn every_use_changes() {
    let mut client = toy();
    let files = ["toy.opdef", "parts/memory.opdef"];
    let whole = format!("{TOY}{MEMORY}");
    for (place, old, new) in [
        ("operand ‸lhs", "lhs", "left"),
        ("fn ‸is_small", "is_small", "fits"),
        ("param ‸pointee", "pointee", "target"),
        ("mode: ‸down", "down", "`to-zero`"),
        ("‸mode: down", "mode", "rounding"),
        ("toy.‸add", "add", "int.plus"),
        ("dialect ‸toy", "toy", "game"),
        ("mixin ‸Binary", "Binary", "Pair"),
    ] {
        let expected = whole
            .replace("address", "\0")
            .replace(old, new)
            .replace('\0', "address");
        assert_eq!(
            rename(&mut client, &files, place, new.trim_matches('`')),
            Ok(expected),
            "{place}"
        );
    }
    client.edit(files[0], "effects none;", "effects none; require lhs == ;");
    let expected = (client.text(files[0]) + MEMORY).replace("lhs", "left");
    assert_eq!(
        rename(&mut client, &files, "operand ‸lhs", "left"),
        Ok(expected)
    );
}

#[test]
fn declarations_that_one_name_stands_for_change_together() {
    let text = "dialect a;
        interface Sized for op { size: i32?; }
        mixin Positive { require size > 0; }
        op b: Positive { attr size: i32; }
        op c: Positive { attr size: i32; implements Sized; }";
    let apart = "op d { attr size: i32; }";
    let mut client = Client::start(&[]);
    client.open_with("a.opdef", &format!("{text}{apart}"));
    let renamed = rename(&mut client, &["a.opdef"], "attr ‸size", "length");
    assert_eq!(renamed, Ok(text.replace("size", "length") + apart));
}

#[test]
fn a_rename_that_would_change_the_meaning_is_refused() {
    let text = "dialect a; use func;
        fn f(x, y) = all(item < y for item in x);
        fn g(t) = t.element;
        type list { param element: type; }
        op b { attr callee: symbol; attr other: i32; implements func.Call; }";
    let mut client = Client::start(&[]);
    client.open_with("a.opdef", text);
    for (place, new_name, reason) in [
        ("(‸item", "y", "`y` already means something else"),
        (
            "attr ‸other",
            "callee",
            "would cause an error: the field `callee` is declared twice",
        ),
        ("attr ‸other", "a.b", "cannot be a name"),
        ("func.‸Call", "Invoke", "is not part of the workspace"),
        ("attr ‸callee", "target", "`callee` at func.opdef:"),
        (
            "param ‸element",
            "item",
            "may also be a member of a builtin type",
        ),
        ("‸all(", "every", "not the name of something"),
    ] {
        let refusal = rename(&mut client, &["a.opdef"], place, new_name).unwrap_err();
        assert!(refusal.contains(reason), "{place}: {refusal}");
    }
}
