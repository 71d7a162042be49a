//! The sentences for each kind of finding.

use crate::follow::{Miss, Played, SPOILER, Slowness, What, Wrong};
use crate::render::scene::place;
use crate::safe::Safe;
use crate::say;
use crate::words::Words;

pub fn title(words: &Words, what: &What) -> Safe {
    match what {
        What::Step(_) | What::Input => say!(words, "found-step"),
        What::Crash(_) => say!(words, "found-crash"),
        What::Undefined(_) | What::Luck { .. } => say!(words, "found-undefined"),
        What::Slow(_) => say!(words, "found-slow"),
    }
}

/// What was seen.
pub fn message(words: &Words, what: &What) -> Safe {
    match what {
        What::Step(played) => {
            let miss = played.miss.map(|it| miss(words, it, played.board.range()));
            Safe::join([step(words, played)].into_iter().chain(miss), " ")
        }
        What::Input => say!(words, "step-input"),
        What::Crash(failure) | What::Undefined(failure) => words.get(failure.cause.into()),
        What::Luck { variable: Some(name) } => {
            say!(words, "luck-variable", variable = Safe::new(name), value = i64::from(SPOILER))
        }
        What::Luck { variable: None } => say!(words, "luck-memory"),
        What::Slow(slowness) => slow(words, *slowness),
    }
}

fn step(words: &Words, played: &Played) -> Safe {
    let list = Safe::join(played.archers.map(|column| Safe::new(i64::from(column) + 1)), ", ");
    let archers = say!(words, "in-columns", list = list);
    let (turn, variable) = (played.turn + 1, Safe::new(&played.variable));
    let (score, answer) = (i64::from(played.right_score), played.answer.unwrap_or_default());
    match played.wrong {
        Wrong::Start { .. } => say!(words, "step-start", archers = archers, variable = variable),
        Wrong::StartScore { seen } => say!(
            words,
            "step-start-score",
            archers = archers,
            variable = variable,
            seen = i64::from(seen)
        ),
        Wrong::Volley { .. } => say!(words, "step-volley", archers = archers, turn = turn),
        Wrong::Move { .. } => say!(words, "step-move", archers = archers, turn = turn),
        Wrong::Score { gain, .. } => say!(
            words,
            "step-score",
            archers = archers,
            turn = turn,
            variable = variable,
            gain = i64::from(gain),
            kills = played.right.killed.len()
        ),
        Wrong::EndsEarly => {
            say!(words, "step-ends-early", archers = archers, turn = turn, score = score)
        }
        Wrong::NeverTried => say!(words, "step-never-tried", archers = archers, score = score),
        Wrong::Unlawful => {
            say!(words, "step-unlawful", archers = archers, columns = played.board.columns())
        }
        Wrong::Answer => {
            say!(words, "step-answer", archers = archers, score = score, answer = answer)
        }
    }
}

fn miss(words: &Words, miss: Miss, range: usize) -> Safe {
    match miss {
        Miss::Escaped { start } => say!(words, "miss-escaped", cell = place(start)),
        Miss::OutOfRange { cell, distance } => {
            say!(words, "miss-range", cell = place(cell), distance = distance, range = range)
        }
        Miss::Tie { archer, cell, target, distance } => say!(
            words,
            "miss-tie",
            archer = archer + 1,
            cell = place(cell),
            target = place(target),
            distance = distance
        ),
        Miss::Other { archer, cell, target, distance } => say!(
            words,
            "miss-other",
            archer = archer + 1,
            cell = place(cell),
            target = place(target),
            distance = distance
        ),
        Miss::Spared { archer, target, distance } => say!(
            words,
            "miss-spared",
            archer = archer + 1,
            target = place(target),
            distance = distance,
            range = range
        ),
        Miss::Extra { cell, shared: None } => say!(words, "miss-extra", cell = place(cell)),
        Miss::Extra { cell, shared: Some(target) } => {
            say!(words, "miss-shared", cell = place(cell), target = place(target))
        }
    }
}

fn slow(words: &Words, slowness: Slowness) -> Safe {
    match slowness {
        Slowness::Revisits { visits, cells } => {
            say!(words, "slow-revisits", visits = grouped(visits), cells = cells)
        }
        Slowness::Endless { rounds } => say!(words, "slow-endless", rounds = grouped(rounds)),
        Slowness::Repeats { games, placements, columns } => {
            say!(words, "slow-repeats", games = games, placements = placements, columns = columns)
        }
        Slowness::Floods { prints } => say!(words, "slow-floods", prints = grouped(prints)),
        Slowness::Copies { runs } => say!(words, "slow-copies", runs = grouped(runs)),
        Slowness::Hot { runs, percent } => {
            say!(words, "slow-hot", runs = grouped(runs), percent = percent)
        }
    }
}

/// `48,000`
fn grouped(number: u64) -> Safe {
    match number {
        0..1000 => Safe::new(number),
        _ => Safe::new(format_args!("{},{:03}", grouped(number / 1000), number % 1000)),
    }
}

/// Why these lines are shown.
pub fn code(words: &Words, what: &What) -> Safe {
    match what {
        What::Step(played) => match played.wrong {
            Wrong::Start { .. } | Wrong::StartScore { .. } => say!(words, "code-start"),
            Wrong::Volley { .. } | Wrong::Score { is_alone: false, .. } => {
                say!(words, "code-volley")
            }
            Wrong::Move { .. } => say!(words, "code-move"),
            Wrong::Score { .. } => say!(words, "code-score"),
            Wrong::EndsEarly => say!(words, "code-end"),
            Wrong::NeverTried | Wrong::Unlawful => say!(words, "code-placements"),
            Wrong::Answer => say!(words, "code-answer"),
        },
        What::Input => say!(words, "code-input"),
        What::Crash(_) | What::Undefined(_) => say!(words, "code-crash"),
        What::Luck { .. } => say!(words, "code-declared"),
        What::Slow(Slowness::Repeats { .. }) => say!(words, "code-placements"),
        What::Slow(_) => say!(words, "code-slow"),
    }
}

/// What happened at the marked line.
pub fn label(words: &Words, what: &What) -> Safe {
    match what {
        What::Step(played) => match played.wrong {
            Wrong::Volley { .. } => say!(words, "label-kill"),
            Wrong::Move { .. } => say!(words, "label-move"),
            Wrong::Score { .. } => say!(words, "label-score"),
            _ => say!(words, "label-turns"),
        },
        What::Slow(Slowness::Revisits { .. }) => say!(words, "label-queue"),
        _ => say!(words, "label-here"),
    }
}
