//! An assignment that was left out.

use super::missing::branches;
use super::names::is_at_hand;
use crate::repair::Proposals;
use crate::repair::code::Code;
use crate::repair::layout::Place;
use crate::repair::part::Part;

/// Steps a counter.
pub fn count(code: &Code, out: &mut Proposals) {
    let loops =
        code.statements().filter(|part| part.is_loop()).map(|around| (around, around.body()));
    for (owner, body) in branches(code).into_iter().chain(loops) {
        let Some(place) = Place::end_of(&body) else { continue };
        let at = place.neighbour();
        for counter in code.visible(at).filter(|v| v.kind.is_number() && is_at_hand(v, at)) {
            let is_stepped = |name: &Part| name.parent().and_then(Part::stepped).is_some();
            let is_tested = owner.is("while_statement")
                && owner.condition().is_some_and(|c| c.mentions(counter.name));
            // After a removal, the next item has the index of the one removed.
            let removes = |line: &Part| {
                let call = line.bare().call();
                call.is_some_and(|call| call.is("remove erase splice"))
                    && line.mentions(counter.name)
            };
            let rank = match () {
                () if body.iter().any(removes) && !counter.is_constant => 2,
                () if counter.is_loop_variable() || counter.is_constant => continue,
                () if code.sizes.contains(&counter.name) => continue,
                () if counter.never_changes() || is_tested => 2,
                () if counter.uses.iter().any(is_stepped) => 5,
                () => continue,
            };
            for sign in ['+', '-'] {
                out.add(rank, code.insert(place, &code.step(counter.name, sign)));
            }
        }
    }
    for total in code.variables.iter().filter(|v| v.kind.is_number() && v.never_changes()) {
        for statement in code.statements().filter(|&at| total.is_visible(at) && at.is_loop()) {
            for other in
                code.visible(statement).filter(|v| v.name != total.name && is_at_hand(v, statement))
            {
                let name = other.name;
                let text = match other.kind.depth {
                    0 if other.kind.is_number()
                        && !other.is_loop_variable()
                        && !code.sizes.contains(&name) =>
                    {
                        code.assign(
                            total.name,
                            &code.math("max", &format!("{}, {name}", total.name)),
                        )
                    }
                    1 if !other.kind.is_array && statement.mentions(name) => {
                        let size = code.pick([
                            format!("len({name})"),
                            format!("{name}.size()"),
                            format!("{name}.size()"),
                            format!("{name}.size"),
                        ]);
                        code.statement(&code.join(total.name, "+=", &size))
                    }
                    _ => continue,
                };
                if !(code.grammar == crate::Grammar::C || code.sizes.contains(&total.name)) {
                    out.add(4, code.insert(Place::After(statement), &text));
                }
            }
        }
    }
}

/// Records what an `if` has found: the new best distance, its cell, or that there was one.
pub fn remember(code: &Code, out: &mut Proposals) {
    for (owner, body) in branches(code) {
        let (Some(place), Some(condition)) = (Place::start_of(&body), owner.condition()) else {
            continue;
        };
        let at = place.neighbour();
        let is_set = |name: &str| {
            body.iter()
                .any(|line| line.bare().assignment().is_some_and(|(left, _)| left.mentions(name)))
        };
        let can_set = |name: Part| {
            code.variable(name).is_some_and(|v| {
                !v.is_constant && !v.is_loop_variable() && !code.sizes.contains(&v.name)
            })
        };
        for (left, right) in
            condition.tests().into_iter().filter_map(|test| test.sides("< <= > >="))
        {
            for (kept, found) in [(left, right), (right, left)] {
                if can_set(kept)
                    && !is_set(kept.text())
                    && found.number().is_none()
                    && !code.sizes.contains(&found.text())
                {
                    out.add(2, code.insert(place, &code.assign(kept.text(), found.text())));
                }
            }
        }
        // What another branch records and this one does not.
        let chain = owner
            .ancestors()
            .take_while(|up| !up.is_loop() && !up.is_function())
            .last()
            .unwrap_or(owner);
        for line in
            chain.all().filter(|line| line.is("expression_statement") && !body.contains(line))
        {
            if line.bare().assignment().is_some_and(|(left, _)| !is_set(left.text()))
                && code.fits(line, at)
            {
                out.add(5, code.insert(place, line.text()));
            }
        }
        for idle in code.visible(at).filter(|v| v.never_changes() && !code.sizes.contains(&v.name))
        {
            if idle.kind.is_truth() {
                for value in code.yes_and_no(Some(idle.kind)) {
                    out.add(2, code.insert(place, &code.assign(idle.name, value)));
                }
            } else if idle.kind.is_number() {
                for found in code
                    .visible(at)
                    .filter(|v| v.kind.is_number() && is_at_hand(v, at) && v.name != idle.name)
                {
                    out.add(4, code.insert(place, &code.assign(idle.name, found.name)));
                }
            }
        }
    }
}
