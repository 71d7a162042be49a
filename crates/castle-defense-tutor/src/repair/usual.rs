//! The edits that usually undo a named mistake. They are tried sooner, and they win over an edit
//! that only makes up for the mistake, as one that switches off a faulty early exit does.

/// The starts of mistakes' ids, and the ids of operators.
const USUAL: [(&[&str], &[&str]); 5] = [
    (&["counter-not-reset"], &["reset", "move"]),
    (&["board-not-restored"], &["copy", "restore-board", "reset", "move"]),
    (&["instant-kill"], &["defer-kills", "move"]),
    (&["double-count"], &["count-once", "add-test"]),
    (
        &["tie-", "row-before-distance", "leftmost-before-distance"],
        &[
            "comparison",
            "directions",
            "swap-loops",
            "reverse-loop",
            "sort",
            "tie-break",
            "second-key",
        ],
    ),
];

pub fn operators(mistakes: &[&str]) -> Vec<&'static str> {
    let is_made = |start: &&str| mistakes.iter().any(|id| id.starts_with(start));
    let rows = USUAL.into_iter().filter(|(starts, _)| starts.iter().any(is_made));
    rows.flat_map(|(_, operators)| operators).copied().collect()
}

#[test]
fn the_table_names_real_mistakes_and_operators() {
    use castle_defense_syntax::repair::OPERATORS;

    for (starts, operators) in USUAL {
        for start in starts {
            assert!(crate::mistake::CATALOGUE.iter().any(|it| it.id.starts_with(start)), "{start}");
        }
        for id in operators {
            assert!(OPERATORS.iter().any(|it| it.id == *id), "{id}");
        }
    }
}
