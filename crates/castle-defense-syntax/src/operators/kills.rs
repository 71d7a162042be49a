//! Three arrows that fly at once.

use super::proposals::Proposals;
use crate::form::{Form, Slot};
use crate::model::{Model, Node};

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

/// A statement that removes an enemy, and the pieces of code that would remove it later.
struct LateKill<'a> {
    /// The grid or the collection that holds the enemies.
    enemies: Node<'a>,
    declare: String,
    note: String,
    header: String,
    is_alive: String,
    remove: String,
}

/// Notes each victim where the program removed it, and removes them all after the archers' loop.
pub fn defer(model: &Model, out: &mut Proposals) {
    let (hits, hit) = (model.fresh("hits"), model.fresh("hit"));
    for kill in model.statements() {
        let late = of_grid(model, kill, &hits, &hit).or(of_collection(model, kill, &hits, &hit));
        let Some(late) = late else { continue };
        let mut lines = kill.siblings().into_iter();
        let Some(count) = lines.find(|&line| line != kill && line.bare().stepped().is_some())
        else {
            continue;
        };
        let remove = format!("{}\n{}", late.remove, count.text());
        let once = model.compound("if", &late.is_alive, &remove);
        let volley = model.compound("for", &late.header, &once);
        let fits = |&around: &Node| model.fits(late.enemies, around) && model.fits(count, around);
        for archers in kill.loops().filter(fits) {
            let mut edits = model.surround(archers, &late.declare, &volley);
            edits.extend([kill.becomes(late.note.clone()), model.remove(count)]);
            out.add(3, edits);
        }
    }
}

/// `board[r][c] = 0`
fn of_grid<'a>(model: &Model, kill: Node<'a>, hits: &str, hit: &str) -> Option<LateKill<'a>> {
    let (cell, empty) = kill.bare().assignment()?;
    let (enemies, indices) = cell.cell().filter(|_| empty.number() == Some(0))?;
    let [row, column] = indices[..] else { return None };
    let [declare, note, header, subscripts] =
        model.spelling().hits?.map(|it| model.spell(it, &[hits, hit, row.text(), column.text()]));
    let victim = format!("{}{subscripts}", enemies.text());
    let (is_alive, remove) = (model.unequal(&victim, "0"), model.assign(&victim, "0"));
    Some(LateKill { enemies, declare, note, header, is_alive, remove })
}

/// `enemies.remove(enemy)`, or the subtraction of `{enemy}`.
fn of_collection<'a>(model: &Model, kill: Node<'a>, hits: &str, hit: &str) -> Option<LateKill<'a>> {
    let (enemies, victim) = match kill.bare().call() {
        Some(call) if call.is("remove discard") => (call.object?, *call.values().first()?),
        _ => {
            let subtracted = || kill.bare().assignment()?.1.sides("-");
            let (enemies, set) = kill.bare().sides("-=").or_else(subtracted)?;
            (enemies, set.first().filter(|_| set.text().starts_with('{'))?)
        }
    };
    let values = [hits, hit, victim.text(), enemies.text()];
    let [declare, note, header, is_alive] =
        model.spelling().victims?.map(|it| model.spell(it, &values));
    let source = kill.source();
    let remove = [&source[kill.start()..victim.start()], hit, &source[victim.end()..kill.end()]];
    Some(LateKill { enemies, declare, note, header, is_alive, remove: remove.concat() })
}
