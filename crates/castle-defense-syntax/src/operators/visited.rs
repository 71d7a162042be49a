//! A search that queues a cell once for every path to it.

use super::layout::Place;
use super::order::pairs;
use super::proposals::Proposals;
use crate::model::{Call, Model, Node};

/// Declares a set before a search's loop, and queues only the cells that are not in it.
pub fn visited(model: &Model, out: &mut Proposals) {
    let seen = model.fresh("seen");
    let [declaration, is_new, mark] = model.spelling().seen;
    let declaration = model.spell(declaration, &[&seen]);
    for search in model.statements().filter(|node| node.is_loop()) {
        let calls: Vec<Call> = search.all().filter_map(Node::call).collect();
        let is_queue = |list: Node| {
            let is_taken =
                calls.iter().filter_map(Call::shrinks).any(|taken| taken.text() == list.text());
            is_taken || search.condition().is_some_and(|test| test.mentions(list.text()))
        };
        let pushes: Vec<&Call> =
            calls.iter().filter(|call| call.grows().is_some_and(is_queue)).collect();
        // A loop that also starts the search is the loop over archers, or over turns.
        let is_seed = |push: &&Call| {
            let taken = calls.iter().find(|call| {
                call.shrinks().is_some_and(|t| Some(t.text()) == push.grows().map(Node::text))
            });
            taken.is_some_and(|taken| push.name.start() < taken.name.start())
        };
        let makes_queue = search.all().filter_map(Node::assignment).any(|(name, _)| {
            pushes.iter().any(|push| push.grows().map(Node::text) == Some(name.text()))
        });
        if pushes.is_empty() || makes_queue || pushes.iter().any(is_seed) {
            continue;
        }
        for (first, second) in pairs(3) {
            let guarded = pushes.iter().map(|push| {
                let values: Vec<Node> =
                    push.values().iter().flat_map(|value| value.values()).collect();
                let pieces = [&seen, values.get(first)?.text(), values.get(second)?.text()];
                let statement = push.name.statement()?;
                let body = format!("{}\n{}", model.spell(mark, &pieces), model.lifted(statement));
                let text = model.compound("if", &model.spell(is_new, &pieces), &body);
                Some(model.rewrite(statement, statement, &text))
            });
            if let Some(mut edits) = guarded.collect::<Option<Vec<_>>>() {
                edits.extend(model.insert(Place::Before(search), &declaration));
                out.add(if second == 1 { 3 } else { 4 }, edits);
            }
        }
    }
}
