//! The modules come to share their globals, so a name that two of them need is changed in one.

use std::collections::BTreeSet;

use castle_defense_syntax::{Edit, Grammar, Node, Syntax, keeping_lines};

use super::section::{Section, Wanted, sections};
use crate::language::python::is_standard;

const IMPORTS: [&str; 2] = ["import_statement", "import_from_statement"];
/// Those that learners take for variables of their own.
const BUILT_IN: [&str; 14] = [
    "abs", "all", "dir", "id", "input", "len", "list", "map", "max", "min", "next", "range", "set",
    "sum",
];

fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(node.parent(), Node::parent)
}

/// What follows `import`: each name, with the one that it is given.
fn imported<'a>(syntax: &Syntax<'a>, import: Node) -> Vec<(&'a str, &'a str)> {
    let mut cursor = import.walk();
    let names = import.children_by_field_name("name", &mut cursor).map(|it| syntax.text(it));
    names
        .map(|it| {
            it.split_once(" as ").map_or((it, it), |(name, alias)| (name.trim(), alias.trim()))
        })
        .collect()
}

fn source_of<'a>(syntax: &Syntax<'a>, import: Node) -> Option<&'a str> {
    Some(syntax.text(import.child_by_field_name("module_name")?).trim_start_matches('.'))
}

pub fn wanted(text: &str) -> Vec<Wanted> {
    let syntax = Syntax::parse(Grammar::Python, text);
    let is_needed = |&import: &Node| ancestors(import).all(|it| it.kind() != "try_statement");
    let modules = syntax.nodes(&IMPORTS).filter(is_needed).flat_map(|import| {
        match source_of(&syntax, import) {
            Some(module) => vec![module],
            None => imported(&syntax, import).into_iter().map(|(name, _)| name).collect(),
        }
    });
    let own = modules.filter(|module| !is_standard(module.split('.').next().unwrap_or(module)));
    own.map(|module| Wanted::first(vec![format!("{}.py", module.replace('.', "/"))])).collect()
}

/// Whether a name stands for a variable, and not for a field, a method or a keyword.
fn is_variable(name: Node) -> bool {
    let Some(up) = name.parent() else { return false };
    let fills = |field| up.child_by_field_name(field) == Some(name);
    let scope = scopes(name).next().map(|it| it.kind());
    !(fills("attribute")
        || up.kind() == "keyword_argument" && fills("name")
        || scope == Some("class_definition") && is_bound(name))
        && ancestors(name).all(|it| !IMPORTS.contains(&it.kind()))
}

/// The functions and classes that it is in. A definition's own name is outside it.
fn scopes(name: Node) -> impl Iterator<Item = Node> {
    ancestors(name).filter(move |it| {
        ["function_definition", "class_definition", "lambda"].contains(&it.kind())
            && it.child_by_field_name("name") != Some(name)
    })
}

fn is_bound(name: Node) -> bool {
    let whole = [name]
        .into_iter()
        .chain(ancestors(name).take_while(|it| it.kind().contains("pattern")))
        .last()
        .unwrap_or(name);
    whole.parent().is_some_and(|up| match up.kind() {
        "function_definition" | "class_definition" => up.child_by_field_name("name") == Some(whole),
        "assignment" | "for_statement" => up.child_by_field_name("left") == Some(whole),
        _ => false,
    })
}

struct Module<'a> {
    section: Section<'a>,
    names: Vec<Node<'a>>,
    globals: BTreeSet<&'a str>,
    /// Those that a function assigns to, so that an import of one is a copy that goes stale.
    changing: BTreeSet<&'a str>,
    /// The names that it takes from the library.
    borrowed: BTreeSet<&'a str>,
}

pub fn unite(text: &str) -> String {
    let (syntax, sections) = (&Syntax::parse(Grammar::Python, text), sections(text));
    let stems: Vec<&str> = sections.iter().map(|it| it.stem).collect();
    let own = |module: &str| stems.iter().position(|&it| Some(it) == module.rsplit('.').next());
    let module = |section| {
        let Section { span, .. } = &section;
        let is_here = |it: &Node| span.contains(&it.start_byte());
        let names: Vec<Node> =
            syntax.nodes(&["identifier"]).filter(is_here).filter(|&it| is_variable(it)).collect();
        let those = |is_so: &dyn Fn(Node) -> bool| -> BTreeSet<&str> {
            names.iter().filter(|&&it| is_so(it)).map(|&it| syntax.text(it)).collect()
        };
        let changing = those(&|it| it.parent().is_some_and(|up| up.kind() == "global_statement"));
        let globals = &those(&|it| is_bound(it) && scopes(it).next().is_none()) | &changing;
        let imports = syntax
            .nodes(&IMPORTS)
            .filter(is_here)
            .filter(|&it| source_of(syntax, it).and_then(own).is_none());
        let mut borrowed = those(&|it| BUILT_IN.contains(&syntax.text(it)));
        borrowed.extend(
            imports
                .flat_map(|it| imported(syntax, it))
                .filter(|(name, _)| own(name).is_none())
                .map(|(_, alias)| alias),
        );
        Module { section, names, globals, changing, borrowed }
    };
    let modules: Vec<Module> = sections.into_iter().map(module).collect();
    // The later module keeps the name, so that a report on the main one has the learner's words.
    let new_name = |at: usize, name: &str| {
        let is_taken = modules.iter().enumerate().any(|(other, it)| {
            other > at && it.globals.contains(name)
                || other != at && it.borrowed.contains(name) && !it.globals.contains(name)
        });
        let is_helpers = at + 1 < modules.len() && modules[at].changing.contains(name);
        let is_changed = modules[at].globals.contains(name) && (is_taken || is_helpers);
        if is_changed { format!("{name}_{at}") } else { name.to_owned() }
    };

    let mut edits = Vec::new();
    for (at, Module { section, names, .. }) in modules.iter().enumerate() {
        let mut aliases = Vec::new();
        for import in syntax.nodes(&IMPORTS).filter(|it| section.span.contains(&it.start_byte())) {
            let mut names = imported(syntax, import);
            let statements: Vec<String> = if let Some(from) =
                source_of(syntax, import).and_then(own)
            {
                if names.is_empty() {
                    names.extend(modules[from].globals.iter().map(|&it| (it, it)));
                }
                let pairs =
                    names.iter().map(|&(name, alias)| (new_name(at, alias), new_name(from, name)));
                pairs
                    .filter(|(new, old)| new != old)
                    .map(|(new, old)| format!("{new} = {old}"))
                    .collect()
            } else if import.kind() == "import_statement"
                && names.iter().any(|(name, _)| own(name).is_some())
            {
                aliases.extend(names.iter().filter_map(|&(name, alias)| Some((alias, own(name)?))));
                let others = names.iter().filter(|(name, _)| own(name).is_none());
                others.map(|(name, alias)| format!("import {name} as {alias}")).collect()
            } else {
                continue;
            };
            edits.push(Edit::new(
                import.byte_range(),
                [statements, vec!["pass".into()]].concat().join("; "),
            ));
        }
        // It must be the first statement of a file, and changes nothing in a solution that runs.
        let futures = syntax
            .nodes(&["future_import_statement"])
            .filter(|it| at > 0 && section.span.contains(&it.start_byte()));
        edits.extend(futures.map(|it| Edit::new(it.byte_range(), "")));
        for &name in names {
            let text = syntax.text(name);
            let through_alias =
                ancestors(name).take_while(|it| it.kind() == "attribute").find_map(|up| {
                    let owner = syntax.text(up.child_by_field_name("object")?);
                    let &(_, from) = aliases.iter().find(|(alias, _)| *alias == owner)?;
                    Some(Edit::new(
                        up.byte_range(),
                        new_name(from, syntax.text(up.child_by_field_name("attribute")?)),
                    ))
                });
            edits.push(through_alias.unwrap_or_else(|| match text {
                "__name__" if at + 1 < modules.len() => Edit::new(name.byte_range(), "'helper'"),
                _ => Edit::new(name.byte_range(), new_name(at, text)),
            }));
        }
    }
    keeping_lines(text, edits)
}

#[test]
fn each_module_keeps_its_own_globals() {
    let helper = "# cd-file lib.py\nbest = 0\ndef f(a):\n    return min(a, best)\nclass A:\n    def best(self): pass\nif __name__ == '__main__': f(1)\n";
    let main = "# cd-file main.py\nimport os, lib as b\nfrom lib import f\nbest = min = b.f(b.best).best\n";
    let united = unite(&format!("{helper}{main}"));
    let expected = "# cd-file lib.py\nbest_0 = 0\ndef f(a):\n    return min(a, best_0)\nclass A:\n    def best(self): pass\nif 'helper' == '__main__': f(1)\n\
        # cd-file main.py\nimport os as os; pass\npass\nbest = min_1 = f(best_0).best\n";
    assert_eq!(united, expected);
}
