//! Things that stand in each other's place.

use super::names::are_neighbours;
use crate::repair::Proposals;
use crate::repair::code::Code;
use crate::repair::part::Part;

/// Every two places in a list this long.
pub fn pairs(length: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..length).flat_map(move |second| (0..second).map(move |first| (first, second)))
}

pub fn values(code: &Code, out: &mut Proposals) {
    for part in code.parts() {
        let (rank, values) = if let Some((_, indices)) = part.cell() {
            (3, indices)
        } else if let Some((left, right)) = part.sides("-") {
            (if right.number().is_some() { 7 } else { 3 }, vec![left, right])
        } else if let Some((left, right)) = part.sides("=") {
            let is_place = right.subscript().is_some() || code.variable(right).is_some();
            (4, if is_place { vec![left, right] } else { Vec::new() })
        } else if part.is_list() || part.is_pattern() {
            let call = part.parent().and_then(Part::call);
            if call.is_some_and(|call| call.is("max min printf scanf print map range memset")) {
                continue;
            }
            (3, part.children())
        } else if part.is("array_creation_expression") {
            (2, part.children().into_iter().filter(|size| size.is("dimensions_expr")).collect())
        } else {
            continue;
        };
        let suits = |one: Part, other: Part| match (code.kind(one), code.kind(other)) {
            (Some(one), Some(other)) => one.suits(other),
            _ => {
                let are_same = one.is_list() && other.is_list() || one.is("dimensions_expr");
                are_same || !code.is_typed() || code.is_number(one) && code.is_number(other)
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
pub fn names(code: &Code, out: &mut Proposals) {
    for statement in code.statements() {
        let end = statement.field("body consequence").map_or(statement.end(), Part::start);
        let names: Vec<Part> = statement.names().filter(|name| name.end() <= end).collect();
        for (first, second) in pairs(names.len()) {
            let (Some(one), Some(other)) =
                (code.variable(names[first]), code.variable(names[second]))
            else {
                continue;
            };
            let is_declared =
                statement.contains(one.declared) != statement.contains(other.declared);
            if one.kind.suits(other.kind) && are_neighbours(code, one, other) && !is_declared {
                let swapped = names.iter().filter_map(|name| match name.text() {
                    text if text == one.name => Some(name.becomes(other.name)),
                    text if text == other.name => Some(name.becomes(one.name)),
                    _ => None,
                });
                let are_sizes = code.sizes.contains(&one.name) && code.sizes.contains(&other.name);
                out.add(if are_sizes { 2 } else { 4 }, swapped);
            }
        }
    }
}

/// Puts the steps of a search in another order, whether one list of pairs holds them or two lists
/// of numbers do.
pub fn directions(code: &Code, out: &mut Proposals) {
    let is_step =
        |part: &Part| part.values().iter().all(|n| n.number().is_some_and(|n| n.abs() < 2));
    let is_table = |part: &Part| {
        let steps = part.children();
        part.is_list() && (3..=4).contains(&steps.len()) && steps.iter().all(is_step)
    };
    let tables: Vec<Vec<Part>> = code.parts().filter(is_table).map(Part::children).collect();
    let mut groups: Vec<&[Vec<Part>]> =
        tables.chunks(1).filter(|t| t[0][0].number().is_none()).collect();
    groups.extend(tables.windows(2).filter(|pair| pair[0].len() == pair[1].len()));
    groups.extend(tables.chunks(1));
    for group in groups {
        let length = group[0].len();
        let digits = |code: usize| (0..length).map(move |at| code / length.pow(at as u32) % length);
        for order in (0..length.pow(length as u32)).map(|code| digits(code).collect::<Vec<_>>()) {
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
