//! Real definitions with their white space scrambled format to the same tables and comments.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use opdef_dsl::syntax::{Node, NodeKind, Rule, Tree};
use opdef_dsl::{Loader, model};

/// The text of each file, by its path from the folder of its dialect.
type Files = BTreeMap<PathBuf, String>;

#[test]
fn the_shipped_definitions_keep_their_tables_and_comments() {
    check(&shipped(), &Files::new(), 1);
}

#[test]
#[ignore = "tests/reference/format imports the definitions, and runs it"]
fn imported_definitions_keep_their_tables_and_comments() {
    let folder = PathBuf::from(std::env::var_os("IMPORTED").expect("IMPORTED names a folder"));
    let mut imported = Files::new();
    read_folder(&folder, &folder, &mut imported);
    check(&imported, &shipped(), 2);
}

/// `used` are the other dialects that `files` need.
fn check(files: &Files, used: &Files, seed: u64) {
    let random = &mut fastrand::Rng::with_seed(seed);
    let mut formatted = Files::new();
    for (path, text) in files {
        let mut scrambled = String::new();
        scramble(
            Tree::parse(text.as_str().into()).root(),
            random,
            &mut scrambled,
        );
        let format = |text: &str| {
            opdef_fmt::format(path, text.as_bytes())
                .unwrap_or_else(|error| panic!("{}: {error}", path.display()))
        };
        let once = format(&scrambled);
        assert_eq!(comments(&once), comments(&scrambled), "{}", path.display());
        assert_eq!(format(&once), once, "{}", path.display());
        formatted.insert(path.clone(), once);
    }

    let [mut before, mut after] = [files, &formatted].map(|files| {
        let mut loader = Loader::new();
        for (path, text) in used.iter().chain(files) {
            loader.memory_file(path, text.as_str());
        }
        loader
    });
    let mains = Vec::from_iter(files.keys().filter(|path| path.iter().count() == 1));
    assert!(mains.len() >= 5);
    for main in mains {
        let name = main.file_stem().unwrap().to_str().unwrap();
        let before = before.load_dialect(name).unwrap();
        let after = after.load_dialect(name).unwrap();
        assert!(
            opdef_dsl::lower(&before) == opdef_dsl::lower(&after),
            "{name}"
        );
        assert_eq!(docs(&before), docs(&after), "{name}");
    }
}

/// Changes the space between all tokens, and puts comments there.
fn scramble(node: Node<'_>, random: &mut fastrand::Rng, text: &mut String) {
    // No space may follow the sigil or the name of a type.
    if node.is_leaf() || node.is(Rule::string) || node.is(Rule::instance) {
        let spaces = [
            "",
            "",
            "",
            " ",
            "\t  ",
            "\n",
            "\n\n\n ",
            " // é \n",
            "\n// own line\n",
        ];
        match node.kind() {
            NodeKind::Whitespace => text.push(' '),
            NodeKind::Comment => {
                let before = node.trivia_before().next();
                let starts_line =
                    node.range().start == 0 || before.is_some_and(|it| it.text().contains('\n'));
                text.extend([if starts_line { "\n" } else { "" }, node.text(), "\n"]);
            }
            _ => text.extend([spaces[random.usize(..spaces.len())], node.text()]),
        }
    } else {
        node.children()
            .for_each(|child| scramble(child, random, text));
    }
}

fn comments(text: &str) -> Vec<String> {
    let tree = Tree::parse(text.into());
    let comments = tree
        .leaves()
        .filter(|leaf| leaf.kind() == NodeKind::Comment);
    comments
        .map(|comment| comment.text().trim_end().to_owned())
        .collect()
}

/// Tables have no docs, so this shows that each is still on its item.
fn docs(dialect: &model::Dialect) -> Vec<&str> {
    let fields = dialect
        .ops
        .iter()
        .flat_map(|op| op.fields.order.iter().map(|&it| &op.fields.header(it).docs));
    let ops = dialect.ops.iter().map(|op| &op.header.docs);
    let cases = dialect
        .enums
        .iter()
        .flat_map(|it| &it.cases)
        .map(|case| &case.header.docs);
    let rules = dialect.rewrites.iter().map(|rule| &rule.docs);
    ops.chain(fields)
        .chain(cases)
        .chain(rules)
        .map(String::as_str)
        .collect()
}

fn shipped() -> Files {
    let mut files = Files::new();
    for package in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("dialects")).unwrap() {
        let folder = package.unwrap().path().join("definitions");
        if folder.is_dir() {
            read_folder(&folder, &folder, &mut files);
        }
    }
    files
}

fn read_folder(root: &Path, folder: &Path, files: &mut Files) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            read_folder(root, &path, files);
        } else {
            files.insert(
                path.strip_prefix(root).unwrap().to_owned(),
                fs::read_to_string(&path).unwrap(),
            );
        }
    }
}
