//! Things that stand in each other's place.

use super::names::are_neighbours;
use super::proposals::Proposals;
use crate::form::{Form, Slot};
use crate::model::{Model, Node};

/// Every two places in a list this long.
pub fn pairs(length: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..length).flat_map(move |second| (0..second).map(move |first| (first, second)))
}

pub fn values(model: &Model, out: &mut Proposals) {
    for node in model.nodes() {
        let (rank, values) = if let Some((_, indices)) = node.cell() {
            (3, indices)
        } else if let Some((left, right)) = node.sides("-") {
            (if right.number().is_some() { 7 } else { 3 }, vec![left, right])
        } else if let Some((left, right)) = node.sides("=") {
            let is_place = right.subscript().is_some() || model.variable(right).is_some();
            (4, if is_place { vec![left, right] } else { Vec::new() })
        } else if node.is_list() || node.is_pattern() {
            let call = node.parent().and_then(Node::call);
            if call.is_some_and(|call| call.is("max min printf scanf print map range memset")) {
                continue;
            }
            (3, node.children())
        } else if node.is(Form::NewArray) {
            (2, node.children().into_iter().filter(|size| size.is(Form::Length)).collect())
        } else {
            continue;
        };
        let suits = |one: Node, other: Node| match (model.shape(one), model.shape(other)) {
            (Some(one), Some(other)) => one.suits(other),
            _ => {
                let are_same = one.is_list() && other.is_list() || one.is(Form::Length);
                are_same || !model.is_typed() || model.is_number(one) && model.is_number(other)
            }
        };
        for (first, second) in pairs(values.len()).filter(|_| values.len() <= 5) {
            if suits(values[first], values[second]) {
                out.exchange(rank, values[first], values[second]);
            }
        }
    }
}

/// Two variables, wherever one statement names them. For a loop, that is in its header.
pub fn names(model: &Model, out: &mut Proposals) {
    for statement in model.statements() {
        let end = statement.get(Slot::Body).map_or(statement.end(), Node::start);
        let names: Vec<Node> = statement.names().filter(|name| name.end() <= end).collect();
        for (first, second) in pairs(names.len()) {
            let (Some(one), Some(other)) =
                (model.variable(names[first]), model.variable(names[second]))
            else {
                continue;
            };
            let is_declared =
                statement.contains(one.declared) != statement.contains(other.declared);
            if one.shape.suits(other.shape) && are_neighbours(model, one, other) && !is_declared {
                let swapped = names.iter().filter_map(|name| match name.text() {
                    text if text == one.name => Some(name.becomes(other.name)),
                    text if text == other.name => Some(name.becomes(one.name)),
                    _ => None,
                });
                let are_sizes =
                    model.sizes.contains(&one.name) && model.sizes.contains(&other.name);
                out.add(if are_sizes { 2 } else { 4 }, swapped);
            }
        }
    }
}

/// Puts the steps of a search in another order, whether one list of pairs holds them or two lists
/// of numbers do.
pub fn directions(model: &Model, out: &mut Proposals) {
    let is_step =
        |node: &Node| node.values().iter().all(|n| n.number().is_some_and(|n| n.abs() < 2));
    let is_table = |node: &Node| {
        let steps = node.children();
        node.is_list() && (3..=4).contains(&steps.len()) && steps.iter().all(is_step)
    };
    let tables: Vec<Vec<Node>> = model.nodes().filter(is_table).map(Node::children).collect();
    let mut groups: Vec<&[Vec<Node>]> =
        tables.chunks(1).filter(|t| t[0][0].number().is_none()).collect();
    groups.extend(tables.windows(2).filter(|pair| pair[0].len() == pair[1].len()));
    groups.extend(tables.chunks(1));
    for group in groups {
        let length = group[0].len();
        let digits =
            |number: usize| (0..length).map(move |at| number / length.pow(at as u32) % length);
        for order in (0..length.pow(length as u32)).map(|number| digits(number).collect::<Vec<_>>())
        {
            let moved = (0..length).filter(|&at| order[at] != at);
            let is_alone = group.len() == 1 && group[0][0].number().is_some();
            if (0..length).all(|at| order.contains(&at)) && !(is_alone && length > 3) {
                let edits = group.iter().flat_map(|table| {
                    moved.clone().map(|at| table[at].becomes(table[order[at]].text()))
                });
                out.add(moved.clone().count().max(2) as u8 - 1 + u8::from(is_alone), edits);
            }
        }
    }
}
