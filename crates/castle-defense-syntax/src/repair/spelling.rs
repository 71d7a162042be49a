//! How each language spells the few things that the operators write.

use super::code::Code;
use super::kind::{Item, Kind};
use super::part::Part;
use crate::Grammar;

impl Code<'_> {
    /// The one of these that suits the language: Python, C and C++, Java, JavaScript.
    pub fn pick<T>(&self, [python, c, java, javascript]: [T; 4]) -> T {
        match self.grammar {
            Grammar::Python => python,
            Grammar::C | Grammar::Cpp => c,
            Grammar::Java => java,
            _ => javascript,
        }
    }

    pub fn join(&self, left: &str, operator: &str, right: &str) -> String {
        let gap = self.style.gap;
        format!("{left}{gap}{operator}{gap}{right}")
    }

    pub fn and(&self, left: &str, right: &str) -> String {
        format!("{left} {} {right}", if self.is_python() { "and" } else { "&&" })
    }

    pub fn or(&self, left: &str, right: &str) -> String {
        format!("{left} {} {right}", if self.is_python() { "or" } else { "||" })
    }

    pub fn not(&self, operand: &str) -> String {
        format!("{}{operand}", if self.is_python() { "not " } else { "!" })
    }

    pub fn equal(&self, left: &str, right: &str) -> String {
        self.join(left, if self.grammar == Grammar::Javascript { "===" } else { "==" }, right)
    }

    pub fn unequal(&self, left: &str, right: &str) -> String {
        self.join(left, if self.grammar == Grammar::Javascript { "!==" } else { "!=" }, right)
    }

    /// The values "yes" and "no" for something of this kind.
    pub fn yes_and_no(&self, kind: Option<Kind>) -> [&'static str; 2] {
        match kind.is_some_and(|kind| kind.item == Item::Truth) {
            true if self.is_python() => ["True", "False"],
            true => ["true", "false"],
            false => ["1", "0"],
        }
    }

    pub fn statement(&self, text: &str) -> String {
        format!("{text}{}", if self.is_python() { "" } else { ";" })
    }

    pub fn assign(&self, left: &str, right: &str) -> String {
        self.statement(&self.join(left, "=", right))
    }

    /// Adds or subtracts one, as `sign` says.
    pub fn step(&self, name: &str, sign: char) -> String {
        match self.is_python() {
            true => self.join(name, &format!("{sign}="), "1"),
            false => format!("{name}{sign}{sign};"),
        }
    }

    /// An `if` or a loop.
    pub fn compound(&self, keyword: &str, header: &str, body: &str) -> String {
        let gap = self.style.keyword_gap;
        let is_jump = ["continue", "break", "return"].iter().any(|word| body.starts_with(word));
        match self.is_python() {
            true => format!("{keyword} {header}:\n{}", self.nested(body)),
            false if is_jump => format!("{keyword}{gap}({header}) {body}"),
            false => format!("{keyword}{gap}({header}) {{\n{}\n}}", self.nested(body)),
        }
    }

    /// A call of `abs`, `max` or the like.
    pub fn math(&self, function: &str, arguments: &str) -> String {
        let has_std = self.grammar == Grammar::Cpp && !self.source.contains("using namespace std");
        let prefix = self.pick(["", if has_std { "std::" } else { "" }, "Math.", "Math."]);
        format!("{prefix}{function}({arguments})")
    }

    /// A name from `java.util`, in full unless it is imported.
    pub fn java_util(&self, class: &str) -> String {
        let is_imported = |name| self.source.contains(&format!("import java.util.{name};"));
        let prefix = if is_imported("*") || is_imported(class) { "" } else { "java.util." };
        format!("{prefix}{class}")
    }

    /// A copy of a grid that shares no row with it, where an expression can make one.
    pub fn deep_copy(&self, grid: &str) -> Option<String> {
        let arrays = self.java_util("Arrays");
        self.pick([
            Some(format!("[row[:] for row in {grid}]")),
            None,
            Some(format!("{arrays}.stream({grid}).map(int[]::clone).toArray(int[][]::new)")),
            Some(format!("{grid}.map((row) => [...row])")),
        ])
    }

    /// A part's text, in brackets if an operator beside it would otherwise split it.
    pub fn bracketed(&self, part: Part, looser: &str) -> String {
        let is_loose =
            part.sides(looser).is_some() || part.is("conditional_expression ternary_expression");
        if is_loose { format!("({})", part.text()) } else { part.text().to_owned() }
    }
}
