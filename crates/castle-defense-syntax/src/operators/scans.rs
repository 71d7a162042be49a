//! A scan of the enemies that shoots the first one it finds.

use super::layout::Place;
use super::proposals::Proposals;
use crate::edit::applied;
use crate::form::{Form, Slot};
use crate::model::{Model, Node, Variable};

/// No scan of a board has more loops than this: one each for distances, rows and columns.
const MOST_LOOPS: usize = 3;

/// Repeats the scan with a range that grows, so that the first enemy found is a nearest one.
///
/// ```text
///   for e in enemies:             reach = 0
///       if far(e) <= D:           while reach < D:
///           shoot(e)       →          reach += 1
///           break                     for e in enemies:
///                                         if far(e) <= reach:
///                                             shoot(e)
///                                             reach = D
///                                             break
/// ```
pub fn nearest_first(model: &Model, out: &mut Proposals) {
    let reach = model.fresh("reach");
    let sides = model.nodes().filter_map(|test| test.sides("< <= > >="));
    for (far, limit) in sides.flat_map(|(left, right)| [(left, right), (right, left)]) {
        let range = limit.text();
        let is_distance = far.all().filter_map(Node::call).any(|call| call.is("abs"));
        let is_fixed = model.variable(limit).is_some_and(Variable::never_changes);
        if model.size_at(2, limit) != Some(range) && !(is_distance && is_fixed) {
            continue;
        }
        let is_scan = |scan: &Node| {
            !scan.is_in(Form::Labelled) && scan.get(Slot::Body).is_some_and(|it| it.contains(limit))
        };
        for scan in limit.loops().take(MOST_LOOPS).filter(is_scan) {
            let leaves = |jump: &Node| jump.is_jump() && jump.text() != model.statement("continue");
            let exit = scan.all().filter(leaves).last().filter(|it| it.start() > limit.start());
            let Some(exit) = exit else { continue };
            let mut edits = vec![limit.becomes(&reach)];
            if exit.is(Form::Break) {
                edits.extend(model.insert(Place::Before(exit), &model.assign(&reach, range)));
            }
            let inner = model.unindented(&applied(model.source, scan.span(), edits), scan);
            let body = format!("{}\n{inner}", model.step(&reach, '+'));
            let again = model.compound("while", &model.join(&reach, "<", range), &body);
            out.add(3, [model.rewrite(scan, scan, &format!("{}\n{again}", model.counter(&reach)))]);
        }
    }
}

/// Makes a `break` leave the loops around its own too.
pub fn end_scan(model: &Model, out: &mut Proposals) {
    let found = model.fresh("found");
    let leave = model.compound("if", &model.equal(&found, "1"), &model.statement("break"));
    // One that follows a shot, and so is not alone in its block.
    let is_exit = |it: &Node| it.is(Form::Break) && it.first().is_none() && it.siblings().len() > 1;
    for exit in model.statements().filter(is_exit).filter(|&it| model.starts_line(it)) {
        let loops: Vec<Node> = exit.loops().take(MOST_LOOPS).collect();
        for outermost in 1..loops.len() {
            let noted = format!("{}\n{}", model.assign(&found, "1"), exit.text());
            let mut edits = model.insert(Place::Before(loops[outermost]), &model.counter(&found));
            edits.push(model.rewrite(exit, exit, &noted));
            for &inner in &loops[..outermost] {
                edits.extend(model.insert(Place::After(inner), &leave));
            }
            out.add(3, edits);
        }
    }
}

/// Sorts a list of enemies by column once it is made, so that a scan meets the leftmost first.
pub fn order_enemies(model: &Model, out: &mut Proposals) {
    let Some(sort) = model.spelling().sort_by_field else { return };
    for call in model.nodes().filter_map(Node::call) {
        let (Some(list), &[enemy]) = (call.grows(), &call.arguments[..]) else { continue };
        let Some(rows) = list.loops().nth(1).filter(|&rows| model.fits(list, rows)) else {
            continue;
        };
        let is_pair = enemy.values().len() > 1 && !enemy.is([Form::New, Form::Call]);
        for field in ["0", "1"].into_iter().filter(|_| is_pair) {
            let text = model.statement(&model.spell(sort, &[list.text(), field]));
            out.add(4, model.insert(Place::After(rows), &text));
        }
    }
}
