//! The smallest piece of code around an edit that can be chosen while the program runs.

use crate::repair::Candidate;
use crate::repair::code::function_name;
use crate::repair::part::Part;
use crate::{Edit, Grammar};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Chosen by `?:`.
    Expression,
    /// Chosen by `if`.
    Statement,
    /// The value of a global in C, which `main` overwrites as it starts.
    Global,
}

pub struct Site<'a> {
    pub part: Part<'a>,
    pub form: Form,
    /// The candidate's edits here, cut to fit.
    pub edits: Vec<Edit>,
}

/// A candidate's sites, none inside another.
pub fn all<'a>(grammar: Grammar, root: Part<'a>, candidate: &Candidate) -> Option<Vec<Site<'a>>> {
    let found = candidate.edits.iter().map(|edit| find(grammar, root, edit));
    let found: Vec<(Part, Form)> = found.collect::<Option<_>>()?;
    let mut sites: Vec<Site> = Vec::new();
    for (edit, &(own, _)) in candidate.edits.iter().zip(&found) {
        let around = found.iter().filter(|(part, _)| part.contains(own));
        let &(part, form) = around.max_by_key(|(part, _)| part.span().len())?;
        let cut = |byte: usize| byte.clamp(part.start(), part.end());
        let edit = Edit::new(cut(edit.span.start)..cut(edit.span.end), edit.text.clone());
        match sites.iter_mut().find(|site| site.part == part) {
            Some(site) => site.edits.push(edit),
            None => sites.push(Site { part, form, edits: vec![edit] }),
        }
    }
    Some(sites)
}

fn find<'a>(grammar: Grammar, root: Part<'a>, edit: &Edit) -> Option<(Part<'a>, Form)> {
    // Removing a line takes its indentation and its ending, which belong to no statement.
    let old = root.source().get(edit.span.clone())?;
    let start = edit.span.end - old.trim_start().len();
    let end = start + old.trim().len();
    let (mut part, mut site) = (root, None);
    loop {
        site = form(grammar, root, part).map(|form| (part, form)).or(site);
        // A line added after `if (a) b;` is no part of `b;`.
        if start == part.end() && site.is_some_and(|(found, _)| found == part) {
            return site;
        }
        // New text between two statements that touch belongs to the second.
        match part
            .children()
            .into_iter()
            .rfind(|child| child.start() <= start && end <= child.end())
        {
            Some(child) => part = child,
            None => return site,
        }
    }
}

fn form(grammar: Grammar, root: Part, part: Part) -> Option<Form> {
    let is_c = matches!(grammar, Grammar::C | Grammar::Cpp);
    // `continue label` needs the label right on its loop.
    let is_step = part.is_statement() && !part.is_declaration() && !part.is_in("labeled_statement");
    if is_step || part.is_block() && !part.is("constructor_body") && !part.is_in("switch_statement")
    {
        return Some(Form::Statement);
    }
    // Java takes `while (true)` as a promise that only a jump ends the loop.
    let mut owners = part.ancestors().take(2).filter(|up| up.is_if() || up.is_loop());
    if owners.any(|owner| owner.condition() == Some(part)) && !part.is_truth() {
        return Some(Form::Expression);
    }
    let declarator = part.parent().filter(|up| up.is("init_declarator variable_declarator"))?;
    let (name, _) = declarator.assignment().filter(|&(_, value)| value == part)?;
    let declaration = declarator.parent()?;
    if !is_c {
        return Some(Form::Expression);
    }
    let has = |words| {
        declaration
            .children()
            .iter()
            .any(|child| crate::repair::part::is_among(child.text(), words))
    };
    if part.function().is_some() {
        return (!part.is_list() && !has("static constexpr")).then_some(Form::Expression);
    }
    let is_before_main = main(root).is_some_and(|main| part.end() < main.start());
    let can_change = name.is("array_declarator") || name.is_name() && !has("const constexpr");
    (declaration.parent() == Some(root)
        && is_before_main
        && can_change
        && !part.is("argument_list"))
    .then_some(Form::Global)
}

/// The body of `main`.
pub fn main(root: Part) -> Option<Part> {
    let mut functions =
        root.children().into_iter().filter(|&part| function_name(part) == Some("main"));
    functions.next()?.field("body")
}
