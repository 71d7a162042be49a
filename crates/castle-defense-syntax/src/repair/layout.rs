//! Adds and removes lines with the learner's indentation, braces and line endings.
//!
//! New code is written with `\n` and no outer indentation, and gets both when it is placed.

use super::code::Code;
use super::part::Part;
use crate::Edit;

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
    pub fn of(source: &'a str, statements: &[Part<'a>], parts: &[Part<'a>]) -> Self {
        let unit = statements.iter().find_map(|&outer| {
            let inner = indent(source, *outer.body().first()?);
            inner.strip_prefix(indent(source, outer)).filter(|unit| !unit.is_empty())
        });
        let operations = parts.iter().filter_map(|part| part.operation());
        let (tight, loose): (Vec<_>, Vec<_>) = operations.partition(|o| o.0.end() == o.1.start());
        let count = |text| source.matches(text).count();
        Self {
            newline: if 2 * count("\r\n") > count("\n") { "\r\n" } else { "\n" },
            unit: unit.unwrap_or("    "),
            gap: if tight.len() > loose.len() { "" } else { " " },
            keyword_gap: if count("if(") > count("if (") { "" } else { " " },
        }
    }
}

fn line_start(source: &str, byte: usize) -> usize {
    source[..byte].rfind('\n').map_or(0, |at| at + 1)
}

fn indent<'a>(source: &'a str, part: Part) -> &'a str {
    let line = &source[line_start(source, part.start())..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// A gap between statements.
#[derive(Clone, Copy)]
pub enum Place<'a> {
    Before(Part<'a>),
    After(Part<'a>),
}

impl<'a> Place<'a> {
    pub fn neighbour(self) -> Part<'a> {
        let (Self::Before(statement) | Self::After(statement)) = self;
        statement
    }

    /// The last place that a block's statements reach.
    pub fn end_of(statements: &[Part<'a>]) -> Option<Self> {
        statements
            .last()
            .map(|&last| if last.is_jump() { Self::Before(last) } else { Self::After(last) })
    }

    pub fn start_of(statements: &[Part<'a>]) -> Option<Self> {
        statements.first().copied().map(Self::Before)
    }
}

impl Code<'_> {
    fn starts_line(&self, part: Part) -> bool {
        line_start(self.source, part.start()) + indent(self.source, part).len() == part.start()
    }

    /// What follows a part on its last line.
    fn rest_of_line(&self, part: Part) -> &str {
        self.source[part.end()..].split(['\r', '\n']).next().unwrap_or_default()
    }

    /// A statement's text, ready to be placed elsewhere.
    pub fn lifted(&self, part: Part) -> String {
        self.lifted_run(part, part)
    }

    /// `text`, one level deeper.
    pub fn nested(&self, text: &str) -> String {
        format!("{}{}", self.style.unit, indented(text, "\n", self.style.unit))
    }

    fn placed(&self, text: &str, beside: Part) -> String {
        indented(text, self.style.newline, indent(self.source, beside))
    }

    pub fn insert(&self, place: Place, text: &str) -> Vec<Edit> {
        match place {
            Place::Before(statement) => self.surround(statement, text, ""),
            Place::After(statement) => self.surround(statement, "", text),
        }
    }

    /// Puts code before and after a statement, and leaves the statement open to other edits.
    pub fn surround(&self, statement: Part, before: &str, after: &str) -> Vec<Edit> {
        let Some(parent) = statement.parent() else { return Vec::new() };
        if parent.is("labeled_statement") {
            return self.surround(parent, before, after);
        }
        let has_own_line = self.starts_line(statement);
        let line_break = match (has_own_line, self.is_python()) {
            (true, _) => format!("{}{}", self.style.newline, indent(self.source, statement)),
            (false, true) => "; ".to_owned(),
            (false, false) => " ".to_owned(),
        };
        let rest = self.rest_of_line(statement);
        let comment = if self.is_python() { "#" } else { "//" };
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
            let header = parent.pieces().into_iter().take_while(|&piece| piece != statement).last();
            let gap = header.map_or(start, Part::end)..start;
            start = if self.source[gap.clone()].trim().is_empty() { gap.start } else { start };
            opening = format!(" {{{line_break}{opening}");
            closing += &if has_own_line { self.placed("\n}", parent) } else { " }".to_owned() };
        }
        let edits = [Edit::new(start..statement.start(), opening), Edit::new(end..end, closing)];
        edits.into_iter().filter(|edit| !edit.text.is_empty()).collect()
    }

    /// Puts one statement, or in a block several, in place of a run of statements.
    pub fn rewrite(&self, first: Part, last: Part, text: &str) -> Edit {
        Edit::new(first.start()..last.end(), self.placed(text, first))
    }

    pub fn lifted_run(&self, first: Part, last: Part) -> String {
        let outer = indent(self.source, first);
        let lines = self.source[first.start()..last.end()].lines();
        lines.map(|line| line.strip_prefix(outer).unwrap_or(line)).collect::<Vec<_>>().join("\n")
    }

    pub fn remove(&self, statement: Part) -> Edit {
        let is_needed = self.is_python() || !statement.parent().is_some_and(Part::is_block);
        if is_needed && statement.siblings().len() == 1 {
            return statement.becomes(if self.is_python() { "pass" } else { "{}" });
        }
        let rest = self.rest_of_line(statement);
        if self.starts_line(statement) && rest.trim().is_empty() {
            // With the line break before it, so that another edit can add a line after it.
            let above = &self.source[..line_start(self.source, statement.start())];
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
