//! Definitions, references, hover, symbols and semantic tokens.

use expect_test::expect;
use serde_json::{Value, json};

use crate::client::{Client, offsets};
use crate::toy;

const MAIN: &str = "toy.opdef";
const PART: &str = "parts/memory.opdef";

#[test]
fn names_lead_to_their_declarations_even_in_a_file_with_errors() {
    let mut client = toy();
    let check = |client: &mut Client| {
        for (file, place, declaration) in [
            (MAIN, "use ‸arith", "shipped arith.opdef `arith`"),
            (
                MAIN,
                "arith.‸IntegerLike",
                "shipped arith.opdef `IntegerLike`",
            ),
            (MAIN, "\"parts/‸memory", "parts/memory.opdef:1 ``"),
            (MAIN, "add: ‸Binary", "toy.opdef:20 `Binary`"),
            (MAIN, "lhs: ‸T", "toy.opdef:20 `T`"),
            (MAIN, "signed(‸lhs)", "toy.opdef:22 `lhs`"),
            (MAIN, "means ‸result", "toy.opdef:24 `result`"),
            (MAIN, "\",\" ‸rhs", "toy.opdef:23 `rhs`"),
            (MAIN, "= ‸up", "toy.opdef:8 `up`"),
            (MAIN, "= ‸number", "toy.opdef:18 `number`"),
            (MAIN, "toy.‸add", "toy.opdef:30 `add`"),
            (MAIN, "‸mode: down", "toy.opdef:31 `mode`"),
            (MAIN, "mode: ‸down", "toy.opdef:8 `down`"),
            (MAIN, "=> ‸x", "toy.opdef:35 `x`"),
            (PART, "!toy.‸ref", "toy.opdef:11 `ref`"),
            (PART, "!‸toy.ref", "toy.opdef:2 `toy`"),
            (PART, "‸is_small", "toy.opdef:18 `is_small`"),
            (PART, ").‸pointee", "toy.opdef:13 `pointee`"),
            (PART, "read(‸address", "parts/memory.opdef:3 `address`"),
            (PART, "‸read(", ""),
        ] {
            assert_eq!(client.definition(file, place), declaration, "{place}");
        }
    };
    check(&mut client);
    client.edit(MAIN, "effects none;", "effects none; require lhs == ;");
    client.edit(PART, "op load {", "op load { attr ;");
    check(&mut client);
    assert_eq!(
        client.definition(MAIN, "require ‸lhs =="),
        "toy.opdef:22 `lhs`"
    );
}

#[test]
fn a_name_means_what_the_checker_takes_it_for() {
    let mut client = Client::start(&[]);
    let text = "dialect a;
        fn rank(t) = 1;
        mixin Sized { require size > 0; }
        mixin Has(field) { attr field: i32; }
        op b: Sized { attr size: i32; operand index: index; attr rank: i32; require rank < rank(index); }
        op c: Sized, Has(size) { require all(size > 0 for size in [size]); }";
    client.open_with("a.opdef", text);
    for (place, declaration) in [
        ("index: ‸index", ""),
        ("require ‸rank", "a.opdef:5 `rank`"),
        ("< ‸rank(", "a.opdef:2 `rank`"),
        ("{ require ‸size", "a.opdef:5 `size`, a.opdef:6 `size`"),
        ("attr ‸field", "a.opdef:4 `field`"),
    ] {
        assert_eq!(client.definition("a.opdef", place), declaration, "{place}");
    }
    assert_eq!(
        client.references("a.opdef", "all(‸size"),
        "a.opdef:6 `size`, a.opdef:6 `size`"
    );
    assert_eq!(
        client.references("a.opdef", "[‸size]"),
        "a.opdef:3 `size`, a.opdef:6 `size`, a.opdef:6 `size`"
    );
}

#[test]
fn references_reach_dialects_that_are_not_open() {
    let mut client = toy();
    client.write(
        "user.opdef",
        "dialect user; use toy; op a { operand b: !toy.ref; }",
    );
    client.write(
        "other/toy.opdef",
        "dialect toy; type ref; op a { operand b: !toy.ref; }",
    );
    client.notify("workspace/didChangeWatchedFiles", json!({ "changes": [] }));
    assert_eq!(
        client.references(MAIN, "type ‸ref"),
        "parts/memory.opdef:3 `ref`, toy.opdef:11 `ref`, user.opdef:1 `ref`"
    );
}

#[test]
fn hover_describes_items_fields_and_expressions() {
    let mut client = toy();
    expect![[r####"
        ### `toy.add`

        Adds two integers.

        ```text
        "toy.add" %lhs "," %rhs [attributes] ":" type(result)
        ```

        | Field | Kind | Holds | Description |
        | --- | --- | --- | --- |
        | `lhs` | operand | `arith.IntegerLike` | The left side. |
        | `rhs` | operand | `type(lhs)` |  |
        | `result` | result | `type(lhs)` |  |
        | `mode` | attribute | `Rounding`, by default `up` |  |

        In Rust: `AddOp`.

        Effects: none.

        Means:

        ```text
        result = signed(lhs) + signed(rhs)
        ```

        Is rewritten by:

        ```text
        toy.add(x, 0, mode: down) => x
        ```

        Getters: `lhs`, `rhs`, `result`, `mode`."####]]
    .assert_eq(&client.hover(MAIN, "toy.‸add"));
    expect![[r#"
        ```opdef
        operand lhs: T;
        ```

        The left side.

        In Rust: `lhs`, `set_lhs`.

        ---

        `lhs` is a boolean, an integer, a float, a list or a value."#]]
    .assert_eq(&client.hover(MAIN, "signed(‸lhs"));
    expect![[r#"
        ```opdef
        fn is_small(number) = number < 8;
        ```

        Whether a number is small.

        ---

        `is_small(self)` is a boolean."#]]
    .assert_eq(&client.hover(PART, "‸is_small"));
    expect![[r#"
        `type` is built in. It takes a boolean, an integer, a float, a string, a list, an attribute, a type or a value (or a list of them).

        ---

        `type(address)` is a type, a `!toy.ref`."#]].assert_eq(&client.hover(PART, "‸type(address)."));
    assert_eq!(
        client.hover(PART, "alignment ‸!= 3"),
        "`alignment != 3` is a boolean."
    );
}

#[test]
fn symbols_are_listed() {
    let mut client = toy();
    let names = |symbols: &Value| {
        let all = symbols.as_array().unwrap().iter();
        Vec::from_iter(all.map(|symbol| symbol["name"].as_str().unwrap())).join(" ")
    };
    let symbols = client.request("textDocument/documentSymbol", client.document(MAIN));
    assert_eq!(names(&symbols), "toy Rounding ref is_small Binary add");
    assert_eq!(names(&symbols[4]["children"]), "lhs rhs result");
    let found = client.request("workspace/symbol", json!({ "query": "T.LOD" }));
    assert_eq!(names(&found), "load");
    assert_eq!(found[0]["location"]["uri"], client.uri(PART));
}

#[test]
fn semantic_tokens_say_what_each_name_is() {
    let mut client = Client::uninitialized(&[(MAIN, crate::TOY), (PART, crate::MEMORY)]);
    let answer = client.request("initialize", json!({ "capabilities": {} }));
    let legend = &answer["capabilities"]["semanticTokensProvider"]["legend"]["tokenTypes"];
    let tokens = client.request("textDocument/semanticTokens/full", client.document(PART));
    let numbers: Vec<usize> = serde_json::from_value(tokens["data"].clone()).unwrap();
    let mut shown = String::new();
    let mut line = 0;
    let mut column = 0;
    for token in numbers.chunks(5) {
        line += token[0];
        column = token[1] + if token[0] == 0 { column } else { 0 };
        let position = |character| json!({ "line": line, "character": character });
        let range = json!({ "start": position(column), "end": position(column + token[2]) });
        let text = &crate::MEMORY[offsets(crate::MEMORY, &range)];
        let separator = if token[0] == 0 { " " } else { "\n" };
        shown += &format!("{separator}{}({text})", legend[token[3]].as_str().unwrap());
    }
    expect![[r#"
        comment(/// Reads a value.)
        keyword(op) class(load)
        keyword(operand) property(address) namespace(toy) struct(ref)
        keyword(attr) property(alignment) type(i64) keyword(where) function(is_small) keyword(self)
        keyword(result) property(value) function(type) property(address) property(pointee)
        keyword(effects) property(address)
        keyword(require) property(alignment) number(3) keyword(else) string(größe 😀 ) property(alignment)
        keyword(syntax) property(address) function(attrs) string(":") function(type) property(address)"#]].assert_eq(shown.trim());
}
