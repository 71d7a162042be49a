//! Which of several enemies in range is shot.

use super::layout::Place;
use super::proposals::Proposals;
use crate::edit::Edit;
use crate::form::{Form, Slot};
use crate::model::{Model, Node, Variable};

/// Turns `d < best` into `d < best || (d == best && column < best_column)`.
pub fn tie_break(model: &Model, out: &mut Proposals) {
    for owner in model.nodes().filter(|node| node.is_if()) {
        let records: Vec<(Node, Node)> =
            owner.body().iter().flat_map(|line| line.all()).filter_map(Node::assignment).collect();
        let records: Vec<(Node, Node)> = records
            .into_iter()
            .flat_map(|(left, right)| match left.is_pattern() {
                true => left.children().into_iter().zip(right.children()).collect(),
                false => vec![(left, right)],
            })
            .collect();
        for test in owner.condition().map_or_else(Vec::new, Node::tests) {
            let turned = test.sides("> >=").map(|(best, distance)| (distance, best));
            let Some((distance, best)) = test.sides("< <=").or(turned) else { continue };
            if !records.iter().any(|(kept, _)| kept.mentions(best.base().text())) {
                continue;
            }
            let (distance, best) = (distance.text(), best.text());
            for (column, best_column) in
                records.iter().flat_map(|&(kept, found)| columns(model, kept, found))
            {
                let tie = model
                    .and(&model.equal(distance, best), &model.join(&column, "<", &best_column));
                let text = model.or(&model.join(distance, "<", best), &format!("({tie})"));
                let is_whole = owner.condition() == Some(test);
                if column != distance {
                    out.replace(2, test, if is_whole { text } else { format!("({text})") });
                }
            }
        }
    }
}

/// What may be the new enemy's column and the recorded one's, given that `kept = found`.
fn columns(model: &Model, kept: Node, found: Node) -> Vec<(String, String)> {
    let name = kept.text();
    let is_pair = model.shape(kept).is_some_and(|shape| shape.written.contains("pair"));
    let piece = |whole: &str, at: usize| match is_pair {
        true => format!("{whole}.{}", if at == 0 { "first" } else { "second" }),
        false => format!("{whole}[{at}]"),
    };
    let class = model.shape(kept).map_or("", |shape| shape.written);
    let is_member = |v: &&Variable| {
        v.shape.is_number()
            && v.scope
                .parent()
                .and_then(|up| up.get(Slot::Target))
                .is_some_and(|name| name.text() == class)
    };
    let fields: Vec<&str> =
        model.variables.iter().filter(is_member).map(|field| field.name).collect();
    let values = found.values();
    let mut all = Vec::new();
    if values.len() > 1 {
        for (at, value) in values.iter().enumerate().take(if is_pair { 2 } else { 4 }) {
            let field = fields.get(at).map(|field| format!("{name}.{field}"));
            all.push((value.text().to_owned(), field.unwrap_or_else(|| piece(name, at))));
        }
    } else if model.is_number(found) {
        all.push((found.text().to_owned(), name.to_owned()));
    } else if fields.is_empty() && !model.is_truth(found) {
        all.extend((0..2).map(|at| (piece(found.text(), at), piece(name, at))));
    } else {
        all.extend(
            fields
                .iter()
                .map(|field| (format!("{}.{field}", found.text()), format!("{name}.{field}"))),
        );
    }
    all
}

/// Sorts a list before its first item is taken, or sorts it by other keys.
pub fn sort(model: &Model, out: &mut Proposals) {
    let Some(sort) = model.spelling().sort else { return };
    let orders = (0..3).flat_map(|a| (0..3).filter(move |&b| b != a).map(move |b| [a, b]));
    let mut keys = Vec::new();
    if let Some([pair, plain]) = model.spelling().sort_keys {
        keys.extend(
            orders
                .map(|order| order.map(|at: u8| at.to_string()))
                .map(|[a, b]| model.spell(pair, &[&a, &b])),
        );
        keys.push(plain.to_owned());
    }
    for node in model.nodes() {
        if let Some(call) = node.call().filter(|call| call.is("sort sorted min"))
            && let Some(list) = node.get(Slot::Arguments).filter(|list| list.is_list())
            && call.arguments.iter().skip(1).all(|rest| rest.is(Form::KeywordArgument))
        {
            let kept = call.arguments.first().filter(|_| !call.is("sort"));
            let span = kept.map_or(list.start() + 1, |kept| kept.end())..list.end() - 1;
            for key in &keys {
                let comma = if kept.is_some() && !key.is_empty() { ", " } else { "" };
                out.add(3, [Edit::new(span.clone(), format!("{comma}{key}"))]);
            }
        }
        let first =
            node.subscript().filter(|(_, index)| index.number() == Some(0)).map(|(list, _)| list);
        let first = first.or_else(|| node.call().filter(|call| call.is("get front"))?.object);
        let list = first.and_then(|list| model.variable(list)).filter(|list| !list.shape.is_array);
        let (Some(list), Some(statement)) = (list, node.statement()) else { continue };
        let is_grown = list.uses.iter().any(|&name| {
            name.ancestors().take(2).filter_map(Node::call).any(|call| call.grows() == Some(name))
        });
        let is_sorted = list.uses.iter().any(|name| {
            name.statement()
                .is_some_and(|line| line.bare().call().is_some_and(|call| call.is("sort")))
        });
        if !is_grown || is_sorted || list.shape.written.contains("queue") {
            continue;
        }
        // An ordering that nothing calls was meant for here.
        let idle = model.functions.iter().filter(|(name, function)| {
            let is_ordering = function.get(Slot::Type).is_some_and(|it| it.is_word("bool"));
            is_ordering && model.nodes().filter(|node| node.is_word(name)).count() == 1
        });
        let idle = idle.map(|(name, _)| format!(", {name}"));
        for key in [String::new()].into_iter().chain(keys.iter().rev().cloned()).chain(idle) {
            let text = model.statement(&model.spell(sort, &[list.name, &key]));
            out.add(2, model.insert(Place::Before(statement), &text));
        }
    }
}
