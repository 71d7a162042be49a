//! A mark that is tested and never set, or set and never tested.

use super::guards::{Guard, guarded, keys, sites};
use super::layout::Place;
use super::proposals::Proposals;
use crate::form::{Form, Slot};
use crate::model::{Item, Model, Node};

/// Where the code goes on once an `if` has let a case through.
fn place_past(owner: Node) -> Option<Place> {
    match owner.body()[..] {
        [only] if only.is_jump() && owner.is_statement() => {
            let is_guard =
                |next: &&Node| next.is_if() && next.body().iter().all(|node| node.is_jump());
            let later = owner.later_siblings();
            Some(Place::After(later.iter().take_while(is_guard).last().copied().unwrap_or(owner)))
        }
        _ => Place::start_of(&owner.body()),
    }
}

/// Sets what an `if` tests: a cell of a grid, or membership of a set.
pub fn set(model: &Model, out: &mut Proposals) {
    for owner in model.nodes().filter(|node| node.is_if()) {
        let (Some(condition), Some(place)) = (owner.condition(), place_past(owner)) else {
            continue;
        };
        let around = owner.loops().next().unwrap_or(owner);
        for cell in condition.all().filter(|node| node.cell().is_some()) {
            let is_set =
                around.all().filter_map(Node::assignment).any(|(left, _)| left.reads_as(cell));
            let shape =
                model.shape(cell).filter(|shape| shape.depth == 0 && shape.item != Item::Other);
            if !is_set && shape.is_some() && !cell.is_in(Form::Indices) {
                for value in model.yes_and_no(shape) {
                    out.add(2, model.insert(place, &model.assign(cell.text(), value)));
                }
                // A board of characters.
                if let Some((_, mark)) = cell.parent().and_then(|up| up.sides("== ===")) {
                    out.add(
                        2,
                        model.insert(
                            place,
                            &model.assign(cell.text(), &mark.text().replace('1', "0")),
                        ),
                    );
                }
                if !model.is_truth(cell) {
                    out.add(5, model.insert(place, &model.assign(cell.text(), "2")));
                }
            }
        }
        for test in condition.tests() {
            let asked = test.call().filter(|call| call.is("contains has includes count"));
            let asked = asked.and_then(|call| Some((*call.arguments.first()?, call.object?)));
            let is_in = test
                .operation()
                .filter(|(_, operator, _)| operator.is_word("in") || operator.text() == "not in");
            if let Some((value, set)) = asked.or(is_in.map(|(value, _, set)| (value, set))) {
                for method in model.dialect.library.inserts.split(' ') {
                    let text =
                        model.statement(&format!("{}.{method}({})", set.text(), value.text()));
                    out.add(2, model.insert(place, &text));
                }
            }
        }
    }
    // A choice that is never recorded before the recursion goes deeper.
    for statement in model.statements() {
        let (Some(call), Some(function)) = (statement.bare().call(), statement.function()) else {
            continue;
        };
        let counter = statement.loops().next().and_then(|around| around.names().next());
        if let (true, Some(counter)) =
            (model.functions.contains(&(call.name.text(), function)), counter)
        {
            // A second record would only hide a wrong one.
            let before = statement.siblings().into_iter().take_while(|&other| other != statement);
            let set = before.filter_map(|other| other.bare().assignment());
            let recorded: Vec<&str> = set.map(|(left, _)| left.base().text()).collect();
            let lists = model.visible(statement).filter(|list| list.shape.depth == 1);
            for list in lists.filter(|list| !recorded.contains(&list.name)) {
                let [yes, _] = model.yes_and_no(Some(list.shape));
                let mut texts =
                    vec![model.assign(&format!("{}[{}]", list.name, counter.text()), yes)];
                let levels =
                    model.visible(statement).filter(|v| v.scope == function && v.shape.is_number());
                for level in levels.filter(|_| list.shape.item == Item::Number) {
                    texts.push(
                        model.assign(&format!("{}[{}]", list.name, level.name), counter.text()),
                    );
                }
                let can_index = list.shape.item != Item::Other && model.can_index(list.shape);
                texts
                    .iter()
                    .filter(|_| can_index)
                    .for_each(|text| out.add(4, model.insert(Place::Before(statement), text)));
            }
        }
    }
}

/// Tests a mark that the program sets and never reads there.
pub fn test(model: &Model, out: &mut Proposals) {
    for (site, governed) in sites(model) {
        let mut keys = keys(model, site, &governed);
        // The cell that two loops are at, as their body starts.
        let counters = site
            .loops()
            .take(2)
            .filter(|around| around.is_for())
            .filter_map(|around| around.names().next());
        let counters: Vec<Node> = counters.filter(|&name| model.is_number(name)).collect();
        if site
            .loops()
            .next()
            .is_some_and(|around| around.body().iter().take(2).any(|&first| first == site))
        {
            keys.extend([
                counters.iter().take(1).copied().collect(),
                counters.iter().rev().copied().collect(),
                counters,
            ]);
        }
        for grid in model
            .visible(site)
            .filter(|grid| grid.shape.item != Item::Other && model.can_index(grid.shape))
        {
            let is_tested =
                grid.uses.iter().any(|name| name.ancestors().any(|up| up.fills(Slot::Condition)));
            let is_marked = grid.uses.iter().any(|name| {
                name.statement()
                    .and_then(|s| s.bare().assignment())
                    .is_some_and(|(left, _)| left.base() == *name)
            });
            let rank = if is_tested || !is_marked { 5 } else { 2 } + u8::from(!site.is_if());
            for key in keys.iter().filter(|key| {
                key.len() == grid.shape.depth && !key.is_empty() && (is_marked || key.len() == 2)
            }) {
                let cell = key
                    .iter()
                    .fold(grid.name.to_owned(), |text, index| format!("{text}[{}]", index.text()));
                for is_set in [false, true] {
                    let guard =
                        Guard::cell(model, &cell, grid.shape.item, is_set, rank + u8::from(is_set));
                    out.add(guard.rank, guarded(model, site, &governed, &guard));
                }
            }
        }
        // A flag on an enemy: `dead`, `alive`.
        for flag in
            model.variables.iter().filter(|v| v.shape.is_truth() && v.scope.is(Form::Members))
        {
            let owners = governed.iter().flat_map(|node| node.all()).filter_map(Node::member);
            let is_peer = |name: Node| {
                model.variables.iter().any(|v| v.scope == flag.scope && v.name == name.text())
            };
            for (owner, _) in
                owners.filter(|&(owner, name)| is_peer(name) && model.fits(owner, site))
            {
                for is_set in [false, true] {
                    let guard = Guard::cell(
                        model,
                        &format!("{}.{}", owner.text(), flag.name),
                        Item::Truth,
                        is_set,
                        4,
                    );
                    out.add(guard.rank, guarded(model, site, &governed, &guard));
                }
            }
        }
    }
}
