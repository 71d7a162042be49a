//! Adds and removes lines with the learner's indentation, braces and line endings.
//!
//! New code is written with `\n` and no outer indentation, and gets both when it is placed.

use crate::edit::Edit;
use crate::form::Form;
use crate::model::{Model, Node, indent, line_start};

/// A gap between statements.
#[derive(Clone, Copy)]
pub enum Place<'a> {
    Before(Node<'a>),
    After(Node<'a>),
}

impl<'a> Place<'a> {
    pub fn neighbour(self) -> Node<'a> {
        let (Self::Before(statement) | Self::After(statement)) = self;
        statement
    }

    /// The last place that a block's statements reach.
    pub fn end_of(statements: &[Node<'a>]) -> Option<Self> {
        statements
            .last()
            .map(|&last| if last.is_jump() { Self::Before(last) } else { Self::After(last) })
    }

    pub fn start_of(statements: &[Node<'a>]) -> Option<Self> {
        statements.first().copied().map(Self::Before)
    }
}

impl Model<'_> {
    pub(super) fn starts_line(&self, node: Node) -> bool {
        line_start(node) + indent(node).len() == node.start()
    }

    /// What follows a part on its last line.
    fn rest_of_line(&self, node: Node) -> &str {
        self.source[node.end()..].split(['\r', '\n']).next().unwrap_or_default()
    }

    /// A statement's text, ready to be placed elsewhere.
    pub(super) fn lifted(&self, node: Node) -> String {
        self.lifted_run(node, node)
    }

    /// `text`, one level deeper.
    pub(super) fn nested(&self, text: &str) -> String {
        format!("{}{}", self.style.unit, indented(text, "\n", self.style.unit))
    }

    fn placed(&self, text: &str, beside: Node) -> String {
        indented(text, self.style.newline, indent(beside))
    }

    pub(super) fn insert(&self, place: Place, text: &str) -> Vec<Edit> {
        match place {
            Place::Before(statement) => self.surround(statement, text, ""),
            Place::After(statement) => self.surround(statement, "", text),
        }
    }

    /// Puts code before and after a statement, and leaves the statement open to other edits.
    pub(super) fn surround(&self, statement: Node, before: &str, after: &str) -> Vec<Edit> {
        let Some(parent) = statement.parent() else { return Vec::new() };
        if parent.is(Form::Labelled) {
            return self.surround(parent, before, after);
        }
        let has_own_line = self.starts_line(statement);
        let line_break = match (has_own_line, self.dialect.rules.has_braces) {
            (true, _) => format!("{}{}", self.style.newline, indent(statement)),
            (false, false) => "; ".to_owned(),
            (false, true) => " ".to_owned(),
        };
        let rest = self.rest_of_line(statement);
        let comment = if self.dialect.rules.has_braces { "//" } else { "#" };
        let ends_line = rest.trim().is_empty() || rest.trim_start().starts_with(comment);
        let end = statement.end() + if has_own_line && ends_line { rest.len() } else { 0 };
        let (mut start, mut opening, mut closing) =
            (statement.start(), String::new(), String::new());
        if !before.is_empty() {
            opening = self.placed(before, statement) + &line_break;
        }
        if !after.is_empty() {
            closing = line_break.clone() + &self.placed(after, statement);
        }
        if !parent.is_block() {
            let header = statement.previous();
            let gap = header.map_or(start, Node::end)..start;
            start = if self.source[gap.clone()].trim().is_empty() { gap.start } else { start };
            opening = format!(" {{{line_break}{opening}");
            closing += &if has_own_line { self.placed("\n}", parent) } else { " }".to_owned() };
        }
        let edits = [Edit::new(start..statement.start(), opening), Edit::new(end..end, closing)];
        edits.into_iter().filter(|edit| !edit.text.is_empty()).collect()
    }

    /// Puts one statement, or in a block several, in place of a run of statements.
    pub(super) fn rewrite(&self, first: Node, last: Node, text: &str) -> Edit {
        Edit::new(first.start()..last.end(), self.placed(text, first))
    }

    pub(super) fn lifted_run(&self, first: Node, last: Node) -> String {
        self.unindented(&self.source[first.start()..last.end()], first)
    }

    /// `text`, which starts where `statement` does, without the indentation of that place.
    pub(super) fn unindented(&self, text: &str, statement: Node) -> String {
        let lines = text.lines().map(|line| line.strip_prefix(indent(statement)).unwrap_or(line));
        lines.collect::<Vec<_>>().join("\n")
    }

    pub(super) fn remove(&self, statement: Node) -> Edit {
        let has_braces = self.dialect.rules.has_braces;
        let is_needed = !has_braces || !statement.parent().is_some_and(Node::is_block);
        if is_needed && statement.siblings().len() == 1 {
            return statement.becomes(if has_braces { "{}" } else { "pass" });
        }
        let rest = self.rest_of_line(statement);
        if self.starts_line(statement) && rest.trim().is_empty() {
            // With the line break before it, so that another edit can add a line after it.
            let above = &self.source[..line_start(statement)];
            let above = above.strip_suffix('\n').map_or(above, |text| text.trim_end_matches('\r'));
            return Edit::new(above.len()..statement.end() + rest.len(), "");
        }
        let spaces = rest.len() - rest.trim_start_matches([' ', '\t', ';']).len();
        Edit::new(statement.start()..statement.end() + spaces, "")
    }
}

/// `text` with every line after the first indented, except the empty ones.
fn indented(text: &str, newline: &str, indent: &str) -> String {
    let mut lines = text.split('\n');
    let first = lines.next().unwrap_or_default().to_owned();
    lines.fold(first, |all, line| all + newline + if line.is_empty() { "" } else { indent } + line)
}
