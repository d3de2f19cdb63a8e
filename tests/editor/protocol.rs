//! The life of a session, and input that is wrong.

use serde_json::json;

use crate::client::Client;
use crate::{MEMORY, TOY, toy};

#[test]
fn a_session_starts_and_ends_as_the_protocol_says() {
    let mut client = Client::uninitialized(&[]);
    assert_eq!(
        client.try_request("workspace/symbol", json!({ "query": "" }))["error"]["code"],
        -32002
    );
    let answer = client.request("initialize", json!({ "capabilities": {} }));
    assert_eq!(answer["capabilities"]["hoverProvider"], true);
    client.request("shutdown", json!(null));
    assert_eq!(
        client.try_request("workspace/symbol", json!({ "query": "" }))["error"]["code"],
        -32600
    );
    client.notify("exit", json!(null));
    assert_eq!(client.finish(), Some(0));
    let temporary = client.path("").parent().unwrap().read_dir().unwrap();
    assert_eq!(
        temporary.count(),
        0,
        "the copy of the shipped definitions is removed"
    );

    assert_eq!(Client::start(&[]).finish(), Some(1));
}

#[test]
fn a_malformed_message_gets_an_error_and_the_server_goes_on() {
    let mut client = toy();
    let hover = "textDocument/hover";
    for (body, id, code) in [
        ("{ not json", json!(null), -32700),
        ("[1, 2]", json!(null), -32600),
        (r#"{"id": 7, "method": 5}"#, json!(7), -32600),
        (r#"{"id": 1.5, "method": "shutdown"}"#, json!(1.5), -32600),
        (r#"{"id": "a", "method": "no/such"}"#, json!("a"), -32601),
        (
            r#"{"id": 8, "method": "textDocument/hover", "params": {"position": -1}}"#,
            json!(8),
            -32602,
        ),
    ] {
        client.send(body);
        let response = client.response();
        assert_eq!(
            (&response["id"], &response["error"]["code"]),
            (&id, &json!(code)),
            "{body}"
        );
    }
    client.send_raw("Content-Type: text\r\n\r\n");
    assert_eq!(client.response()["error"]["code"], -32700);
    client.notify("textDocument/didChange", json!({ "textDocument": 1 }));
    client.notify("no/such", json!({}));

    let far = json!({ "line": u32::MAX, "character": u32::MAX });
    for name in ["toy.opdef", "missing.opdef"] {
        let mut parameters = client.document(name);
        parameters["position"] = far.clone();
        assert_eq!(client.request(hover, parameters), json!(null));
    }
    assert!(
        client
            .hover("toy.opdef", "op ‸add")
            .contains("Adds two integers.")
    );
}

#[test]
fn positions_are_right_with_a_byte_order_mark_crlf_and_wide_characters() {
    let text = format!("\u{feff}dialect toy; fn is_small(n) = 1;\n{MEMORY}").replace('\n', "\r\n");
    let mut client = Client::start(&[]);
    client.open_with(
        "toy.opdef",
        &format!("{text}type ref {{ param pointee: type; }}"),
    );
    assert_eq!(client.diagnostics("toy.opdef"), "");
    assert_eq!(
        client.definition("toy.opdef", "where ‸is_small"),
        "toy.opdef:1 `is_small`"
    );
    assert_eq!(
        client.definition("toy.opdef", "😀 {‸alignment"),
        "toy.opdef:5 `alignment`"
    );
    client.edit("toy.opdef", "alignment}", "alignmnt}");
    assert!(
        client
            .diagnostics("toy.opdef")
            .starts_with("8 `alignmnt`: unknown name")
    );
    client.edit("toy.opdef", "alignmnt}", "alignment}");
    client.edit("toy.opdef", "= 1", "= m");
    assert!(
        client
            .diagnostics("toy.opdef")
            .starts_with("1 `m`: unknown name")
    );
}

#[test]
fn no_position_of_a_damaged_file_makes_a_request_fail() {
    let whole = TOY
        .replace("use arith;\ninclude \"parts/memory.opdef\";", "")
        .replace("arith.IntegerLike", "i32")
        + MEMORY;
    let lines = whole
        .lines()
        .map(str::trim)
        .filter(|line| !line.starts_with("///"));
    let whole = Vec::from_iter(lines).join("\n");
    let random = &mut fastrand::Rng::with_seed(19);
    let mut client = Client::start(&[]);
    for damages in [3, 20] {
        let mut characters = Vec::from_iter(whole.chars());
        for _ in 0..damages {
            let place = random.usize(..characters.len());
            match random
                .choice(Vec::from_iter("{}()[]<;.\"`!é😀\n_".chars()))
                .filter(|_| random.bool())
            {
                Some(extra) => characters.insert(place, extra),
                None => _ = characters.drain(place..characters.len().min(place + 4)),
            }
        }
        let text = String::from_iter(characters);
        client.open_with("toy.opdef", &text);
        assert_ne!(client.diagnostics("toy.opdef"), "");
        let mut hovers = 0;
        for offset in (0..=text.len()).filter(|&offset| text.is_char_boundary(offset)) {
            let place = client.at_offset("toy.opdef", offset);
            hovers += usize::from(
                !client
                    .request("textDocument/hover", place.clone())
                    .is_null(),
            );
            client.request("textDocument/completion", place);
        }
        assert!(hovers > 20, "{hovers} hovers in {text}");
        for method in ["semanticTokens/full", "documentSymbol", "formatting"] {
            client.request(
                &format!("textDocument/{method}"),
                client.document("toy.opdef"),
            );
        }
    }
}
