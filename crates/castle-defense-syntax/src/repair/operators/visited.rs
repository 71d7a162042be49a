//! A search that queues a cell once for every path to it.

use super::order::pairs;
use crate::Grammar;
use crate::repair::Proposals;
use crate::repair::code::Code;
use crate::repair::forms::Call;
use crate::repair::layout::Place;
use crate::repair::part::Part;

/// Declares a set before a search's loop, and queues only the cells that are not in it.
pub fn visited(code: &Code, out: &mut Proposals) {
    let seen = code.fresh("seen");
    // A side has at most 15 cells, and some programs count from 1 and add the wall.
    let grid = match code.grammar {
        Grammar::C => format!("char {seen}[17][17] = {{0}};"),
        _ => format!("bool {seen}[17][17] = {{}};"),
    };
    let declaration = code.pick([
        code.assign(&seen, "set()"),
        grid,
        format!("boolean[][] {seen} = new boolean[17][17];"),
        format!("const {seen} = new Set();"),
    ]);
    for search in code.statements().filter(|part| part.is_loop()) {
        let calls: Vec<Call> = search.all().filter_map(Part::call).collect();
        let is_queue = |list: Part| {
            let is_taken =
                calls.iter().filter_map(Call::shrinks).any(|taken| taken.text() == list.text());
            is_taken || search.condition().is_some_and(|test| test.mentions(list.text()))
        };
        let pushes: Vec<&Call> =
            calls.iter().filter(|call| call.grows().is_some_and(is_queue)).collect();
        // A loop that also starts the search is the loop over archers, or over turns.
        let is_seed = |push: &&Call| {
            let taken = calls.iter().find(|call| {
                call.shrinks().is_some_and(|t| Some(t.text()) == push.grows().map(Part::text))
            });
            taken.is_some_and(|taken| push.name.start() < taken.name.start())
        };
        let makes_queue = search.all().filter_map(Part::assignment).any(|(name, _)| {
            pushes.iter().any(|push| push.grows().map(Part::text) == Some(name.text()))
        });
        if pushes.is_empty() || makes_queue || pushes.iter().any(is_seed) {
            continue;
        }
        for (first, second) in pairs(3) {
            let guarded = pushes.iter().map(|push| {
                let skipped = usize::from(push.is("heappush"));
                let values: Vec<Part> =
                    push.arguments[skipped..].iter().flat_map(|value| value.values()).collect();
                let statement = push.name.statement()?;
                let text = once(
                    code,
                    &seen,
                    [values.get(first)?.text(), values.get(second)?.text()],
                    &code.lifted(statement),
                );
                Some(code.rewrite(statement, statement, &text))
            });
            if let Some(mut edits) = guarded.collect::<Option<Vec<_>>>() {
                edits.extend(code.insert(Place::Before(search), &declaration));
                out.add(if second == 1 { 3 } else { 4 }, edits);
            }
        }
    }
}

/// `push`, done only for a cell that has not been seen.
fn once(code: &Code, seen: &str, [row, column]: [&str; 2], push: &str) -> String {
    let (test, mark) = match code.grammar {
        Grammar::Python => {
            (format!("({row}, {column}) not in {seen}"), format!("{seen}.add(({row}, {column}))"))
        }
        Grammar::Javascript => {
            let key = format!("`${{{row}}},${{{column}}}`");
            (format!("!{seen}.has({key})"), format!("{seen}.add({key});"))
        }
        _ => {
            let cell = format!("{seen}[{row}][{column}]");
            (
                code.not(&cell),
                code.assign(&cell, if code.grammar == Grammar::C { "1" } else { "true" }),
            )
        }
    };
    code.compound("if", &test, &format!("{mark}\n{push}"))
}
