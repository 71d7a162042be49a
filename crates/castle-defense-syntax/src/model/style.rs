//! How the learner lays code out, so that new code can look the same.

use super::node::Node;

pub struct Style<'a> {
    pub newline: &'static str,
    /// One level of indentation.
    pub unit: &'a str,
    /// What stands on each side of an operator: a space, or nothing.
    pub gap: &'static str,
    /// What stands between `if` and its bracket.
    pub keyword_gap: &'static str,
}

impl<'a> Style<'a> {
    pub fn of(root: Node<'a>) -> Self {
        let unit = root.all().filter(|node| node.is_statement()).find_map(|outer| {
            let inner = indent(*outer.body().first()?);
            inner.strip_prefix(indent(outer)).filter(|unit| !unit.is_empty())
        });
        let operations = root.all().filter_map(Node::operation);
        let (tight, loose): (Vec<_>, Vec<_>) =
            operations.partition(|(left, operator, _)| left.end() == operator.start());
        let count = |text| root.source().matches(text).count();
        Self {
            newline: if 2 * count("\r\n") > count("\n") { "\r\n" } else { "\n" },
            unit: unit.unwrap_or("    "),
            gap: if tight.len() > loose.len() { "" } else { " " },
            keyword_gap: if count("if(") > count("if (") { "" } else { " " },
        }
    }
}

pub fn line_start(node: Node) -> usize {
    node.source()[..node.start()].rfind('\n').map_or(0, |at| at + 1)
}

/// That of the line on which it starts.
pub fn indent(node: Node<'_>) -> &str {
    let line = &node.source()[line_start(node)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}
