//! Aliases and resources, which belong to a whole file. MLIR 22 prints the same.

use expect_test::{Expect, expect};
use opdef_ir::{Ir, PrintOptions};

use crate::{new_ir, reprint};

/// What is printed must also print as itself.
#[track_caller]
fn check(input: &str, options: PrintOptions, expected: Expect) {
    let options = options.generic(true);
    let printed = reprint(input, options).unwrap();
    expected.assert_eq(&printed);
    assert_eq!(reprint(&printed, options).unwrap(), printed);
}

#[track_caller]
fn check_refused(inputs: &[&[u8]], expected: Expect) {
    let describe = |input| format!("{}\n", reprint(input, PrintOptions::default()).unwrap_err());
    expected.assert_eq(&String::from_iter(inputs.iter().map(describe)));
}

#[test]
fn aliases_go_by_depth_then_family_then_first_use() {
    let input = r#"
        #five = affine_map<() -> (5)>
        !wide = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>
        "a.outer"() <{unseen = affine_map<() -> (0)>}> ({
          "a.inner"() {d = distinct[7]<[#five]>, e = distinct[3]<>, s = affine_set<() : ()>} : () -> !wide
        }) {m = affine_map<() -> (1)>, n = distinct[8]<1>} : () -> memref<f32, affine_map<() -> (2)>>
    "#;
    check(
        input,
        PrintOptions::default(),
        expect![[r#"
        !tuple = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>
        #distinct = distinct[0]<1 : i64>
        #map = affine_map<() -> (5)>
        #map1 = affine_map<() -> (2)>
        #map2 = affine_map<() -> (1)>
        #set = affine_set<() : (0 == 0)>
        #distinct1 = distinct[1]<[#map]>
        "builtin.module"() ({
          %0 = "a.outer"() <{unseen = affine_map<() -> (0)>}> ({
            %1 = "a.inner"() {d = #distinct1, e = distinct[2]<>, s = #set} : () -> !tuple
          }) {m = #map2, n = #distinct} : () -> memref<f32, #map1>
        }) : () -> ()
    "#]],
    );
}

#[test]
fn only_the_locations_of_ops_are_defined_last() {
    let input = r#"
        #early = loc("early")
        "builtin.module"() ({
          "a.outer"() ({
          ^entry(%a: i1 loc(#argument)):
            "a.inner"() {place = #early} : () -> () loc(callsite(#early at "f":2:3))
          }) : () -> () loc(#late)
        }) : () -> () loc(unknown)
        #argument = loc("argument"("f":1:1))
        #late = loc(fused<affine_map<() -> ()>>["x", "y"])
    "#;
    check(
        input,
        PrintOptions::default().debug_info(true),
        expect![[r##"
        #loc3 = loc("f":1:1)
        #loc4 = loc("early")
        #loc7 = loc("argument"(#loc3))
        "builtin.module"() ({
          "a.outer"() ({
          ^bb0(%arg0: i1 loc("argument"(#loc3))):
            "a.inner"() {place = #loc4} : () -> () loc(#loc8)
          }) : () -> () loc(#loc6)
        }) : () -> () loc(#loc)
        #loc = loc(unknown)
        #loc1 = loc("x")
        #loc2 = loc("y")
        #loc5 = loc("f":2:3)
        #map = affine_map<() -> ()>
        #loc6 = loc(fused<#map>[#loc1, #loc2])
        #loc8 = loc(callsite(#loc4 at #loc5))
    "##]],
    );
}

#[test]
fn resources_are_printed_if_they_are_used() {
    let input = r#"
        "a.b"() {x = dense_resource<"b c"> : tensor<1xi8>, y = dense_resource<a> : tensor<1xi8>} : () -> ()
        {-#
          external_resources: { tool: { on: true, text: "t", data: "0x01000000ff" } },
          dialect_resources: { builtin: { a: "0x0100000001", unused: "0x0100000002", "b c": "0x0400000003" } }
        #-}
    "#;
    check(
        input,
        PrintOptions::default(),
        expect![[r#"
        "builtin.module"() ({
          "a.b"() {x = dense_resource<"b c"> : tensor<1xi8>, y = dense_resource<a> : tensor<1xi8>} : () -> ()
        }) : () -> ()

        {-#
          dialect_resources: {
            builtin: {
              "b c": "0x0400000003",
              a: "0x0100000001"
            }
          },
          external_resources: {
            tool: {
              on: true,
              text: "t",
              data: "0x01000000FF"
            }
          }
        #-}
    "#]],
    );
}

#[test]
fn unknown_dialects_keep_any_bytes() {
    let ir = Ir::parse(
        new_ir().context(),
        b"\"a.b\"() {x = [#a.c<\"\xFF\x80\">]} : () -> ()",
    )
    .unwrap();
    let mut printed = Vec::new();
    ir.write(ir.root(), PrintOptions::default(), &mut printed)
        .unwrap();
    let kept = b"{x = [#a.c<\"\xFF\x80\">]}";
    assert!(printed.windows(kept.len()).any(|window| window == kept));
}

#[test]
fn how_a_file_is_saved_changes_nothing() {
    let clean = "// é\n#a = #x.y<1,\n 2>\n \"a.b\"() {a = #a} : () -> ()\n";
    let saved = format!(
        "\u{FEFF}{}",
        clean.trim_end().replace('\n', "\r\n").replace(" :", "\t:")
    );
    let options = PrintOptions::default().debug_info(true);
    assert_eq!(
        reprint(saved, options).unwrap(),
        reprint(clean, options).unwrap()
    );
    assert_eq!(
        reprint(clean.replace('\n', "\r"), options).unwrap(),
        reprint(clean, options).unwrap()
    );
}

#[test]
fn one_file_may_mix_its_line_ends() {
    let options = PrintOptions::default().debug_info(true);
    let clean = "// one\n#a = #x.y<1,\n\n 2>\n// five\n \"a.b\"() {a = #a} : () -> ()\n";
    let mixed = "// one\r#a = #x.y<1,\r\r\n 2>\n// five\r \"a.b\"() {a = #a} : () -> ()\r\n";
    assert_eq!(
        reprint(mixed, options).unwrap(),
        reprint(clean, options).unwrap()
    );
    check_refused(
        &[b"\n\r#a = \"open\r#b = \"closed\"".as_slice()],
        expect![[r#"
            <input>:3:6: error: this string does not end on its line
        "#]],
    );
}

#[test]
fn bad_definitions() {
    let inputs: &[&[u8]] = &[
        b"#a = 1\n#a = 1",
        b"!a.b = i1",
        b"\"a.b\"() : () -> () loc(#a)",
        b"\"a.b\"() : () -> () loc(#a)\n#a = 1",
        b"\"a.b\"() : () -> () loc(fused[#a])\n#a = loc(unknown)",
        b"{-# other: {} #-}",
        b"{-# dialect_resources: { builtin: { a: \"0x03000000\" } } #-}",
    ];
    check_refused(
        inputs,
        expect![[r#"
            <input>:2:1: error: `#a` is defined twice
            <input>:1:1: error: the name of an alias cannot hold `.`, which marks a dialect's own names
            <input>:1:24: error: the location `#a` is never defined
            <input>:1:24: error: expected a location, found `1 : i64`
            <input>:1:30: error: the alias `#a` is not defined before this
            <input>:1:5: error: expected `dialect_resources` or `external_resources`, found `other`
            <input>:1:40: error: a resource must start with its alignment, a power of two, in four bytes
        "#]],
    );
}

#[test]
fn a_signature_adds_a_hint_to_the_error() {
    let inputs: &[&[u8]] = &[
        b"\xFF\xFEm\0o\0",
        b"\0m\0o\0d\0",
        b"ML\xEFR\x0D",
        b"BC\xC0\xDE",
        b"module shapes\nend module",
    ];
    check_refused(
        inputs,
        expect![[r#"
            <input>:1:1: error: expected an op, found the byte 0xFF, which is not UTF-8
            note: this text is in UTF-16 or UTF-32; save it as UTF-8
            <input>:1:2: error: there is no op `m`
            note: this text is in UTF-16 or UTF-32; save it as UTF-8
            <input>:1:1: error: there is no op `ML`
            note: this is MLIR bytecode; `mlir-opt` turns it into text
            <input>:1:1: error: there is no op `BC`
            note: this is LLVM bitcode; `mlir-translate --import-llvm` turns it into MLIR
            <input>:1:8: error: expected a region, which starts with `{`, found `shapes`
        "#]],
    );
}
