//! The smallest piece of code around an edit that can be chosen while the program runs.

use crate::edit::Edit;
use crate::form::Form;
use crate::model::{Model, Node};
use crate::operators::Candidate;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    /// By `?:`.
    Expression,
    /// By `if`.
    Statement,
    /// The value of a global that is fixed before the run, and that `main` overwrites as it starts.
    Global,
}

pub struct Site<'a> {
    pub node: Node<'a>,
    pub choice: Choice,
    /// The candidate's edits here, cut to fit.
    pub edits: Vec<Edit>,
}

/// A candidate's sites, none inside another.
pub fn all<'a>(model: &Model<'a>, candidate: &Candidate) -> Option<Vec<Site<'a>>> {
    let found: Vec<(Node, Choice)> =
        candidate.edits.iter().map(|edit| find(model, edit)).collect::<Option<_>>()?;
    let mut sites: Vec<Site> = Vec::new();
    for (edit, &(own, _)) in candidate.edits.iter().zip(&found) {
        let around = found.iter().filter(|(node, _)| node.contains(own));
        let &(node, choice) = around.min_by_key(|(node, _)| node.place)?;
        let cut = |byte: usize| byte.clamp(node.start(), node.end());
        let edit = Edit::new(cut(edit.span.start)..cut(edit.span.end), edit.text.clone());
        match sites.iter_mut().find(|site| site.node == node) {
            Some(site) => site.edits.push(edit),
            None => sites.push(Site { node, choice, edits: vec![edit] }),
        }
    }
    Some(sites)
}

fn find<'a>(model: &Model<'a>, edit: &Edit) -> Option<(Node<'a>, Choice)> {
    // Removing a line takes its indentation and its ending, which belong to no statement.
    let old = model.source.get(edit.span.clone())?;
    let start = edit.span.end - old.trim_start().len();
    let end = start + old.trim().len();
    let (mut node, mut site) = (model.root, None);
    loop {
        site = choice(model, node).map(|choice| (node, choice)).or(site);
        // A line added after `if (a) b;` is no part of `b;`.
        if start == node.end() && site.is_some_and(|(found, _)| found == node) {
            return site;
        }
        // New text between two statements that touch belongs to the second.
        match node.children().into_iter().rfind(|it| it.start() <= start && end <= it.end()) {
            Some(child) => node = child,
            None => return site,
        }
    }
}

fn choice(model: &Model, node: Node) -> Option<Choice> {
    // `continue label` needs the label right on its loop.
    let is_step = node.is_statement() && !node.is_declaration() && !node.is_in(Form::Labelled);
    if is_step || node.is(Form::Block) && !node.is_in(Form::Switch) {
        return Some(Choice::Statement);
    }
    // Java takes `while (true)` as a promise that only a jump ends the loop.
    let mut owners = node.ancestors().take(2).filter(|up| up.is_if() || up.is_loop());
    if owners.any(|owner| owner.condition() == Some(node)) && !node.is_truth() {
        return Some(Choice::Expression);
    }
    let declarator = node.parent().filter(|up| up.is(Form::Declarator))?;
    let (name, _) = declarator.assignment().filter(|&(_, value)| value == node)?;
    let declaration = declarator.parent()?;
    if !model.dialect.rules.has_value_semantics {
        return Some(Choice::Expression);
    }
    if node.function().is_some() {
        return (!node.is_list() && !declaration.has_word("static constexpr"))
            .then_some(Choice::Expression);
    }
    let is_before_main = model.function("main").is_some_and(|main| node.end() < main.start());
    let can_change = name.is(Form::ArrayDeclarator)
        || name.is_name() && !declaration.has_word(model.dialect.rules.constant);
    let is_global = declaration.parent() == Some(model.root) && !node.is(Form::Arguments);
    (is_global && is_before_main && can_change).then_some(Choice::Global)
}
