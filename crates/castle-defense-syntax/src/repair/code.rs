//! A program as the operators see it.

use super::kind::{Item, Kind};
use super::layout::Style;
use super::part::{Part, Parts};
use super::variable::{self, Variable};
use crate::Grammar;

pub struct Code<'a> {
    pub grammar: Grammar,
    pub source: &'a str,
    pub root: Part<'a>,
    pub style: Style<'a>,
    pub variables: Vec<Variable<'a>>,
    pub statements: Vec<Part<'a>>,
    /// Each named function, with its name.
    pub functions: Vec<(&'a str, Part<'a>)>,
    /// The names of N, M and D, as far as they can be told.
    pub sizes: Vec<&'a str>,
    parts: Vec<Part<'a>>,
}

impl<'a> Code<'a> {
    pub fn new(file: &'a Parts<'a>) -> Self {
        let (syntax, root) = (file.syntax, file.root());
        let parts: Vec<Part> = root.all().collect();
        let statements: Vec<Part> = parts.iter().copied().filter(|p| p.is_statement()).collect();
        let functions = parts.iter().filter_map(|&part| Some((function_name(part)?, part)));
        let variables = variable::find(root);
        Self {
            grammar: syntax.grammar,
            source: syntax.source,
            root,
            style: Style::of(syntax.source, &statements, &parts),
            functions: functions.collect(),
            sizes: sizes(&statements, &variables),
            variables,
            statements,
            parts,
        }
    }

    pub fn parts(&self) -> impl Iterator<Item = Part<'a>> {
        self.parts.iter().copied()
    }

    pub fn statements(&self) -> impl Iterator<Item = Part<'a>> {
        self.statements.iter().copied()
    }

    pub fn is_python(&self) -> bool {
        self.grammar == Grammar::Python
    }

    pub fn is_java(&self) -> bool {
        self.grammar == Grammar::Java
    }

    pub fn is_typed(&self) -> bool {
        !matches!(self.grammar, Grammar::Python | Grammar::Javascript)
    }

    pub fn variable_at(&self, name: &str, at: Part) -> Option<&Variable<'a>> {
        variable::resolve(&self.variables, name, at).map(|place| &self.variables[place])
    }

    pub fn variable(&self, name: Part) -> Option<&Variable<'a>> {
        name.is_name().then(|| self.variable_at(name.text(), name))?
    }

    /// The variables that can be named at a place.
    pub fn visible(&self, at: Part<'a>) -> impl Iterator<Item = &Variable<'a>> {
        self.variables.iter().filter(move |variable| {
            variable.is_visible(at)
                && self.variable_at(variable.name, at).is_some_and(|v| std::ptr::eq(v, *variable))
        })
    }

    /// Whether every variable of `part` means the same at another place.
    pub fn fits(&self, part: Part, at: Part) -> bool {
        part.names().filter_map(|name| self.variable(name)).all(|variable| {
            let there = self.variable_at(variable.name, at);
            part.contains(variable.declared)
                || there.is_some_and(|other| std::ptr::eq(other, variable))
        })
    }

    /// N, M and D, those that can be named at a place.
    pub fn sizes_at(&self, at: Part<'a>) -> impl Iterator<Item = &'a str> {
        self.sizes.iter().copied().filter(move |name| self.variable_at(name, at).is_some())
    }

    /// The rough type of a variable, or of subscripts and members of one.
    pub fn kind(&self, part: Part) -> Option<Kind<'a>> {
        if let Some((_, name)) = part.member() {
            return self.variables.iter().find(|v| v.name == name.text()).map(|field| field.kind);
        }
        let Some((base, _)) = part.subscript() else { return Some(self.variable(part)?.kind) };
        let kind = self.kind(base)?;
        Some(Kind { depth: kind.depth.checked_sub(1)?, ..kind })
    }

    /// Whether arithmetic on it will probably compile and run.
    pub fn is_number(&self, part: Part) -> bool {
        let part = part.bare();
        if let Some((left, right)) = part.sides("+ - * / // % <<") {
            return self.is_number(left)
                || left.call().is_some_and(|call| !call.is("begin end")) && self.is_number(right);
        }
        if let Some(negated) = part.operand("-").filter(|_| part.number().is_none()) {
            return self.is_number(negated);
        }
        if let Some(call) = part.call() {
            return call.is("abs len size min max");
        }
        if part.is_field("function") {
            return false;
        }
        if let Some((pair, name)) = part.member().filter(|_| self.kind(part).is_none()) {
            let is_flat = |kind: Kind| kind.written.matches("pair").count() < 2;
            return name.text() == "length"
                || matches!(name.text(), "first" | "second")
                    && self.kind(pair).is_some_and(is_flat)
                || !self.is_typed();
        }
        part.number().is_some() || self.kind(part).is_some_and(Kind::is_number)
    }

    pub fn is_truth(&self, part: Part) -> bool {
        part.is_truth() || self.kind(part).is_some_and(|k| k.depth == 0 && k.item == Item::Truth)
    }

    /// Whether running `part` may use a variable, there or in the functions that it calls.
    pub fn reaches(&self, part: Part<'a>, variable: &Variable) -> bool {
        let (mut seen, mut done) = (vec![part], 0);
        while let Some(&next) = seen.get(done) {
            if variable.uses.iter().any(|&name| next.contains(name)) {
                return true;
            }
            for call in next.all().filter_map(Part::call) {
                let called = self.functions.iter().find(|(name, _)| *name == call.name.text());
                seen.extend(called.map(|&(_, function)| function).filter(|f| !seen.contains(f)));
            }
            done += 1;
        }
        false
    }

    /// A name that the program does not use.
    pub fn fresh(&self, wanted: &str) -> String {
        let numbered = (2..).map(|number| format!("{wanted}{number}"));
        let mut all = std::iter::once(wanted.to_owned()).chain(numbered);
        all.find(|name| !self.root.mentions(name)).unwrap_or_default()
    }
}

pub fn function_name(function: Part<'_>) -> Option<&str> {
    let named = match function.is_function() {
        true => function.field("name").or_else(|| function.field("declarator")?.names().next()),
        false => return None,
    };
    let assigned = || function.parent()?.assignment().map(|(name, _)| name);
    named.or_else(assigned).map(Part::text)
}

/// The first three numbers that the program reads.
fn sizes<'a>(statements: &[Part<'a>], variables: &[Variable<'a>]) -> Vec<&'a str> {
    let readers = ["cin", "scanf", "parseInt", "nextInt", "readInt", "split"];
    let reads = statements.iter().filter(|statement| {
        statement.body().is_empty() && readers.iter().any(|word| statement.text().contains(word))
    });
    let is_number = |name: &&str| variables.iter().any(|v| v.name == *name && v.kind.is_number());
    // A function that reads the rows may stand above the line that reads their number.
    let mut reads: Vec<&Part> = reads.collect();
    reads.sort_by_key(|read| read.loops().count() + usize::from(read.text().contains("for ")));
    let mut names: Vec<&str> = Vec::new();
    for name in reads.into_iter().flat_map(|read| read.names()).map(Part::text).filter(is_number) {
        if names.len() < 3 && !names.contains(&name) {
            names.push(name);
        }
    }
    names
}
