//! A class that a file names and does not declare is in a file of that name.

use castle_defense_syntax::{Edit, Grammar, Node, Syntax, descendants, keeping_lines};

use super::section::{Wanted, sections};

/// A learner's folder often holds a `Queue.java` from another exercise. The judge has the library's.
const LIBRARY: &str = "ArrayDeque ArrayList Arrays BitSet Collections Comparable Comparator Deque File HashMap HashSet Integer \
    Iterator LinkedList List Map Math Object PriorityQueue Queue Scanner Set Stack String System TreeMap TreeSet Vector";
const TYPES: [&str; 4] =
    ["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"];

pub fn wanted(text: &str) -> Vec<Wanted> {
    let syntax = Syntax::parse(Grammar::Java, text);
    let declared =
        syntax.nodes(&TYPES).filter_map(|it| Some(syntax.text(it.child_by_field_name("name")?)));
    let imported = syntax
        .nodes(&["import_declaration"])
        .filter_map(|it| syntax.text(it).trim_end_matches(';').rsplit('.').next());
    let of_awt = text.contains("java.awt.*").then_some("Point");
    let mut known: Vec<&str> =
        declared.chain(imported).chain(LIBRARY.split(' ')).chain(of_awt).collect();
    // `N.length` is no class, if a variable has that name.
    known.extend(
        syntax
            .nodes(&["variable_declarator", "formal_parameter"])
            .filter_map(|it| Some(syntax.text(it.child_by_field_name("name")?))),
    );
    let owners = syntax
        .nodes(&["method_invocation", "field_access"])
        .filter_map(|it| it.child_by_field_name("object"));
    let names =
        syntax.nodes(&["type_identifier"]).chain(owners.filter(|it| it.kind() == "identifier"));
    let mut names: Vec<&str> =
        names.map(|it| syntax.text(it)).filter(|name| !known.contains(name)).collect();
    names.sort_unstable();
    names.dedup();
    names.into_iter().map(|name| Wanted::last(vec![format!("{name}.java")])).collect()
}

/// Imports must come before every class, so the helpers' move to the first line.
pub fn unite(text: &str) -> String {
    let syntax = Syntax::parse(Grammar::Java, text);
    let helpers = sections(text).get(1).map_or(text.len(), |it| it.span.start);
    let (root, mut imports, mut erased) = (syntax.root(), String::new(), Vec::new());
    for node in root.children(&mut root.walk()).filter(|it| it.start_byte() >= helpers) {
        let modifiers = node.child(0).filter(|it| it.kind() == "modifiers");
        erased.extend(modifiers.and_then(|all| descendants(all).find(|it| it.kind() == "public")));
        erased.extend(
            ["import_declaration", "package_declaration"].contains(&node.kind()).then_some(node),
        );
        if node.kind() == "import_declaration" {
            imports += &syntax.text(node).replace('\n', " ");
        }
    }
    let erased = erased.iter().map(Node::byte_range).map(|span| Edit::new(span, ""));
    imports + &keeping_lines(text, erased)
}
