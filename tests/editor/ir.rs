//! `.mlir` and `.fir` files.

use expect_test::expect;

use crate::client::Client;
use crate::toy;

const MODULE: &str = r#"!address = !toy.ref<i32>
module @outer {
  func.func @first(%p: !address, %n: index) -> i32 {
    %x = toy.load %p : !address
    %sum:2 = scf.for %i = %n to %n step %n iter_args(%a = %x, %b = %x) -> (i32, i32) {
      %y = toy.add %a, %b : i32
      scf.yield %y, %a : i32, i32
    }
    cf.br ^later
  ^last(%r: i32):
    %s = toy.add %r, %y : i32
    return %s : i32
  ^later:
    %y = call @second(%sum#1) : (i32) -> i32
    cf.br ^last(%y : i32)
  }
  "func.func"() <{sym_name = "second", function_type = (i32) -> i32}> ({
  ^last(%x: i32):
    "func.return"(%x) {to = @inner::@first} : (i32) -> ()
  }) : () -> ()
  module @inner {
    func.func private @first()
  }
}
"#;

#[test]
fn names_lead_to_their_definitions_even_in_a_file_with_errors() {
    let mut client = toy();
    client.open_with("a.mlir", MODULE);
    assert_eq!(client.diagnostics("a.mlir"), "");
    let check = |client: &mut Client| {
        for (place, definition) in [
            ("load ‸%p", "a.mlir:3 `%p`"),
            ("yield ‸%y", "a.mlir:6 `%y`"),
            ("%r, ‸%y", "a.mlir:14 `%y`"),
            ("add %a, ‸%b", "a.mlir:5 `%b`"),
            ("(‸%sum#1", "a.mlir:5 `%sum`"),
            ("(‸%x) {", "a.mlir:18 `%x`"),
            ("br ‸^later", "a.mlir:13 `^later`"),
            ("br ‸^last", "a.mlir:10 `^last`"),
            ("‸@second", "a.mlir:17 `\"second\"`"),
            ("::‸@first", "a.mlir:22 `@first`"),
            ("%p : ‸!address", "a.mlir:1 `!address`"),
            ("‸!toy.ref", "toy.opdef:11 `ref`"),
            ("‸toy.load", "parts/memory.opdef:2 `load`"),
            ("‸return %s", "shipped func.opdef `return`"),
            ("\"‸func.return", "shipped func.opdef `return`"),
        ] {
            assert_eq!(client.definition("a.mlir", place), definition, "{place}");
        }
        assert_eq!(
            client.references("a.mlir", "‸%x = toy"),
            "a.mlir:4 `%x`, a.mlir:5 `%x`, a.mlir:5 `%x`"
        );
        assert_eq!(
            client.references("a.mlir", "‸%y = call"),
            "a.mlir:11 `%y`, a.mlir:14 `%y`, a.mlir:15 `%y`"
        );
        assert_eq!(
            client.references("a.mlir", "func ‸@first"),
            "a.mlir:3 `@first`"
        );
        assert!(
            client
                .hover("a.mlir", "‸toy.add")
                .contains("Adds two integers.")
        );
        assert!(
            client
                .hover("a.mlir", "return ‸%s")
                .contains("%s = toy.add %r, %y : i32")
        );
    };
    check(&mut client);
    client.edit("a.mlir", "%p : !address", "%p : !address nonsense (");
    assert_ne!(client.diagnostics("a.mlir"), "");
    check(&mut client);
}

#[test]
fn a_change_to_a_definition_rechecks_open_ir() {
    let mut client = toy();
    client.open_with("a.mlir", MODULE);
    assert_eq!(client.diagnostics("a.mlir"), "");
    client.edit("parts/memory.opdef", "!= 3", "== 4");
    expect![[r#"
        4 `toy.load`: `toy.load`: größe 😀 nothing
    "#]]
    .assert_eq(&client.diagnostics("a.mlir"));
    client.edit("parts/memory.opdef", "== 4", "== ");
    assert!(client.diagnostics("a.mlir").contains("not fully checked"));
    client.edit("parts/memory.opdef", "== ", "!= 3");
    assert_eq!(client.diagnostics("a.mlir"), "");
}

#[test]
fn errors_are_at_their_ops_whatever_their_locations_say() {
    let text = "func.func @f(%é: i32) {\n}\n// -----\n\
        func.func @g(%a: i32 loc(\"x.f90\":1:1)) {\n  \
        \"x.y\"() {s = \"😀\"} : () -> () return %a : i32 loc(#there)\n}\n\
        #there = loc(\"x.f90\":90:7)\n// -----\n%0 = fir.undefined !fir.nothing\n";
    let mut client = Client::start(&[]);
    client.open_with("a.fir", &text.replace('\n', "\r\n"));
    expect![[r#"
        1 `%`: expected `%` and a name, found `%`
        5 `return`: `func.return`: returns [i32], but the function's results are []
        9 `!fir.nothing`: dialect `fir` has no type called `nothing`
    "#]]
    .assert_eq(&client.diagnostics("a.fir"));
    client.write("a.fir", "");
    client.close("a.fir");
    assert_eq!(client.diagnostics("a.fir"), "");
}

#[test]
fn no_part_of_a_module_makes_a_request_fail() {
    let mut client = Client::start(&[]);
    let text = MODULE.replace("func.", "é.").replace("cf.", "x.");
    for cut in (0..text.len()).filter(|&cut| text.is_char_boundary(cut)) {
        for part in [&text[..cut], &text[cut..]] {
            client.open_with("a.mlir", part);
            let place = client.at_offset("a.mlir", part.floor_char_boundary(part.len() / 2));
            client.request("textDocument/hover", place);
        }
    }
}
