//! The folder.

use expect_test::expect;

use super::check;

#[test]
fn a_result_wraps_and_a_broken_promise_still_gives_a_number() {
    check(
        "",
        "
        %a = n.constant 100 : i8
        %b = n.add %a, %a {nsw} : i8
        %q, %r = n.divmod %b, %a : i8
        n.keep %b, %q, %r : i8, i8, i8",
        expect![[r#"
            module {
              %0 = n.constant -56 : i8
              %1 = n.constant 2 : i8
              %2 = n.constant 0 : i8
              n.keep %0, %1, %2 : i8, i8, i8
            }
        "#]],
    );
}

#[test]
fn what_is_undefined_or_has_effects_or_no_meaning_stays() {
    check(
        "",
        "
        %zero = n.constant 0 : i32
        %a = n.div %zero, %zero : i32
        %b = n.logged %zero
        %c = n.mystery %zero, %zero : i32
        n.keep %a, %b, %c : i32, i32, i32",
        expect![[r#"
            module {
              %0 = n.constant 0 : i32
              %1 = n.div %0, %0 : i32
              %2 = n.logged %0
              %3 = n.mystery %0, %0 : i32
              n.keep %1, %2, %3 : i32, i32, i32
            }
        "#]],
    );
}

#[test]
fn each_element_is_folded() {
    check(
        "",
        "
        %a = n.constant dense<[1, 2]> : vector<2xi8>
        %b = n.constant dense<[2, 1]> : vector<2xi8>
        %ten = n.constant dense<10> : vector<2xi8>
        %splat = n.add %a, %b : vector<2xi8>
        %mixed = n.div %ten, %a : vector<2xi8>
        %vast = n.constant dense<1.5> : tensor<1000000x1000000xf32>
        %twice = n.addf %vast, %vast : tensor<1000000x1000000xf32>
        n.keep %splat, %mixed, %twice : vector<2xi8>, vector<2xi8>, tensor<1000000x1000000xf32>",
        expect![[r#"
            module {
              %0 = n.constant dense<3> : vector<2xi8>
              %1 = n.constant dense<[10, 5]> : vector<2xi8>
              %2 = n.constant dense<3.000000e+00> : tensor<1000000x1000000xf32>
              n.keep %0, %1, %2 : vector<2xi8>, vector<2xi8>, tensor<1000000x1000000xf32>
            }
        "#]],
    );
}

#[test]
fn an_operand_may_be_a_list() {
    check(
        "",
        "
        %a = n.constant 3 : i32
        %b = n.sum %a, %a, %a
        n.keep %b : i32",
        expect![[r#"
            module {
              %0 = n.constant 9 : i32
              n.keep %0 : i32
            }
        "#]],
    );
}

#[test]
fn poison_spreads_unless_the_meaning_asks_for_it() {
    check(
        "",
        "
        %x = n.input : i8
        %poison = n.poison : i8
        %one = n.constant 1 : i8
        %true = n.constant true
        %a = n.sub %x, %poison : i8
        %b = n.select %true, %one, %poison : i8
        %c = n.select %true, %x, %poison : i8
        n.keep %a, %b, %c : i8, i8, i8",
        expect![[r#"
            module {
              %0 = n.constant true
              %1 = n.constant 1 : i8
              %2 = n.poison : i8
              %3 = n.input : i8
              %4 = n.select %0, %3, %2 : i8
              n.keep %2, %1, %4 : i8, i8, i8
            }
        "#]],
    );
}

#[test]
fn an_index_must_fold_alike_at_both_widths() {
    check(
        "",
        "
        %big = n.constant 4294967296 : index
        %two = n.constant 2 : index
        %sum = n.add %big, %two : index
        %half = n.div %big, %two : index
        n.keep %sum, %half : index, index",
        expect![[r#"
            module {
              %0 = n.constant 4294967296 : index
              %1 = n.constant 2 : index
              %2 = n.constant 4294967298 : index
              %3 = n.div %0, %1 : index
              n.keep %2, %3 : index, index
            }
        "#]],
    );
}

#[test]
fn a_constant_moves_right_only_in_a_commutative_op() {
    check(
        "",
        "
        %x = n.input : i8
        %one = n.constant 1 : i8
        %a = n.add %one, %x : i8
        %b = n.sub %one, %x : i8
        n.keep %a, %b : i8, i8",
        expect![[r#"
            module {
              %0 = n.constant 1 : i8
              %1 = n.input : i8
              %2 = n.add %1, %0 : i8
              %3 = n.sub %0, %1 : i8
              n.keep %2, %3 : i8, i8
            }
        "#]],
    );
}
