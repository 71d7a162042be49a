//! JavaScript, as Node runs it.

use castle_defense_syntax::{Grammar, Node, Syntax};

use super::{
    Adjustments, Language, Prepared, Toolchain, limits, lines_calling, takes_all_but_utf16,
};
use crate::habit::{Habit, HabitKind};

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

/// What came after Node 16: functions, and methods of the library's objects.
const NEWER_FUNCTIONS: &str = "structuredClone Object.groupBy Map.groupBy Array.fromAsync Iterator.from Promise.withResolvers Math.sumPrecise";
const NEWER_METHODS: &str = "findLast findLastIndex toReversed toSorted toSpliced with union intersection difference \
    symmetricDifference isSubsetOf isSupersetOf isDisjointFrom toArray getOrInsert";
/// The methods of arrays, which iterators have only from Node 22.
const OF_ITERATORS: &str = "drop every filter find flatMap forEach map reduce some take";

/// A name that stands anywhere but in a call is the learner's own, or is tested for before its use.
fn newer_names(syntax: &Syntax) -> Vec<Habit> {
    let among = |names: &'static str, name: &str| names.split(' ').find(|&it| it == name);
    let callees: Vec<Node> = syntax
        .nodes(&["call_expression"])
        .filter_map(|it| it.child_by_field_name("function"))
        .collect();
    let own = |node: Node| node.child_by_field_name("property").unwrap_or(node).end_byte();
    let is_only_called = |name: &str| {
        let mut uses = syntax
            .nodes(&["identifier", "property_identifier", "shorthand_property_identifier_pattern"])
            .filter(|&it| syntax.text(it) == name);
        uses.all(|it| callees.iter().any(|&callee| own(callee) == it.end_byte()))
    };
    let newer = |&callee: &Node| {
        let (text, method) =
            (syntax.text(callee), callee.child_by_field_name("property").map(|it| syntax.text(it)));
        let owner = callee.child_by_field_name("object").map_or("", |it| syntax.text(it));
        let is_iterator = !owner.starts_with("Object.")
            && [".keys()", ".values()", ".entries()"].iter().any(|it| owner.ends_with(it));
        let methods = if is_iterator { OF_ITERATORS } else { "" };
        let name = among(NEWER_FUNCTIONS, text)
            .or(method.and_then(|it| among(NEWER_METHODS, it).or(among(methods, it))))?;
        is_only_called(method.unwrap_or(text))
            .then(|| HabitKind::NewerJavascript(name).at([syntax.line(callee.end_byte())]))
    };
    let modules = syntax
        .nodes(&["string_fragment"])
        .filter(|&it| syntax.text(it).ends_with("readline/promises"));
    let modules = modules.map(|it| {
        HabitKind::NewerJavascript("readline/promises").at([syntax.line(it.start_byte())])
    });
    callees.iter().filter_map(newer).chain(modules).collect()
}

fn prepare(prepared: &mut Prepared, _: &Adjustments) {
    let syntax = Syntax::parse(Grammar::Javascript, &prepared.text);
    // The judge's Node 16 loads `Main.js` as CommonJS, which has none of these.
    let is_for_modules = |node: &Node| {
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
    prepared.habits.extend(newer_names(&syntax));
    let reading = ["readFileSync", "readFile", "createReadStream", "openSync"];
    prepared.reads_at = lines_calling(&syntax, &reading, |_| true);
    let writing = ["writeFileSync", "writeFile", "appendFileSync", "createWriteStream"];
    prepared.writes_at = lines_calling(&syntax, &writing, |_| true);
}

#[test]
fn a_newer_name_counts_unless_it_is_the_learners_own_or_is_tested_for() {
    let newer = |text| -> Vec<HabitKind> {
        newer_names(&Syntax::parse(Grammar::Javascript, text))
            .into_iter()
            .map(|it| it.kind)
            .collect()
    };
    let names = ["structuredClone", "toSorted", "map"].map(HabitKind::NewerJavascript);
    assert_eq!(newer("structuredClone(a); a.toSorted(); a.keys().map(f)"), names);
    assert_eq!(newer("class A { union() {} }; a.union(b); Object.keys(a).map(f); a.at(-1)"), []);
    assert_eq!(newer("typeof structuredClone === 'function' ? structuredClone(a) : f(a)"), []);
}
