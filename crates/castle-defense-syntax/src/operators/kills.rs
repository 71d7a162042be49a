//! Three arrows that fly at once.

use super::guards::Guard;
use super::layout::Place;
use super::proposals::Proposals;
use crate::edit::applied;
use crate::form::{Form, Slot};
use crate::model::{Item, Model, Node};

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
            count_at_removal(model, list, out);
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

/// In place of `kills += targets.size()`, counts each target as it is removed, if it is still there.
fn count_at_removal<'a>(model: &Model<'a>, targets: Node<'a>, out: &mut Proposals) {
    let Some(count) = targets.statement() else { return };
    let Some(kills) = count.bare().stepped() else { return };
    let walks =
        count.siblings().into_iter().filter(|it| it.is_loop() && it.mentions(targets.text()));
    for kill in walks.flat_map(Node::body) {
        if let Some((cell, dead)) = kill.bare().assignment().filter(|(it, _)| it.cell().is_some())
            && let Some(is_alive) = differs(model, cell.text(), dead)
        {
            let once = model.compound("if", &is_alive, &model.step(kills.text(), '+'));
            let mut edits = model.insert(Place::Before(kill), &once);
            edits.push(model.remove(count));
            out.add(3, edits);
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
        let mut forms = [of_grid, of_flag, of_collection].into_iter();
        let Some(late) = forms.find_map(|of| of(model, kill, &hits, &hit)) else { continue };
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

/// `board[r][c] = 0`, or `dead[r][c] = true`.
fn of_grid<'a>(model: &Model, kill: Node<'a>, hits: &str, hit: &str) -> Option<LateKill<'a>> {
    let (cell, dead) = kill.bare().assignment()?;
    let (enemies, indices) = cell.cell()?;
    let [row, column] = indices[..] else { return None };
    let [declare, note, header, subscripts] =
        model.spelling().hits?.map(|it| model.spell(it, &[hits, hit, row.text(), column.text()]));
    let victim = format!("{}{subscripts}", enemies.text());
    let (is_alive, remove) = (differs(model, &victim, dead)?, model.assign(&victim, dead.text()));
    Some(LateKill { enemies, declare, note, header, is_alive, remove })
}

/// `dead[i] = true`, or `enemies[i].alive = false`.
fn of_flag<'a>(model: &Model, kill: Node<'a>, hits: &str, hit: &str) -> Option<LateKill<'a>> {
    let (flag, dead) = kill.bare().assignment()?;
    let (enemies, index) = flag.member().map_or(flag, |(enemy, _)| enemy).subscript()?;
    let [declare, note, header] =
        model.spelling().victims?.map(|it| model.spell(it, &[hits, hit, index.text()]));
    let victim = applied(kill.source(), flag.span(), [index.becomes(hit)]);
    let (is_alive, remove) = (differs(model, &victim, dead)?, model.assign(&victim, dead.text()));
    Some(LateKill { enemies, declare, note, header, is_alive, remove })
}

/// The test that `victim` is not yet `dead`, if that is a constant.
fn differs(model: &Model, victim: &str, dead: Node) -> Option<String> {
    match dead.is_truth() {
        true => Some(Guard::cell(model, victim, Item::Truth, dead.is(Form::False), 0).holds),
        false => dead.number().map(|_| model.unequal(victim, dead.text())),
    }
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
    let [declare, note, header] =
        model.spelling().victims?.map(|it| model.spell(it, &[hits, hit, victim.text()]));
    let is_alive = model.spell(model.spelling().holds?[0], &[hit, enemies.text()]);
    let source = kill.source();
    let remove = [&source[kill.start()..victim.start()], hit, &source[victim.end()..kill.end()]];
    Some(LateKill { enemies, declare, note, header, is_alive, remove: remove.concat() })
}
