//! A test that was left out, or one too many.

use super::guards::{Guard, guarded, keys, sites};
use super::layout::Place;
use super::proposals::Proposals;
use crate::form::{Form, Slot};
use crate::model::{Item, Model, Node, Variable};

pub fn test(model: &Model, out: &mut Proposals) {
    for (site, governed) in sites(model) {
        let mut guards = Vec::new();
        bounds(model, site, &keys(model, site, &governed), &mut guards);
        guards.extend(in_front(model, site));
        for node in
            governed.iter().flat_map(|node| node.all()).filter(|&node| model.fits(node, site))
        {
            // A cell is counted only while it still holds an enemy.
            if let Some((cell, value)) = node.assignment().filter(|(left, _)| left.cell().is_some())
                && let Some(shape) = model.shape(cell).filter(|shape| shape.depth == 0)
                && (value.number().is_some() || value.is_truth())
            {
                guards.push(Guard::cell(
                    model,
                    cell.text(),
                    shape.item,
                    value.number() != Some(1) && !value.is(Form::True),
                    2,
                ));
            }
            // So is an object only while its flag says that it lives.
            if let Some((flag, value)) =
                node.assignment().filter(|(left, _)| left.member().is_some())
                && value.is_truth()
            {
                guards.push(Guard::cell(model, flag.text(), Item::Truth, !value.is(Form::True), 2));
            }
            if let Some((call, holds)) = node.call().zip(model.spelling().holds)
                && let (Some(list), &[value]) = (call.grows(), &call.arguments[..])
            {
                let [fails, holds] = holds.map(|it| model.spell(it, &[value.text(), list.text()]));
                guards.push(Guard { holds, fails, rank: 3 });
            }
        }
        for variable in model
            .visible(site)
            .filter(|v| governed.iter().any(|node| node.mentions(v.name)) || v.uses.is_empty())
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
                (model.size_at(2, site), is_distance && variable.shape.is_number())
            {
                for operators in [["<=", ">"], ["<", ">="]] {
                    guards.push(Guard::compare(model, name, operators, range, 4));
                }
            }
            let is_result = values.iter().any(|value| {
                value.call().is_some() || value.is(Form::Null) || value.number() == Some(-1)
            });
            if variable.shape.is_truth() {
                guards.extend(
                    [true, false].map(|is_set| Guard::cell(model, name, Item::Truth, is_set, 4)),
                );
            } else if variable.shape.is_number() && is_result {
                guards.push(Guard::compare(model, name, ["!=", "=="], "-1", 4));
            }
            if let Some(guard) =
                is_there(model, variable).filter(|_| is_result || variable.shape.depth == 1)
            {
                guards.push(guard);
            }
        }
        for guard in guards {
            out.add(guard.rank + u8::from(!site.is_if()), guarded(model, site, &governed, &guard));
            // Only the count may need the test, and not the removal beside it.
            if site.bare().stepped().is_some() {
                out.add(guard.rank + 1, guarded(model, site, &[site], &guard));
            }
        }
    }
    // In a list of targets, an archer who has none leaves a gap.
    for around in model.statements().filter(|node| node.is_for()) {
        let item = around.get(Slot::Target).and_then(|name| model.variable(name));
        if let Some(guard) = item
            .filter(|it| it.shape.depth > 0 || model.is_typed())
            .and_then(|it| is_there(model, it))
            && let Some(start) = Place::start_of(&around.body())
        {
            let skip = model.compound("if", &guard.fails, &model.statement("continue"));
            out.add(3, model.insert(start, &skip));
        }
    }
}

/// That a container has something in it, or that a result is not null.
fn is_there(model: &Model, variable: &Variable) -> Option<Guard> {
    let (name, shape) = (variable.name, variable.shape);
    let is_indexed = |name: &Node| {
        name.parent().and_then(Node::subscript).is_some_and(|(list, _)| list == *name)
    };
    if let Some(empty) = model
        .spelling()
        .is_empty
        .filter(|_| !model.is_typed() && variable.uses.iter().any(is_indexed))
    {
        let empty = model.spell(empty, &[name]);
        return Some(Guard { holds: model.not(&format!("({empty})")), fails: empty, rank: 2 });
    } else if !model.is_typed() {
        return Some(Guard { holds: name.to_owned(), fails: model.not(name), rank: 4 });
    }
    if shape.depth > 0 && !shape.is_array && !shape.written.is_empty() {
        let empty = model.spell(model.spelling().is_empty?, &[name]);
        return Some(Guard { holds: model.not(&empty), fails: empty, rank: 4 });
    }
    let null = model.spelling().null.filter(|_| shape.depth > 0 || shape.item == Item::Other)?;
    Some(Guard::compare(model, name, ["!=", "=="], null, 4))
}

/// That an enemy has not passed the archer, where `site` tests a distance between the two.
fn in_front<'a>(model: &Model<'a>, site: Node<'a>) -> Vec<Guard> {
    let Some(condition) = site.condition() else { return Vec::new() };
    let values =
        condition.names().filter_map(|name| model.variable(name)).flat_map(|it| it.values());
    let calls = values.chain([condition]).flat_map(Node::all).filter_map(Node::call);
    let pairs = calls.flat_map(|call| match call.arguments[..] {
        [apart] if call.is("abs") => Vec::from_iter(apart.bare().sides("-")),
        [row, column, other_row, other_column] => vec![(row, other_row), (column, other_column)],
        _ => Vec::new(),
    });
    let is_known = |&(one, other): &(Node, Node)| model.fits(one, site) && model.fits(other, site);
    let orders = pairs.filter(is_known).flat_map(|(one, other)| [(one, other), (other, one)]);
    orders
        .map(|(low, high)| Guard::compare(model, low.text(), ["<", ">="], high.text(), 3))
        .collect()
}

/// That the indices of a grid lie within it.
fn bounds<'a>(model: &Model<'a>, site: Node<'a>, keys: &[Vec<Node<'a>>], guards: &mut Vec<Guard>) {
    for indices in keys.iter().filter(|indices| indices.len() == 2) {
        let mut all = Vec::new();
        for (which, index) in
            indices.iter().enumerate().filter(|(_, index)| index.number().is_none())
        {
            let is_counted = model.variable(*index).is_some_and(|v| v.is_loop_variable());
            let rank = if is_counted { 6 } else { 3 };
            all.push(Guard::compare(model, index.text(), [">=", "<"], "0", rank));
            all.extend(
                model
                    .size_at(which, site)
                    .map(|size| Guard::compare(model, index.text(), ["<", ">="], size, rank)),
            );
        }
        // Each index within its bounds, and then both.
        let joined = |some: &[Guard]| Guard {
            holds: some
                .iter()
                .skip(1)
                .fold(some[0].holds.clone(), |text, one| model.and(&text, &one.holds)),
            fails: some
                .iter()
                .skip(1)
                .fold(some[0].fails.clone(), |text, one| model.or(&text, &one.fails)),
            rank: some[0].rank + 1,
        };
        guards.extend(all.chunks(2).chain(all.chunks(4)).map(joined));
        guards.extend(all);
    }
}

/// `if target` skips the enemy at index 0, as if there were no target.
pub fn null(model: &Model, out: &mut Proposals) {
    let Some([is_null, is_set]) = model.spelling().null_tests else { return };
    let may_be_null = |value: &Node| value.is(Form::Null) || value.call().is_some();
    for test in model.statements().filter_map(Node::condition).flat_map(Node::tests) {
        if model.variable(test).is_some_and(|it| it.values().iter().any(may_be_null)) {
            let (node, template) = match test.parent().filter(|up| up.operand("! not").is_some()) {
                Some(negation) => (negation, is_null),
                None => (test, is_set),
            };
            out.replace(3, node, model.spell(template, &[test.text()]));
        }
    }
}

pub fn drop(model: &Model, out: &mut Proposals) {
    for node in model.nodes() {
        if let Some((left, right)) = node.sides("&& || and or") {
            [left, right].iter().for_each(|kept| out.replace(5, node, kept.text()));
            node.tests().into_iter().for_each(|kept| out.replace(6, node, kept.text()));
        }
    }
}
