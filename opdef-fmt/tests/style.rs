//! The style, by example.

use expect_test::{Expect, expect};

fn format(text: &str) -> String {
    let formatted = opdef_fmt::format("a.opdef", text.as_bytes()).unwrap();
    let again = opdef_fmt::format("a.opdef", formatted.as_bytes()).unwrap();
    assert_eq!(again, formatted, "a second run changes nothing");
    formatted
}

/// Each `long` stands for a name of 40 letters.
fn check(text: &str, expected: Expect) {
    expected.assert_eq(&format(&text.replace("long", &"long".repeat(10))));
}

#[test]
fn spaces_follow_the_tokens() {
    check(
        r#"

        dialect  a ;use b;


        closed flags F:i8 separator "|"{a=1,`b c`as B,}
        mixin M ( a , b , ):N ( - 1 ) , O,{ operand x:tensor < 2 x ? x f32 > ** by y;successor s * ( x );}
        fn f(x)=x [ 1 : ] . y not
            in [ ~ x , not(x) , !a.b<c:1 , vector<i8> > ] ;
        op b{syntax [ "a"x ^ ]else[ ] given ( type ( x )=i1 ) each ( x , separator : "" ) [ x , ];implements I{}}
        rewrite a.b ( const c , k : 1 ) as d
            => "{ c }" ;"#,
        expect![[r#"
            dialect a;
            use b;

            closed flags F: i8 separator "|" { a = 1, `b c` as B }
            mixin M(a, b): N(-1), O { operand x: tensor<2x?xf32>** by y; successor s*(x); }
            fn f(x) = x[1:].y not in [~x, not (x), !a.b<c: 1, vector<i8>>];
            op b { syntax ["a" x^] else [] given(type(x) = i1) each(x, separator: "") [x,]; implements I {} }
            rewrite a.b(const c, k: 1) as d => "{ c }";
        "#]],
    );
}

#[test]
fn a_member_stays_apart_from_a_name_that_it_would_lengthen() {
    check(
        "fn f(x) = [x . a, !t.b . c, #t.d<1> . e];
        op a { syntax hook g(x. a, x.b .c, x.d + 1, f(x) .e + 1, not x .f); }",
        expect![[r#"
            fn f(x) = [x.a, !t.b .c, #t.d<1>.e];
            op a { syntax hook g(x .a, x.b .c, x.d + 1, f(x).e + 1, not x .f); }
        "#]],
    );
}

#[test]
fn braces_stay_on_one_line_only_if_they_were_on_one_and_fit() {
    check(
        "op a { attr b: i1; }
        op c { attr d: i1;
        }
        op e { attr long: i1; attr long2: i1; implements I { long = 1; } }
        op f: long, long, long {

            attr g: i1;


            attr h: i1;

        }
        enum E: i8 { long, long1, long2, long3 }",
        expect![[r#"
            op a { attr b: i1; }
            op c {
                attr d: i1;
            }
            op e {
                attr longlonglonglonglonglonglonglonglonglong: i1;
                attr longlonglonglonglonglonglonglonglonglong2: i1;
                implements I { longlonglonglonglonglonglonglonglonglong = 1; }
            }
            op f: longlonglonglonglonglonglonglonglonglong, longlonglonglonglonglonglonglonglonglong,
                longlonglonglonglonglonglonglonglonglong
            {
                attr g: i1;

                attr h: i1;
            }
            enum E: i8 {
                longlonglonglonglonglonglonglonglonglong, longlonglonglonglonglonglonglonglonglong1,
                longlonglonglonglonglonglonglonglonglong2, longlonglonglonglonglonglonglonglonglong3,
            }
        "#]],
    );
}

#[test]
fn what_is_too_long_breaks_at_its_loosest_operator() {
    check(
        r#"op a { require long implies long == 1 else "long"; require long and long and long or long; }
        fn b(x) = if long then long else if long then long + long else 0;
        fn c(x) = [long + x for x in long if long][0];
        fn d(x) = x in [long, long, long, long];
        fn e(x) = let y = long + long in let z = long in y + z;
        rewrite a.b(long, long) where long => a.c(long);
        rewrite a.b(long) => a.c(a.d(long, long), a.d(long, long));
        rewrite a.b(x) => let y = a.c(long, long) in a.d(y, long);
        op f { syntax long "to" long attrs ":" type(long); }"#,
        expect![[r#"
            op a {
                require longlonglonglonglonglonglonglonglonglong implies longlonglonglonglonglonglonglonglonglong == 1
                    else "longlonglonglonglonglonglonglonglonglong";
                require longlonglonglonglonglonglonglonglonglong and longlonglonglonglonglonglonglonglonglong
                        and longlonglonglonglonglonglonglonglonglong
                    or longlonglonglonglonglonglonglonglonglong;
            }
            fn b(x) =
                if longlonglonglonglonglonglonglonglonglong then longlonglonglonglonglonglonglonglonglong
                else if longlonglonglonglonglonglonglonglonglong then
                    longlonglonglonglonglonglonglonglonglong + longlonglonglonglonglonglonglonglonglong
                else 0;
            fn c(x) = [
                longlonglonglonglonglonglonglonglonglong + x
                for x in longlonglonglonglonglonglonglonglonglong
                if longlonglonglonglonglonglonglonglonglong
            ][0];
            fn d(x) = x in [
                longlonglonglonglonglonglonglonglonglong, longlonglonglonglonglonglonglonglonglong,
                longlonglonglonglonglonglonglonglonglong, longlonglonglonglonglonglonglonglonglong,
            ];
            fn e(x) =
                let y = longlonglonglonglonglonglonglonglonglong + longlonglonglonglonglonglonglonglonglong in
                let z = longlonglonglonglonglonglonglonglonglong in
                y + z;
            rewrite a.b(longlonglonglonglonglonglonglonglonglong, longlonglonglonglonglonglonglonglonglong)
                where longlonglonglonglonglonglonglonglonglong
                => a.c(longlonglonglonglonglonglonglonglonglong);
            rewrite a.b(longlonglonglonglonglonglonglonglonglong)
                => a.c(
                    a.d(longlonglonglonglonglonglonglonglonglong, longlonglonglonglonglonglonglonglonglong),
                    a.d(longlonglonglonglonglonglonglonglonglong, longlonglonglonglonglonglonglonglonglong),
                );
            rewrite a.b(x) =>
                let y = a.c(longlonglonglonglonglonglonglonglonglong, longlonglonglonglonglonglonglonglonglong) in
                a.d(y, longlonglonglonglonglonglonglonglonglong);
            op f {
                syntax longlonglonglonglonglonglonglonglonglong "to" longlonglonglonglonglonglonglonglonglong attrs
                    ":" type(longlonglonglonglonglonglonglonglonglong);
            }
        "#]],
    );
}

#[test]
fn the_authors_breaks_are_kept_where_several_lines_are_needed() {
    check(
        "enum E: i8 {
            a, b,
            c
        }
        fn f(x) =
            long
            or x
            or long or long;
        fn h(x) = if long and long
 then long;
        fn g(x) =
            x
            or x;",
        expect![[r#"
            enum E: i8 {
                a, b,
                c,
            }
            fn f(x) =
                longlonglonglonglonglonglonglonglonglong
                or x
                or longlonglonglonglonglonglonglonglonglong or longlonglonglonglonglonglonglonglonglong;
            fn h(x) =
                if longlonglonglonglonglonglonglonglonglong and longlonglonglonglonglonglonglonglonglong
                    then longlonglonglonglonglonglonglonglonglong;
            fn g(x) = x or x;
        "#]],
    );
}

#[test]
fn comments_stay_where_they_are() {
    check(
        "// first

        /// docs
        op a { // after a brace
            // before a member
            attr b: // inside
            i1; /// not docs
            require f(1, // after a comma
              2
              // before a bracket
            );
            // last in a block
        } // after an item
        enum E: i8 { a, /// not docs
          b,
          /// docs
          c, d // no comma
        }
        op e {
            // alone
        }
        // last",
        expect![[r#"
            // first

            /// docs
            op a { // after a brace
                // before a member
                attr b: // inside
                    i1; /// not docs
                require f(
                    1, // after a comma
                    2,
                    // before a bracket
                );
                // last in a block
            } // after an item
            enum E: i8 {
                a, /// not docs
                b,
                /// docs
                c,
                d, // no comma
            }
            op e {
                // alone
            }
            // last
        "#]],
    );
}

#[test]
fn line_ends_and_the_byte_order_mark_are_kept() {
    for line_end in ["\n", "\r\n", "\r"] {
        let [text, formatted] = ["\u{feff}// a\nop  b{\n}\n\n\n", "\u{feff}// a\nop b {}\n"]
            .map(|it| it.replace('\n', line_end));
        assert_eq!(format(&text), formatted);
    }
    assert_eq!(format(" \n"), "");
}

#[test]
fn the_deepest_and_longest_expressions_are_formatted() {
    let nested = format!(
        "fn f(x) = {}x{};",
        "long_name([".repeat(30),
        "])".repeat(30)
    );
    assert_eq!(format(&nested).matches("long_name").count(), 30);
    let long = format!("constraint C = {}i1;", "i8 | ".repeat(5000));
    assert!(format(&long).lines().all(|line| line.len() <= 120));
}
