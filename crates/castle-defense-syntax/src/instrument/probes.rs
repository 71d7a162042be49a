//! Which calls each statement gets.

use index_vec::IndexVec;

use super::addresses;
use super::focus::Focus;
use super::place::{self, Calls};
use crate::edit::{Wrappings, applied};
use crate::form::{Form, Slot};
use crate::model::{Model, Node, Outline, Role, StatementId, VariableId};
use crate::text::filled;

/// A whole program in which every statement reports. Its lines are not the learner's.
pub fn traced(model: &Model, outline: &Outline) -> String {
    let text = Prober::new(model, outline).everywhere();
    (model.dialect.harness.program)(
        &text,
        outline.statements.len() + 1,
        outline.variables.len() + 1,
    )
}

pub(super) struct Prober<'m, 'a> {
    model: &'m Model<'a>,
    outline: &'m Outline,
    wrappings: Wrappings,
    /// What watches the globals, where that is done by their addresses.
    globals: String,
}

impl<'m, 'a> Prober<'m, 'a> {
    pub fn new(model: &'m Model<'a>, outline: &'m Outline) -> Self {
        let mut wrappings = Wrappings::default();
        if let Some([before, after]) = model.dialect.harness.main {
            let mains = model.functions.iter().filter(|(name, _)| *name == "main");
            for body in mains.filter_map(|(_, main)| main.get(Slot::Body)) {
                wrappings.wrap(body.span(), before, after);
            }
        }
        Self { model, outline, wrappings, globals: String::new() }
    }

    fn call(&self, name: &str, arguments: impl std::fmt::Display) -> String {
        format!("{}{name}({arguments})", self.model.dialect.harness.prefix)
    }

    fn heading(&self, id: StatementId) -> Vec<Node<'a>> {
        self.outline.statements[id].heading.iter().map(|&place| self.model.node(place)).collect()
    }

    /// The calls for the variables that statement `id` binds, by their numbers in the trace. With
    /// no `at`, a value is only held until the next scan.
    fn bindings(
        &mut self,
        id: StatementId,
        at: Option<usize>,
        number: impl Fn(VariableId) -> Option<usize>,
    ) -> Vec<String> {
        let (node, mut calls) = (self.model.node(self.outline.statements[id].node), Vec::new());
        for binding in self.model.bindings(node, &self.heading(id)) {
            let Some(variable) = number(binding.variable) else { continue };
            let (name, statement) = (binding.name.text(), at.unwrap_or(0));
            calls.extend(match (self.model.dialect.harness.watches_addresses, at) {
                (true, _) if binding.declaration.is_some() => {
                    self.globals
                        .extend(addresses::watch_global(node, statement, variable, binding));
                    addresses::watch_local(node, statement, variable, binding)
                }
                (true, at) => at.map(|at| self.call("set", format_args!("{at}, {variable}"))),
                (false, Some(at)) => {
                    Some(self.call("set", format_args!("{at}, {variable}, {name}")))
                }
                (false, None) => Some(self.call("hold", format_args!("{variable}, {name}"))),
            });
        }
        calls
    }

    pub fn everywhere(mut self) -> String {
        for (id, statement) in self.outline.statements.iter_enumerated() {
            let (node, at) = (self.model.node(statement.node), id.index());
            let mut calls = Calls { before: vec![self.call("at", at)], after: Vec::new() };
            calls.after.extend((statement.role == Role::Entry).then(|| self.call("at", at)));
            calls.after.extend(self.bindings(id, Some(at), |variable| Some(variable.index())));
            calls.after.extend(
                self.model.changes_contents(&self.heading(id)).then(|| self.call("scan", at)),
            );
            calls.after.extend((statement.role == Role::Loop).then(|| self.call("head", at)));
            // A program that ends itself may give the harness no chance later.
            calls.after.extend(statement.prints.then(|| self.call("flush", "")));
            if place::can_take_probes(node) {
                place::put(&mut self.wrappings, node, statement.role, &calls);
                self.wrap_test(node, at);
            }
        }
        self.finish()
    }

    /// Lets the harness see a test's outcome, and turn it.
    fn wrap_test(&mut self, statement: Node, at: usize) {
        let is_plain =
            |test: &Node| !test.is_truth() && !test.is([Form::Declaration, Form::Brackets]);
        let test = statement.condition().filter(|_| statement.is_if() || statement.is(Form::While));
        if let Some(test) = test.filter(is_plain) {
            let [before, after] = self.model.dialect.harness.test;
            self.wrappings.wrap(test.span(), filled(before, &[&at.to_string()]), after);
        }
    }

    /// The text with its steps counted, and with the variables of `focus` shown once a turn.
    pub fn at_turns(mut self, focus: Option<&Focus>) -> String {
        let (model, outline) = (self.model, self.outline);
        let turns: Vec<StatementId> =
            outline.matching(|it| Focus::is_marked(model.node(it.node))).collect();
        let outside = if turns.is_empty() { IndexVec::new() } else { outline.outside(&turns) };
        for (id, statement) in outline.statements.iter_enumerated() {
            let (node, mut calls) = (model.node(statement.node), Calls::default());
            let is_turns = turns.contains(&id);
            // By the time that its caller goes on, the variables of a deep call are gone.
            let ends_recursion = statement.role == Role::Return
                && statement.function.is_some_and(|it| {
                    turns.contains(&outline.functions[it].entry) && !statement.callees.contains(&it)
                });
            let is_chained =
                node.is(Form::Elif) || node.fills(Slot::Else) || node.is_in(Form::ElseClause);
            let leaves =
                is_turns || ends_recursion || outside.get(id) == Some(&true) && !is_chained;
            calls.before.extend(leaves.then(|| self.call("leave", "")));
            calls.after = self.bindings(id, None, |variable| focus?.number(outline, variable));
            calls.after.extend(is_turns.then(|| self.call("turn", "")));
            calls.after.extend(statement.prints.then(|| self.call("flush", "")));
            let counts_items = node.is(Form::ForEach) && model.dialect.harness.each.is_some();
            let is_step = matches!(statement.role, Role::Entry | Role::Loop) && !counts_items;
            calls.after.extend(is_step.then(|| self.call("step", "")));
            if place::can_take_probes(node) {
                place::put(&mut self.wrappings, node, statement.role, &calls);
            }
        }
        if let Some([before, after]) = model.dialect.harness.each {
            let loops = model.nodes().filter(|it| it.is([Form::ForEach, Form::ComprehensionLoop]));
            for items in loops.filter_map(|it| it.get(Slot::Value)) {
                self.wrappings.wrap(items.span(), before, after);
            }
        }
        self.finish()
    }

    fn finish(mut self) -> String {
        let source = self.model.source;
        if self.model.dialect.harness.watches_addresses {
            addresses::show_fields(&mut self.wrappings, self.model);
            let globals = format!("\nstatic void cd_globals(void) {{ {}}}\n", self.globals);
            self.wrappings.open(source.len(), globals);
        }
        applied(source, 0..source.len(), self.wrappings.into_edits())
    }
}
