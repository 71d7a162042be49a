//! One name for another.

use crate::repair::Proposals;
use crate::repair::code::Code;
use crate::repair::layout::Place;
use crate::repair::part::{Part, is_among};
use crate::repair::variable::Variable;

/// Whether the two are easily confused: `dx` and `dy`, `x` and `nx`, `i` and `j` of nested loops,
/// or two that one line declares.
pub fn are_neighbours(code: &Code, one: &Variable, other: &Variable) -> bool {
    let (a, b) = (one.name.to_lowercase(), other.name.to_lowercase());
    let differences = a.chars().zip(b.chars()).filter(|(a, b)| a != b).count();
    let is_alike = a.len() == b.len() && a.len() > 1 && differences == 1
        || a.ends_with(&b) && a.len() < b.len() + 6
        || b.ends_with(&a) && b.len() < a.len() + 6;
    let lines_apart = one.declared.line().abs_diff(other.declared.line());
    let are_sizes = code.sizes.contains(&one.name) && code.sizes.contains(&other.name);
    let are_counters = one.is_loop_variable() && other.is_loop_variable();
    let is_local = !one.is_global() || one.declared.loops().next().is_some();
    are_sizes || is_alike || lines_apart <= 1 && is_local || are_counters && lines_apart <= 3
}

fn is_assigned(name: Part) -> bool {
    name.parent().is_some_and(|up| {
        let is_read =
            up.is("pointer_expression") || up.sides(">>").is_some_and(|(_, to)| to == name);
        let target = up.stepped().or(up.assignment().map(|(left, _)| left));
        is_read || up.is_pattern() || target == Some(name)
    })
}

/// Whether `variable` is in play at a place. Python keeps the names of loops that have ended.
pub fn is_at_hand(variable: &Variable, at: Part) -> bool {
    let is_running = |name: &Part| name.loops().next().is_none_or(|around| around.contains(at));
    let is_bound = |name: &&Part| is_assigned(**name) || name.is_field("left");
    variable.name != "_"
        && (is_running(&variable.declared) || variable.uses.iter().filter(is_bound).any(is_running))
}

pub fn variable(code: &Code, out: &mut Proposals) {
    for old in &code.variables {
        for &name in old.uses.iter().filter(|name| !name.is_in("global_statement")) {
            if name.is_field("size") {
                continue;
            }
            for new in code.visible(name).filter(|new| is_at_hand(new, name)) {
                let is_untyped_grid = !code.is_typed() && old.kind.depth > 0 && new.kind.depth > 0;
                if !(old.kind.suits(new.kind) || is_untyped_grid)
                    || new.is_constant && is_assigned(name)
                {
                    continue;
                }
                let are_sizes =
                    [old, new].iter().all(|v| code.sizes.iter().take(2).any(|&s| s == v.name));
                // A variable that nothing reads was probably meant for somewhere.
                let is_idle = new.uses.iter().all(|&name| is_assigned(name));
                let is_near = new.uses.iter().any(|other| other.line().abs_diff(name.line()) <= 3);
                let rank = match () {
                    () if are_sizes => 1,
                    () if is_idle => 2,
                    () if !old.kind.suits(new.kind) => 6,
                    () if old.kind.depth > 1 || are_neighbours(code, old, new) => 3,
                    () if is_near || old.kind.depth > 0 => 5,
                    () => 6,
                };
                let is_odd =
                    is_assigned(name) && (old.is_loop_variable() || code.sizes.contains(&new.name));
                out.replace(rank + u8::from(is_odd), name, new.name);
            }
        }
    }
    // The same slip in a whole loop header: `for (j = 0; i < n; i++)`, or N for M all through it.
    for around in code.statements().filter(|part| part.is_loop()) {
        if let [rows, columns, ..] = code.sizes[..] {
            for (old, new) in [(rows, columns), (columns, rows)] {
                let uses = around.names().filter(|name| name.text() == old);
                let in_headers = uses.filter(|name| name.statement().is_some_and(Part::is_loop));
                out.add(3, in_headers.map(|name| name.becomes(new)));
            }
        }
    }
}

pub fn member(code: &Code, out: &mut Proposals) {
    let is_data = |part: &Part| part.member().is_some() && !part.is_field("function");
    // Where pairs nest, only the two halves of an inner one are sure to have one type.
    let has_nested_pairs =
        ["pair<pair", ",pair<"].iter().any(|it| code.source.replace(' ', "").contains(it));
    let members: Vec<Part> =
        code.parts().filter(is_data).filter_map(Part::member).map(|(_, name)| name).collect();
    // One field for another all through a statement, as in `y - other.y`.
    for old in code.variables.iter().filter(|variable| is_field(variable)) {
        for statement in code.statements().filter(|part| part.body().is_empty()) {
            let uses = statement.all().filter(|part| part.is_leaf() && part.text() == old.name);
            let uses: Vec<Part> = uses.collect();
            let fields = code.variables.iter().filter(|new| new.scope == old.scope);
            for new in fields.filter(|new| uses.len() > 1 && new.kind.suits(old.kind)) {
                out.add(2, uses.iter().map(|name| name.becomes(new.name)));
            }
        }
    }
    for &name in &members {
        if is_among(name.text(), "first second") {
            let pair = name.parent().and_then(Part::member).and_then(|(pair, _)| pair.member());
            if !has_nested_pairs
                || pair.is_some_and(|(_, half)| is_among(half.text(), "first second"))
            {
                out.replace(2, name, if name.text() == "first" { "second" } else { "first" });
            }
        } else if let Some(old) =
            code.variables.iter().find(|v| v.name == name.text() && is_field(v))
        {
            let fields = code.variables.iter().filter(|new| new.scope == old.scope);
            for new in fields.filter(|new| new.kind.suits(old.kind)) {
                out.replace(2, name, new.name);
            }
        } else if !code.is_typed() {
            members.iter().for_each(|other| out.replace(4, name, other.text()));
        }
    }
}

fn is_field(variable: &Variable) -> bool {
    variable.scope.is("field_declaration_list")
        || variable.scope.is("class_body") && !variable.scope.text().contains("void main")
}

/// A number for another expression that the code nearby uses: `count` for `cell[2]`, or the `0` of
/// a loop's start for `start`.
pub fn value(code: &Code, out: &mut Proposals) {
    for part in code.parts().filter(|&part| !is_assigned(part) && code.is_number(part)) {
        let Some(statement) = part.statement() else { continue };
        let is_start = statement.is_for() && part.number() == Some(0) && !part.is_in("block");
        if is_start || part.number().is_some() && part.parent().is_some_and(Part::is_list) {
            let is_local = |v: &&Variable| v.kind.is_number() && is_at_hand(v, part);
            for new in code.visible(statement).filter(is_local) {
                let rank = if new.uses.is_empty() { 1 } else { 6 - u8::from(is_start) };
                out.replace(rank, part, new.name);
                if is_start && !code.sizes.contains(&new.name) {
                    out.replace(rank, part, code.join(new.name, "+", "1"));
                }
            }
        }
        let Some(old) = code.variable(part).filter(|old| old.declared != part) else { continue };
        let is_piece = |other: &Part| {
            let is_fixed = other.subscript().is_some_and(|(_, index)| index.number().is_some());
            (is_fixed || other.member().is_some())
                && code.is_number(*other)
                && code.fits(*other, part)
        };
        let around = part.loops().last().unwrap_or(statement);
        for other in around.all().filter(is_piece) {
            out.replace(if old.uses.len() == 1 { 3 } else { 6 }, part, other.text());
        }
        if !part.is_field("size") {
            let is_start = part.parent().and_then(Part::assignment).is_some();
            let is_bound = statement.is_for() && code.sizes.contains(&old.name);
            out.replace(if is_start { 4 } else { 7 }, part, "0");
            out.replace(if is_bound { 5 } else { 7 }, part, if is_bound { "3" } else { "1" });
            if is_start {
                out.replace(4, part, "100");
            }
        }
    }
}

/// In Python, a function that assigns to an outer variable's name makes a new one, unless it says
/// `global` or `nonlocal`.
pub fn global(code: &Code, out: &mut Proposals) {
    for &(_, function) in code.functions.iter().filter(|_| code.is_python()) {
        let Some(start) = Place::start_of(&function.body()) else { continue };
        let names: Vec<Part> =
            function.names().filter(|name| name.function() == Some(function)).collect();
        for &name in names.iter().filter(|&&name| is_assigned(name)) {
            let is_outer = |variable: &&Variable| {
                variable.name == name.text()
                    && variable.scope != function
                    && variable.scope.contains(function)
            };
            let outer =
                code.variables.iter().filter(is_outer).min_by_key(|it| it.scope.span().len());
            let first = names.iter().find(|other| other.text() == name.text()).unwrap_or(&name);
            let is_declared = first.is_in("parameters global_statement nonlocal_statement");
            if let Some(outer) = outer.filter(|_| !is_declared) {
                let word = if outer.is_global() { "global" } else { "nonlocal" };
                out.add(2, code.insert(start, &format!("{word} {}", name.text())));
            }
        }
    }
}
