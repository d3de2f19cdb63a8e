// Holds the TextMate grammar against the shipped definitions, and against a sample of hard cases.

const assert = require("node:assert");
const fs = require("node:fs");
const path = require("node:path");
const oniguruma = require("vscode-oniguruma");
const textmate = require("vscode-textmate");

const root = path.join(__dirname, "../..");
const extension = path.join(root, "editors/vscode");

// A line, a piece of it, and the start of that piece's innermost scope.
const SAMPLES = [
  ["op intr.fabs as FAbs: Unary(f32);", "intr.fabs", "entity.name.type"],
  ["op a { attr type: i64?; }", "type", "variable.other.property"],
  ["op a { attr type: i64?; }", "i64", "support.type"],
  ["op a { result result: !toy.ref; }", "!toy.ref", "entity.name.type"],
  ["op a { require len(operand) > 0x1f; }", "operand", "variable.other"],
  ["op a { require len(operand) > 0x1f; }", "0x1f", "constant.numeric"],
  ['op a { require b else "// {len(b)}"; }', "len", "entity.name.function"],
  ['op a { require b else "// {len(b)}"; }', "// ", "string"],
  ['op a { syntax "{" body ";}" attrs; effects none; }', "effects", "keyword.other"],
  ["closed enum E: i8 { op, `a-b` as B = 1 }", "op", "variable.other.enummember"],
  ["interface I for op { value: value*; }", "value", "variable.other.property"],
  ["rewrite arith.addi(x, const c) => x;", "const", "keyword.control"],
  ["conversion c { type index => i64; }", "index", "support.type"],
  ["/// Docs", "/// Docs", "comment.line.documentation"],
];

function definitionFiles(folder) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const inner = path.join(folder, entry.name);
    return entry.isDirectory() ? definitionFiles(inner) : inner.endsWith(".opdef") ? [inner] : [];
  });
}

function pieces(line, tokens) {
  return tokens.map((token) => ({ text: line.slice(token.startIndex, token.endIndex), scope: token.scopes.at(-1) }));
}

// Gives the number of words.
function checkFile(grammar, file) {
  let state = textmate.INITIAL;
  let words = 0;
  for (const [index, line] of fs.readFileSync(file, "utf8").split("\n").entries()) {
    const place = `${path.relative(root, file)}:${index + 1}`;
    const startsItem = /^[a-z]/.test(line);
    assert(!startsItem || state.depth <= 1, `${place}: what is before this item has not ended`);
    const result = grammar.tokenizeLine(line, state);
    const all = pieces(line, result.tokens).filter((piece) => /\w/.test(piece.text));
    for (const { text, scope } of all) {
      assert(scope !== "source.opdef", `${place}: \`${text}\` has no scope`);
    }
    assert(!startsItem || /^(keyword|storage)/.test(all[0].scope), `${place}: the item has no keyword`);
    assert(!/^\s*\/\//.test(line) || all.every((it) => it.scope.startsWith("comment")), `${place}: no comment`);
    state = result.ruleStack;
    words += all.length;
  }
  assert(state.depth <= 1, `${file}: its last item has not ended`);
  return words;
}

async function main() {
  await oniguruma.loadWASM(fs.readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")));
  const manifest = JSON.parse(fs.readFileSync(path.join(extension, "package.json"), "utf8"));
  const [{ scopeName, path: grammarFile }] = manifest.contributes.grammars;
  const registry = new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: async () => JSON.parse(fs.readFileSync(path.join(extension, grammarFile), "utf8")),
  });
  const grammar = await registry.loadGrammar(scopeName);

  for (const [line, text, scope] of SAMPLES) {
    const found = pieces(line, grammar.tokenizeLine(line, textmate.INITIAL).tokens).find((it) => it.text === text);
    assert(found?.scope.startsWith(scope), `in \`${line}\`, \`${text}\` is ${found?.scope}, not ${scope}`);
  }
  const files = definitionFiles(path.join(root, "dialects"));
  assert(files.length > 50, "the shipped definitions are missing");
  const words = files.reduce((sum, file) => sum + checkFile(grammar, file), 0);
  console.log(`TextMate: all ${words} words of ${files.length} files have a scope`);
}

main();
