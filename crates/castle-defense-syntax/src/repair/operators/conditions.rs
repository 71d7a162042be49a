//! A test that was left out, or one too many.

use super::guards::{Guard, guarded, keys, sites};
use crate::repair::Proposals;
use crate::repair::code::Code;
use crate::repair::kind::Item;
use crate::repair::layout::Place;
use crate::repair::part::Part;
use crate::repair::variable::Variable;

pub fn test(code: &Code, out: &mut Proposals) {
    for (site, governed) in sites(code) {
        let mut guards = Vec::new();
        bounds(code, site, &keys(code, site, &governed), &mut guards);
        for part in
            governed.iter().flat_map(|part| part.all()).filter(|&part| code.fits(part, site))
        {
            // A cell is counted only while it still holds an enemy.
            if let Some((cell, value)) = part.assignment().filter(|(left, _)| left.cell().is_some())
                && let Some(kind) = code.kind(cell).filter(|kind| kind.depth == 0)
                && (value.number().is_some() || value.is_truth())
            {
                guards.push(Guard::cell(
                    code,
                    cell.text(),
                    kind.item,
                    value.number() != Some(1) && !value.is("true"),
                    2,
                ));
            }
            if let Some(call) = part.call().filter(|_| code.is_python())
                && let (Some(list), &[value]) = (call.grows(), &call.arguments[..])
            {
                let (value, list) = (value.text(), list.text());
                guards.push(Guard {
                    holds: format!("{value} not in {list}"),
                    fails: format!("{value} in {list}"),
                    rank: 3,
                });
            }
        }
        for variable in code
            .visible(site)
            .filter(|v| governed.iter().any(|part| part.mentions(v.name)) || v.uses.is_empty())
        {
            let (name, values) = (variable.name, variable.values());
            let is_distance = values.iter().any(|value| {
                value.text().contains("abs")
                    || value.call().is_some() && !value.text().contains("next")
            }) || variable.uses.iter().any(|name| {
                name.parent()
                    .is_some_and(|up| up.sides("+").is_some_and(|(_, one)| one.number() == Some(1)))
            });
            if let (Some(range), true) =
                (code.sizes.get(2), is_distance && variable.kind.is_number())
            {
                for operators in [["<=", ">"], ["<", ">="]]
                    .into_iter()
                    .filter(|_| code.variable_at(range, site).is_some())
                {
                    guards.push(Guard::compare(code, name, operators, range, 4));
                }
            }
            let is_result = values.iter().any(|value| {
                value.call().is_some() || value.is("none null") || value.number() == Some(-1)
            });
            if variable.kind.is_truth() {
                guards.extend(
                    [true, false].map(|is_set| Guard::cell(code, name, Item::Truth, is_set, 4)),
                );
            } else if variable.kind.is_number() && is_result {
                guards.push(Guard::compare(code, name, ["!=", "=="], "-1", 4));
            }
            if let Some(guard) =
                is_there(code, variable).filter(|_| is_result || variable.kind.depth == 1)
            {
                guards.push(guard);
            }
        }
        for guard in guards {
            out.add(guard.rank + u8::from(!site.is_if()), guarded(code, site, &governed, &guard));
            // Only the count may need the test, and not the removal beside it.
            if site.bare().stepped().is_some() {
                out.add(guard.rank + 1, guarded(code, site, &[site], &guard));
            }
        }
    }
    // In a list of targets, an archer who has none leaves a gap.
    for around in code.statements().filter(|part| part.is_for()) {
        let item = around.field("left name").and_then(|name| code.variable(name));
        if let Some(guard) =
            item.filter(|it| it.kind.depth > 0 || code.is_java()).and_then(|it| is_there(code, it))
            && let Some(start) = Place::start_of(&around.body())
        {
            let skip = code.compound("if", &guard.fails, &code.statement("continue"));
            out.add(3, code.insert(start, &skip));
        }
    }
}

/// That a container has something in it, or that a result is not null.
fn is_there(code: &Code, variable: &Variable) -> Option<Guard> {
    let (name, kind) = (variable.name, variable.kind);
    if !code.is_typed() {
        return Some(Guard { holds: name.to_owned(), fails: code.not(name), rank: 4 });
    }
    if kind.depth > 0 && !kind.is_array && !kind.written.is_empty() {
        let empty = format!("{name}.{}()", if code.is_java() { "isEmpty" } else { "empty" });
        return Some(Guard { holds: code.not(&empty), fails: empty, rank: 4 });
    }
    let is_object = code.is_java() && (kind.depth > 0 || kind.item == Item::Other);
    is_object.then(|| Guard::compare(code, name, ["!=", "=="], "null", 4))
}

/// That the indices of a grid lie within it.
fn bounds<'a>(code: &Code<'a>, site: Part<'a>, keys: &[Vec<Part<'a>>], guards: &mut Vec<Guard>) {
    let sizes: Vec<&str> = code.sizes_at(site).take(2).collect();
    for indices in keys.iter().filter(|indices| indices.len() == 2) {
        let mut all = Vec::new();
        for (index, size) in
            indices.iter().zip(&sizes).filter(|(index, _)| index.number().is_none())
        {
            let is_counted = code.variable(*index).is_some_and(|v| v.is_loop_variable());
            let rank = if is_counted { 6 } else { 3 };
            all.push(Guard::compare(code, index.text(), [">=", "<"], "0", rank));
            all.push(Guard::compare(code, index.text(), ["<", ">="], size, rank));
        }
        // Each index within its bounds, and then both.
        let joined = |some: &[Guard]| Guard {
            holds: some
                .iter()
                .skip(1)
                .fold(some[0].holds.clone(), |text, one| code.and(&text, &one.holds)),
            fails: some
                .iter()
                .skip(1)
                .fold(some[0].fails.clone(), |text, one| code.or(&text, &one.fails)),
            rank: some[0].rank + 1,
        };
        guards.extend(all.chunks(2).chain(all.chunks(4)).map(joined));
        guards.extend(all);
    }
}

pub fn drop(code: &Code, out: &mut Proposals) {
    for part in code.parts() {
        if let Some((left, right)) = part.sides("&& || and or") {
            [left, right].iter().for_each(|kept| out.replace(5, part, kept.text()));
        }
    }
}
