//! JavaScript, as Node runs it.

use castle_defense_syntax::{Grammar, Syntax};

use super::{
    Adjustments, Language, Prepared, Toolchain, limits, lines_calling, takes_all_but_utf16,
};
use crate::habit::HabitKind;

pub static JAVASCRIPT: Language = Language {
    id: "javascript",
    aliases: &["js", "node"],
    title: "Node.js",
    extensions: &["js", "cjs", "mjs"],
    marks: &["console.log", "require(", "const ", "readFileSync", "process.std", "=> "],
    grammar: Some(Grammar::Javascript),
    limits: limits(3 + 2, 512 * 2),
    toolchain: Toolchain::Node,
    tools: &["node", "nodejs"],
    file: "Main.js",
    empty_program: "",
    out_of_memory: &["heap out of memory", "allocation failed"],
    faster: None,
    takes: takes_all_but_utf16,
    prepare,
    adjust: |_, _, _| false,
};

/// The file's name when it is an ES module.
pub const MODULE: &str = "Main.mjs";

fn prepare(prepared: &mut Prepared, _: &Adjustments) {
    let syntax = Syntax::parse(Grammar::Javascript, &prepared.text);
    // The judge's Node 16 loads `Main.js` as CommonJS, which has none of these.
    let is_for_modules = |node: &castle_defense_syntax::Node| {
        let mut around = std::iter::successors(node.parent(), |node| node.parent());
        node.kind() != "await"
            || !around
                .any(|node| node.kind().contains("function") || node.kind().contains("method"))
    };
    let found =
        syntax.nodes(&["import_statement", "export_statement", "await"]).filter(is_for_modules);
    let lines: Vec<usize> = found.map(|node| syntax.line(node.start_byte())).collect();
    if !lines.is_empty() {
        prepared.file = MODULE;
        prepared.habits.push(HabitKind::ImportSyntax.at(lines));
    }
    let reading = ["readFileSync", "readFile", "createReadStream", "openSync"];
    prepared.reads_at = lines_calling(&syntax, &reading, |_| true);
    let writing = ["writeFileSync", "writeFile", "appendFileSync", "createWriteStream"];
    prepared.writes_at = lines_calling(&syntax, &writing, |_| true);
}
