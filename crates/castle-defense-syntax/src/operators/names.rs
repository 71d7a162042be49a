//! One name for another.

use super::layout::Place;
use super::proposals::Proposals;
use crate::form::{Form, Slot};
use crate::model::{Model, Node, Variable};
use crate::text::is_among;

/// Whether the two are easily confused: `dx` and `dy`, `x` and `nx`, `i` and `j` of nested loops,
/// or two that one line declares.
pub fn are_neighbours(model: &Model, one: &Variable, other: &Variable) -> bool {
    let (a, b) = (one.name.to_lowercase(), other.name.to_lowercase());
    let differences = a.chars().zip(b.chars()).filter(|(a, b)| a != b).count();
    let is_alike = a.len() == b.len() && a.len() > 1 && differences == 1
        || a.ends_with(&b) && a.len() < b.len() + 6
        || b.ends_with(&a) && b.len() < a.len() + 6;
    let lines_apart = one.declared.line().abs_diff(other.declared.line());
    let are_sizes = model.sizes.contains(&one.name) && model.sizes.contains(&other.name);
    let are_counters = one.is_loop_variable() && other.is_loop_variable();
    let is_local = !one.is_global() || one.declared.loops().next().is_some();
    are_sizes || is_alike || lines_apart <= 1 && is_local || are_counters && lines_apart <= 3
}

fn is_assigned(name: Node) -> bool {
    name.parent().is_some_and(|up| {
        let is_read = up.is(Form::Pointer) || up.sides(">>").is_some_and(|(_, to)| to == name);
        let target = up.stepped().or(up.assignment().map(|(left, _)| left));
        is_read || up.is_pattern() || target == Some(name)
    })
}

/// Whether `variable` is in play at a place. Some languages keep the names of loops that have ended.
pub fn is_at_hand(variable: &Variable, at: Node) -> bool {
    let is_running = |name: &Node| name.loops().next().is_none_or(|around| around.contains(at));
    let is_bound = |name: &&Node| is_assigned(**name) || name.fills(Slot::Target);
    variable.name != "_"
        && (is_running(&variable.declared) || variable.uses.iter().filter(is_bound).any(is_running))
}

pub fn variable(model: &Model, out: &mut Proposals) {
    for old in model.variables.iter() {
        for &name in old.uses.iter().filter(|name| !name.is_in(Form::OuterNames)) {
            if name.fills(Slot::Size) {
                continue;
            }
            for new in model.visible(name).filter(|new| is_at_hand(new, name)) {
                let is_untyped_grid =
                    !model.is_typed() && old.shape.depth > 0 && new.shape.depth > 0;
                if !(old.shape.suits(new.shape) || is_untyped_grid)
                    || new.is_constant && is_assigned(name)
                {
                    continue;
                }
                let are_sizes =
                    [old, new].iter().all(|v| model.sizes.iter().take(2).any(|&s| s == v.name));
                // A variable that nothing reads was probably meant for somewhere.
                let is_idle = new.uses.iter().all(|&name| is_assigned(name));
                let is_near = new.uses.iter().any(|other| other.line().abs_diff(name.line()) <= 3);
                let rank = match () {
                    () if are_sizes => 1,
                    () if is_idle => 2,
                    () if !old.shape.suits(new.shape) => 6,
                    () if old.shape.depth > 1 || are_neighbours(model, old, new) => 3,
                    () if is_near || old.shape.depth > 0 => 5,
                    () => 6,
                };
                let is_odd = is_assigned(name)
                    && (old.is_loop_variable() || model.sizes.contains(&new.name));
                out.replace(rank + u8::from(is_odd), name, new.name);
            }
        }
    }
    // The same slip in a whole loop header: `for (j = 0; i < n; i++)`, or N for M all through it.
    for around in model.statements().filter(|node| node.is_loop()) {
        if let [rows, columns, ..] = model.sizes[..] {
            for (old, new) in [(rows, columns), (columns, rows)] {
                let uses = around.names().filter(|name| name.text() == old);
                let in_headers = uses.filter(|name| name.statement().is_some_and(Node::is_loop));
                out.add(3, in_headers.map(|name| name.becomes(new)));
            }
        }
    }
}

pub fn member(model: &Model, out: &mut Proposals) {
    let is_data = |node: &Node| node.member().is_some() && !node.fills(Slot::Callee);
    // Where pairs nest, only the two halves of an inner one are sure to have one type.
    let has_nested_pairs =
        ["pair<pair", ",pair<"].iter().any(|it| model.source.replace(' ', "").contains(it));
    let members: Vec<Node> =
        model.nodes().filter(is_data).filter_map(Node::member).map(|(_, name)| name).collect();
    // One field for another all through a statement, as in `y - other.y`.
    for old in model.variables.iter().filter(|variable| variable.is_field()) {
        for statement in model.statements().filter(|node| node.body().is_empty()) {
            let uses = statement.all().filter(|node| node.is_leaf() && node.text() == old.name);
            let uses: Vec<Node> = uses.collect();
            let fields = model.variables.iter().filter(|new| new.scope == old.scope);
            for new in fields.filter(|new| uses.len() > 1 && new.shape.suits(old.shape)) {
                out.add(2, uses.iter().map(|name| name.becomes(new.name)));
            }
        }
    }
    for &name in &members {
        if is_among(name.text(), "first second") {
            let pair = name.parent().and_then(Node::member).and_then(|(pair, _)| pair.member());
            if !has_nested_pairs
                || pair.is_some_and(|(_, half)| is_among(half.text(), "first second"))
            {
                out.replace(2, name, if name.text() == "first" { "second" } else { "first" });
            }
        } else if let Some(old) =
            model.variables.iter().find(|v| v.name == name.text() && v.is_field())
        {
            let fields = model.variables.iter().filter(|new| new.scope == old.scope);
            for new in fields.filter(|new| new.shape.suits(old.shape)) {
                out.replace(2, name, new.name);
            }
        } else if !model.is_typed() {
            members.iter().for_each(|other| out.replace(4, name, other.text()));
        }
    }
}

/// A number for another expression that the code nearby uses: `count` for `cell[2]`, or the `0` of
/// a loop's start for `start`.
pub fn value(model: &Model, out: &mut Proposals) {
    for node in model.nodes().filter(|&node| !is_assigned(node) && model.is_number(node)) {
        let Some(statement) = node.statement() else { continue };
        let is_start = statement.is_for() && node.number() == Some(0) && !node.is_in(Form::Block);
        if is_start || node.number().is_some() && node.parent().is_some_and(Node::is_list) {
            let is_local = |v: &&Variable| v.shape.is_number() && is_at_hand(v, node);
            for new in model.visible(statement).filter(is_local) {
                let rank = if new.uses.is_empty() { 1 } else { 6 - u8::from(is_start) };
                out.replace(rank, node, new.name);
                if is_start && !model.sizes.contains(&new.name) {
                    out.replace(rank, node, model.join(new.name, "+", "1"));
                }
            }
        }
        let Some(old) = model.variable(node).filter(|old| old.declared != node) else { continue };
        let is_piece = |other: &Node| {
            let is_fixed = other.subscript().is_some_and(|(_, index)| index.number().is_some());
            (is_fixed || other.member().is_some())
                && model.is_number(*other)
                && model.fits(*other, node)
        };
        let around = node.loops().last().unwrap_or(statement);
        for other in around.all().filter(is_piece) {
            out.replace(if old.uses.len() == 1 { 3 } else { 6 }, node, other.text());
        }
        if !node.fills(Slot::Size) {
            let is_start = node.parent().and_then(Node::assignment).is_some();
            let is_bound = statement.is_for() && model.sizes.contains(&old.name);
            out.replace(if is_start { 4 } else { 7 }, node, "0");
            out.replace(if is_bound { 5 } else { 7 }, node, if is_bound { "3" } else { "1" });
            if is_start {
                out.replace(4, node, "100");
            }
        }
    }
}

/// Where an assignment declares, a function must say that it means an outer variable.
pub fn global(model: &Model, out: &mut Proposals) {
    let Some([global, nonlocal]) = model.spelling().outer else { return };
    for &(_, function) in &model.functions {
        let Some(start) = Place::start_of(&function.body()) else { continue };
        let names: Vec<Node> = function
            .names()
            .filter(|name| name.is_leaf() && name.function() == Some(function))
            .collect();
        for &name in names.iter().filter(|&&name| is_assigned(name)) {
            let is_outer = |variable: &&Variable| {
                variable.name == name.text()
                    && variable.scope != function
                    && variable.scope.contains(function)
            };
            let outer =
                model.variables.iter().filter(is_outer).min_by_key(|it| it.scope.span().len());
            let first = names.iter().find(|other| other.text() == name.text()).unwrap_or(&name);
            let is_declared = first.is_in([Form::Parameters, Form::OuterNames]);
            if let Some(outer) = outer.filter(|_| !is_declared) {
                let word = if outer.is_global() { global } else { nonlocal };
                out.add(2, model.insert(start, &model.spell(word, &[name.text()])));
            }
        }
    }
}
