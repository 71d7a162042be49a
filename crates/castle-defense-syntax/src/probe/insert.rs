//! Puts the calls around each statement.

use super::calls::Calls;
use super::kinds::{self, holds_statements, is_block};
use super::sites::Site;
use super::{Detail, Kind, Outline, Statement, c};
use crate::{Grammar, Node, Syntax, descendants};

/// Text to put at bytes of the source. At one byte, whatever ends there comes before whatever
/// starts there, the inner ends first and the outer starts first.
#[derive(Default)]
pub struct Insertions(Vec<(usize, isize, String)>);

impl Insertions {
    pub fn open(&mut self, byte: usize, text: impl Into<String>) {
        self.0.push((byte, self.0.len().cast_signed(), text.into()));
    }

    pub fn close(&mut self, byte: usize, text: impl Into<String>) {
        self.0.push((byte, -1 - self.0.len().cast_signed(), text.into()));
    }

    fn apply(mut self, source: &str) -> String {
        self.0.sort();
        let (mut result, mut done) = (String::new(), 0);
        for (byte, _, text) in self.0 {
            result += &source[done..byte];
            result += &text;
            done = byte;
        }
        result + &source[done..]
    }
}

pub fn probes(syntax: &Syntax, outline: &Outline, sites: &[Site], detail: Detail) -> String {
    let mut insertions = Insertions::default();
    for (at, (statement, site)) in outline.statements.iter().zip(sites).enumerate() {
        let calls = Calls::new(syntax, outline, at, site, detail);
        if !calls.is_empty() && can_take_probes(syntax, site.node) {
            match syntax.grammar {
                Grammar::Python => indented(&mut insertions, syntax, statement, site.node, &calls),
                _ => braced(&mut insertions, syntax, statement, site.node, &calls),
            }
        }
    }
    if matches!(syntax.grammar, Grammar::C | Grammar::Cpp) {
        c::watch_globals(&mut insertions, syntax, outline, sites, detail);
        c::show_structs(&mut insertions, syntax);
    }
    insertions.apply(syntax.source)
}

/// Where the code of `node` ends. A statement with no semicolon may take in the comment after it.
fn end_of(node: Node) -> usize {
    let code = descendants(node).filter(|part| part.child_count() == 0 && !part.is_extra());
    code.filter(|part| !part.byte_range().is_empty()).last().unwrap_or(node).end_byte()
}

fn can_take_probes(syntax: &Syntax, node: Node) -> bool {
    let is_closed = |outer: Node| match outer.kind() {
        "ERROR" => true,
        "function_definition" => (outer.children(&mut outer.walk()))
            .any(|part| matches!(syntax.text(part), "constexpr" | "consteval")),
        _ => false,
    };
    // What follows a piece that was not understood may be the body of a macro.
    let is_misread = |node: Node| kinds::body(node).is_none() && node.has_error();
    let is_at_top = node.parent().is_some_and(|parent| parent.kind() == "translation_unit");
    let is_left_alone = std::iter::successors(Some(node), Node::parent).any(is_closed)
        || is_misread(node)
        || node.prev_sibling().is_some_and(is_misread)
        || is_at_top && node.kind() != "function_definition";
    !is_left_alone
}

fn indented(into: &mut Insertions, syntax: &Syntax, of: &Statement, node: Node, calls: &Calls) {
    // A call goes on the line of a simple statement, and on a line of its own above any other.
    let mut put_before = |node: Node, text: &str| {
        let start = node.start_byte();
        let indent = &syntax.source[start - node.start_position().column..start];
        let is_compound = node
            .children(&mut node.walk())
            .any(|part| is_block(part) || matches!(part.kind(), "decorator"));
        let between = if is_compound { format!("\n{indent}") } else { "; ".to_owned() };
        if !text.is_empty() {
            into.open(start, format!("{text}{between}"));
        }
    };
    let is_docstring = node.named_child(0).is_some_and(|first| first.kind() == "string");
    if of.kind != Kind::Entry && node.kind() != "elif_clause" && !is_docstring {
        put_before(node, &calls.before.join("; "));
    }
    let after = calls.after.join("; ");
    match of.kind {
        Kind::Entry | Kind::Loop => {
            let first = kinds::body(node).and_then(|body| {
                body.named_children(&mut body.walk()).find(|child| !child.is_extra())
            });
            first.into_iter().for_each(|first| put_before(first, &after));
        }
        Kind::Plain if !after.is_empty() => into.close(end_of(node), format!("; {after}")),
        Kind::Branch if node.kind() == "elif_clause" && !calls.before.is_empty() => {
            if let Some(condition) = node.child_by_field_name("condition") {
                into.open(condition.start_byte(), format!(" {} or (", calls.before.join(" or ")));
                into.close(condition.end_byte(), ")");
            }
        }
        _ => {}
    }
}

fn braced(into: &mut Insertions, syntax: &Syntax, of: &Statement, node: Node, calls: &Calls) {
    let after: String = calls.after.iter().map(|call| format!("{call}; ")).collect();
    if node.kind() == "field_declaration" {
        let is_static = syntax.text(node).split_whitespace().any(|word| word == "static");
        // An inner class may have a constant, but no static block.
        let is_constant = syntax.text(node).contains("final ") && !syntax.text(node).contains('[');
        if !is_constant {
            let word = if is_static { "static" } else { "" };
            into.close(end_of(node), format!(" {word} {{ {after}}}"));
        }
        return;
    }
    if of.kind != Kind::Entry && (of.function.is_some() || syntax.grammar != Grammar::Cpp) {
        // A label must stay on its loop.
        let is_label = |outer: &Node| outer.kind() == "labeled_statement";
        let whole = std::iter::successors(Some(node), |inner| inner.parent().filter(is_label));
        let whole = whole.last().unwrap_or(node);
        if !whole.parent().is_some_and(holds_statements) {
            into.open(whole.start_byte(), "{ ");
            into.close(end_of(whole), " }");
        }
        into.open(whole.start_byte(), format!("{}; ", calls.before.join("; ")));
        if of.kind == Kind::Plain {
            // JavaScript may have left its semicolon out.
            let end = if syntax.source[..end_of(node)].ends_with(';') { " " } else { "; " };
            into.close(end_of(node), format!("{end}{after}"));
        }
    }
    let Some(body) = kinds::body(node).filter(|_| matches!(of.kind, Kind::Entry | Kind::Loop))
    else {
        return;
    };
    if is_block(body) {
        // Java's `this(…)` and `super(…)` must come first.
        let is_chained = |part: &Node| part.kind() == "explicit_constructor_invocation";
        let chained = body.children(&mut body.walk()).find(is_chained);
        into.open(chained.map_or(body.start_byte() + 1, |call| call.end_byte()), after);
    } else {
        into.open(body.start_byte(), format!("{{ {after}"));
        into.close(end_of(body), " }");
    }
}
