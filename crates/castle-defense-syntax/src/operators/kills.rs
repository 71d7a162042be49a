//! Three arrows that fly at once.

use super::proposals::Proposals;
use crate::form::{Form, Slot};
use crate::model::Model;

/// Counts each target once, however many archers chose it.
pub fn count_once(model: &Model, out: &mut Proposals) {
    for node in model.nodes() {
        let is_added =
            node.parent().is_some_and(|up| up.sides("+= -=").is_some() || up.is(Form::Return));
        let measured = node
            .call()
            .filter(|call| call.is("len size"))
            .and_then(|call| call.arguments.first().copied().or(call.object));
        let measured = measured
            .or(node.member().filter(|(_, name)| name.is_word("length")).map(|(list, _)| list));
        if let Some(list) = measured.filter(|_| is_added) {
            for (distinct, rank) in model.spelling().distinct.iter().zip(2..) {
                out.replace(rank, list, model.spell(distinct, &[list.text()]));
            }
        }
        if let Some(list) = node.get(Slot::Value).filter(|_| node.is_for())
            && let Some(distinct) = model.spelling().distinct.first()
            && model.variable(list).is_some()
            && node.all().any(|inner| inner.stepped().is_some())
        {
            out.replace(3, list, model.spell(distinct, &[list.text()]));
        }
    }
}

/// Notes each victim where the program removed it, and removes them all after the archers' loop.
pub fn defer(model: &Model, out: &mut Proposals) {
    let Some(templates) = model.spelling().hits else { return };
    for kill in model.statements() {
        let Some((cell, empty)) = kill.bare().assignment() else { continue };
        let Some((grid, indices)) = cell.cell().filter(|_| empty.number() == Some(0)) else {
            continue;
        };
        let (&[row, column], Some(count)) = (
            &indices[..],
            kill.siblings().into_iter().find(|line| line.bare().stepped().is_some()),
        ) else {
            continue;
        };
        let (hits, hit) = (model.fresh("hits"), model.fresh("hit"));
        let [declare, note, header, subscripts] =
            templates.map(|it| model.spell(it, &[&hits, &hit, row.text(), column.text()]));
        let victim = format!("{}{subscripts}", grid.text());
        let remove = format!("{}\n{}", model.assign(&victim, "0"), count.text());
        let volley = model.compound(
            "for",
            &header,
            &model.compound("if", &model.unequal(&victim, "0"), &remove),
        );
        for archers in
            kill.loops().filter(|&around| model.fits(grid, around) && model.fits(count, around))
        {
            let mut edits = model.surround(archers, &declare, &volley);
            edits.extend([kill.becomes(note.clone()), model.remove(count)]);
            out.add(3, edits);
        }
    }
}
