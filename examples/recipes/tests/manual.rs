//! What the manual quotes from the examples is what they hold. Its other code is run as documentation tests.

use std::path::Path;

fn read(file: &str) -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    std::fs::read_to_string(root.join(file)).unwrap()
}

/// The words of `text`, so that indentation and line ends do not count.
fn words(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[test]
fn the_recipes_show_these_files() {
    let page = words(&read("docs/recipes.md"));
    for file in [
        "task.opdef",
        "src/zero_locals.rs",
        "src/main.rs",
        "lit/lit.cfg.py",
        "lit/zero-locals.mlir",
        "lit/tasks.mlir",
    ] {
        let text = words(&read(&format!("examples/recipes/{file}")));
        assert!(page.contains(&text), "the page's {file} is out of date");
    }
}

#[test]
fn the_code_in_writing_a_compiler_is_from_the_examples() {
    let files = [
        "tiny/src/parse.rs",
        "tiny/src/simplify.rs",
        "tiny/src/lower.rs",
        "tiny/src/main.rs",
        "tiny/to_llvm.opdef",
        "matrices/matrix.opdef",
        "matrices/src/lib.rs",
        "matrices/src/matrix/hooks.rs",
    ];
    let source = files.map(|file| read(&format!("examples/{file}"))).concat();
    // rustfmt adds a comma to a list that it breaks into lines.
    let tokens = |text: &str| String::from_iter(text.split_whitespace()).replace(",)", ")");
    let page = read("docs/compiler.md");
    for fence in ["```rust", "```opdef"] {
        let quotes = Vec::from_iter(page.split(fence).skip(1));
        assert!(!quotes.is_empty());
        for quote in quotes {
            let code = quote.split("```").next().unwrap();
            assert!(
                tokens(&source).contains(&tokens(code)),
                "out of date: {code}"
            );
        }
    }
}
