//! New code, in the dialect's spelling and the learner's style.

use crate::dialect::Spelling;
use crate::form::Form;
use crate::model::{Item, Model, Node, Shape};
use crate::text::filled;

impl Model<'_> {
    pub(super) fn spelling(&self) -> &'static Spelling {
        &self.dialect.spelling
    }

    /// One of the dialect's templates, filled in.
    pub(super) fn spell(&self, template: &str, pieces: &[&str]) -> String {
        filled(&(self.spelling().shortened)(template.to_owned(), self.source), pieces)
    }

    pub(super) fn join(&self, left: &str, operator: &str, right: &str) -> String {
        let gap = self.style.gap;
        format!("{left}{gap}{operator}{gap}{right}")
    }

    pub(super) fn and(&self, left: &str, right: &str) -> String {
        format!("{left} {} {right}", self.spelling().and)
    }

    pub(super) fn or(&self, left: &str, right: &str) -> String {
        format!("{left} {} {right}", self.spelling().or)
    }

    pub(super) fn not(&self, operand: &str) -> String {
        format!("{}{operand}", self.spelling().not)
    }

    pub(super) fn equal(&self, left: &str, right: &str) -> String {
        self.join(left, self.spelling().equal, right)
    }

    pub(super) fn unequal(&self, left: &str, right: &str) -> String {
        self.join(left, self.spelling().unequal, right)
    }

    /// The values "yes" and "no" for something of this shape.
    pub(super) fn yes_and_no(&self, shape: Option<Shape>) -> [&'static str; 2] {
        let is_truth = shape.is_some_and(|shape| shape.item == Item::Truth);
        if is_truth { self.spelling().truths } else { ["1", "0"] }
    }

    pub(super) fn statement(&self, text: &str) -> String {
        format!("{text}{}", if self.dialect.rules.has_braces { ";" } else { "" })
    }

    pub(super) fn assign(&self, left: &str, right: &str) -> String {
        self.statement(&self.join(left, "=", right))
    }

    /// Declares a number that starts at 0.
    pub(super) fn counter(&self, name: &str) -> String {
        format!("{}{}", self.spelling().number_type, self.assign(name, "0"))
    }

    /// Adds or subtracts one, as `sign` says.
    pub(super) fn step(&self, name: &str, sign: char) -> String {
        self.statement(&match self.spelling().has_increment {
            true => format!("{name}{sign}{sign}"),
            false => self.join(name, &format!("{sign}="), "1"),
        })
    }

    /// An `if` or a loop.
    pub(super) fn compound(&self, keyword: &str, header: &str, body: &str) -> String {
        let gap = self.style.keyword_gap;
        let is_jump = ["continue", "break", "return"].iter().any(|word| body.starts_with(word));
        match self.dialect.rules.has_braces {
            false => format!("{keyword} {header}:\n{}", self.nested(body)),
            true if is_jump => format!("{keyword}{gap}({header}) {body}"),
            true => format!("{keyword}{gap}({header}) {{\n{}\n}}", self.nested(body)),
        }
    }

    pub(super) fn abs(&self, value: &str) -> String {
        self.spell(self.spelling().abs, &[value])
    }

    /// A statement that raises `best` to `value`, if that is more.
    pub(super) fn keep_best(&self, best: &str, value: &str) -> String {
        match self.spelling().max {
            Some(max) => self.assign(best, &self.spell(max, &[best, value])),
            None => self.compound("if", &self.join(value, ">", best), &self.assign(best, value)),
        }
    }

    /// A copy of a grid that shares no row with it, where an expression can make one.
    pub(super) fn deep_copy(&self, grid: &str) -> Option<String> {
        self.spelling().deep_copy.map(|copy| self.spell(copy, &[grid]))
    }

    /// A node's text, in brackets if an operator beside it would otherwise split it.
    pub(super) fn bracketed(&self, node: Node, looser: &str) -> String {
        let is_loose = node.sides(looser).is_some() || node.is(Form::Choice);
        if is_loose { format!("({})", node.text()) } else { node.text().to_owned() }
    }
}
