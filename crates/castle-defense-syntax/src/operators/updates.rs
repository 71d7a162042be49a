//! An assignment that was left out.

use super::layout::Place;
use super::missing::branches;
use super::names::is_at_hand;
use super::proposals::Proposals;
use crate::form::Form;
use crate::model::{Model, Node};

/// Steps a counter.
pub fn count(model: &Model, out: &mut Proposals) {
    let loops =
        model.statements().filter(|node| node.is_loop()).map(|around| (around, around.body()));
    for (owner, body) in branches(model).into_iter().chain(loops) {
        let Some(place) = Place::end_of(&body) else { continue };
        let at = place.neighbour();
        for counter in model.visible(at).filter(|v| v.shape.is_number() && is_at_hand(v, at)) {
            let is_stepped = |name: &Node| name.parent().and_then(Node::stepped).is_some();
            let is_tested = owner.is(Form::While)
                && owner.condition().is_some_and(|c| c.mentions(counter.name));
            // After a removal, the next item has the index of the one removed.
            let removes = |line: &Node| {
                let call = line.bare().call();
                call.is_some_and(|call| call.is("remove erase splice"))
                    && line.mentions(counter.name)
            };
            let rank = match () {
                () if body.iter().any(removes) && !counter.is_constant => 2,
                () if counter.is_loop_variable() || counter.is_constant => continue,
                () if model.sizes.contains(&counter.name) => continue,
                () if counter.never_changes() || is_tested => 2,
                () if counter.uses.iter().any(is_stepped) => 5,
                () => continue,
            };
            for sign in ['+', '-'] {
                out.add(rank, model.insert(place, &model.step(counter.name, sign)));
            }
        }
    }
    for total in model.variables.iter().filter(|v| v.shape.is_number() && v.never_changes()) {
        for statement in model.statements().filter(|&at| total.is_visible(at) && at.is_loop()) {
            for other in model
                .visible(statement)
                .filter(|v| v.name != total.name && is_at_hand(v, statement))
            {
                let name = other.name;
                let text = match other.shape.depth {
                    0 if other.shape.is_number()
                        && !other.is_loop_variable()
                        && !model.sizes.contains(&name) =>
                    {
                        model.keep_best(total.name, name)
                    }
                    1 if !other.shape.is_array && statement.mentions(name) => {
                        let size = model.spell(model.spelling().size, &[name]);
                        model.statement(&model.join(total.name, "+=", &size))
                    }
                    _ => continue,
                };
                if !model.sizes.contains(&total.name) {
                    out.add(4, model.insert(Place::After(statement), &text));
                }
            }
        }
    }
}

/// Records what an `if` has found: the new best distance, its cell, or that there was one.
pub fn remember(model: &Model, out: &mut Proposals) {
    for (owner, body) in branches(model) {
        let (Some(place), Some(condition)) = (Place::start_of(&body), owner.condition()) else {
            continue;
        };
        let at = place.neighbour();
        let is_set = |name: &str| {
            body.iter()
                .any(|line| line.bare().assignment().is_some_and(|(left, _)| left.mentions(name)))
        };
        let can_set = |name: Node| {
            model.variable(name).is_some_and(|v| {
                !v.is_constant && !v.is_loop_variable() && !model.sizes.contains(&v.name)
            })
        };
        for (left, right) in
            condition.tests().into_iter().filter_map(|test| test.sides("< <= > >="))
        {
            for (kept, found) in [(left, right), (right, left)] {
                if can_set(kept)
                    && !is_set(kept.text())
                    && found.number().is_none()
                    && !model.sizes.contains(&found.text())
                {
                    out.add(2, model.insert(place, &model.assign(kept.text(), found.text())));
                }
            }
        }
        // What another branch records and this one does not.
        let chain = owner
            .ancestors()
            .take_while(|up| !up.is_loop() && !up.is_function())
            .last()
            .unwrap_or(owner);
        for line in chain.all().filter(|line| line.is(Form::Expression) && !body.contains(line)) {
            if line.bare().assignment().is_some_and(|(left, _)| !is_set(left.text()))
                && model.fits(line, at)
            {
                out.add(5, model.insert(place, line.text()));
            }
        }
        for idle in
            model.visible(at).filter(|v| v.never_changes() && !model.sizes.contains(&v.name))
        {
            if idle.shape.is_truth() {
                for value in model.yes_and_no(Some(idle.shape)) {
                    out.add(2, model.insert(place, &model.assign(idle.name, value)));
                }
            } else if idle.shape.is_number() {
                for found in model
                    .visible(at)
                    .filter(|v| v.shape.is_number() && is_at_hand(v, at) && v.name != idle.name)
                {
                    out.add(4, model.insert(place, &model.assign(idle.name, found.name)));
                }
            }
        }
    }
}
