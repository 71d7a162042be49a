//! Whole statements, removed or moved.

use super::layout::Place;
use super::proposals::Proposals;
use crate::edit::Edit;
use crate::form::{Form, Slot};
use crate::model::{Model, Node};

/// Whether the program can do without it, as far as a compiler cares.
fn is_optional(model: &Model, statement: Node) -> bool {
    let is_result = |node: Node| node.is(Form::Return) && node.first().is_some();
    let is_result = is_result(statement)
        || statement.later_siblings().is_empty()
            && statement.is_if()
            && statement.get(Slot::Else).is_some_and(|other| other.all().any(is_result));
    let declares = statement.is_declaration() && statement.loops().next().is_none();
    let is_docstring = statement.text().starts_with(['"', '\'']);
    !(declares || is_docstring || is_result && model.is_typed())
}

fn is_short(statement: Node) -> bool {
    statement.text().lines().count() <= 6
}

pub fn remove(model: &Model, out: &mut Proposals) {
    for statement in model.statements().filter(|&node| is_short(node) && !node.is_loop()) {
        if statement.is_declaration() {
            // A local that hides an outer variable: `int count = 0` for `count = 0`.
            let hides = |name: Node| {
                model
                    .variables
                    .iter()
                    .any(|outer| outer.name == name.text() && outer.is_visible(statement))
            };
            if let [.., declarator] = statement.children()[..]
                && declarator
                    .assignment()
                    .is_some_and(|(name, value)| hides(name) && !value.is_list())
            {
                out.replace(2, statement, model.statement(declarator.text()));
            }
        } else if is_optional(model, statement) && !statement.fills(Slot::Else) {
            // Taking work away can hide a fault elsewhere, so other edits go first. That is likeliest
            // of an early exit, which is never needed and may rest on a faulty count.
            let rank = match () {
                () if statement.all().any(|node| node.is([Form::Break, Form::Continue])) => 5,
                () if statement.is_jump() => 3,
                () => 4,
            };
            out.add(rank, [model.remove(statement)]);
        }
    }
}

pub fn swap(model: &Model, out: &mut Proposals) {
    for one in model.statements().filter(|&node| is_in_round(node)) {
        let later = one.later_siblings();
        for (gap, &other) in later.iter().enumerate().take(4) {
            if other.is_jump() || model.is_typed() && !model.fits(other, one) {
                break;
            }
            let rank = if gap == 0 { 4 } else { 5 };
            if gap == 0 || is_short(other) {
                out.add(rank, moved(model, other, Place::Before(one)));
            }
            if gap > 0 && is_short(one) && !one.is_declaration() {
                out.add(rank, moved(model, one, Place::After(other)));
            }
        }
    }
}

fn is_in_round(statement: Node) -> bool {
    statement.loops().next().is_some() || statement.function().is_some()
}

fn moved(model: &Model, statement: Node, to: Place) -> Vec<Edit> {
    let mut edits = model.insert(to, &model.lifted(statement));
    edits.push(model.remove(statement));
    edits
}

/// Moves a statement across the edge of a loop or an `if`, in or out.
pub fn shift(model: &Model, out: &mut Proposals) {
    for statement in
        model.statements().filter(|&node| is_optional(model, node) || node.is_declaration())
    {
        if !is_short(statement) || !statement.parent().is_some_and(Node::is_block) {
            continue;
        }
        let mut places = Vec::new();
        let owners = statement.ancestors().take_while(|up| !up.is_function());
        let owners = owners.filter(|up| up.is_statement() && !up.fills(Slot::Else));
        let siblings = statement.siblings();
        let is_edge = siblings.first() == Some(&statement) || siblings.last() == Some(&statement);
        for (level, owner) in owners.take(2).enumerate() {
            let rank = 3 + level as u8 + u8::from(!is_edge);
            places.extend([(rank, Place::Before(owner)), (rank, Place::After(owner))]);
        }
        let at = siblings.iter().position(|&one| one == statement).unwrap_or_default();
        // Into the end of what is above it, as when a line is indented too little.
        let mut above = at.checked_sub(1).map(|before| siblings[before]);
        for rank in 3..6 {
            let body = above.map_or_else(Vec::new, last_branch);
            places.extend(Place::end_of(&body).map(|place| (rank, place)));
            above = body.last().copied();
        }
        // Into the start of the loops below it, as when something is set up once for all rounds.
        let target = statement.names().next().and_then(|name| model.variable(name));
        for (gap, &below) in siblings[at + 1..].iter().enumerate() {
            for inner in below.all().filter(|inner| inner.is_loop() || inner.is_if()) {
                let is_next = gap == 0 && inner == below;
                let is_used = inner.is_loop() && target.is_some_and(|v| model.reaches(inner, v));
                if is_next || is_used && !statement.is_loop() {
                    places.extend(Place::start_of(&inner.body()).map(|place| (3, place)));
                }
            }
        }
        for (rank, place) in places {
            if can_move(model, statement, place) {
                out.add(rank, moved(model, statement, place));
            }
        }
    }
}

/// The statements that end a loop or an `if`, which may be those of its `else`.
fn last_branch(statement: Node) -> Vec<Node> {
    let other = statement.children().into_iter().rfind(|_| statement.get(Slot::Else).is_some());
    match other {
        Some(other) if other.is(Form::ElseClause) => {
            other.children().last().map_or_else(Vec::new, |b| b.statements())
        }
        Some(other) if other.is_block() => other.statements(),
        other => other.unwrap_or(statement).body(),
    }
}

/// Whether it would still compile there.
fn can_move(model: &Model, statement: Node, to: Place) -> bool {
    let neighbour = to.neighbour();
    let is_last = matches!(to, Place::After(_)) && neighbour.later_siblings().is_empty();
    let needs_loop = statement.all().any(|node| node.is([Form::Break, Form::Continue]));
    if statement.is_jump() && !is_last
        || needs_loop && !statement.is_loop() && neighbour.loops().next().is_none()
    {
        return false;
    }
    let keeps_uses = |block: Node| {
        let mut declared = model.variables.iter().filter(|v| statement.contains(v.declared));
        matches!(to, Place::Before(_))
            && declared.all(|v| v.uses.iter().all(|&name| block.contains(name)))
    };
    let mut declared =
        model.variables.iter().filter(|variable| statement.contains(variable.declared));
    let is_taken = |name| {
        let mut others =
            model.variables.iter().filter(|v| v.name == name && !statement.contains(v.declared));
        let is_below = |other: Node| {
            statement.is_declaration() && neighbour.parent().is_some_and(|up| up.contains(other))
        };
        others.any(|other| other.is_visible(neighbour) || is_below(other.declared))
    };
    model.dialect.rules.assignment_declares
        || model.fits(statement, neighbour)
            && !declared.any(|variable| model.dialect.rules.checks_flow && is_taken(variable.name))
            && (!statement.is_declaration() || neighbour.parent().is_some_and(keeps_uses))
}
