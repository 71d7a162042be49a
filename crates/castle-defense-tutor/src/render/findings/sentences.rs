//! The sentences for each kind of finding.

use crate::follow::step::{Miss, Played, WrongShot, WrongStep};
use crate::follow::{Milestone, SPOILER, Slowness, Trouble};
use crate::render::scene::place;
use crate::safe::Safe;
use crate::say;
use crate::words::Words;

pub fn title(words: &Words, trouble: &Trouble) -> Safe {
    match trouble {
        Trouble::Step(_) | Trouble::Unfollowed | Trouble::Input | Trouble::Sample => {
            say!(words, "found-step")
        }
        Trouble::Crash(_) => say!(words, "found-crash"),
        Trouble::Undefined(_) | Trouble::Luck { .. } => say!(words, "found-undefined"),
        Trouble::Slow(_) => say!(words, "found-slow"),
    }
}

pub fn right_so_far(words: &Words, milestones: &[Milestone]) -> Option<Safe> {
    let each = milestones.iter().map(|milestone| match milestone {
        Milestone::Input => say!(words, "milestone-input"),
        Milestone::Placements => say!(words, "milestone-placements"),
        Milestone::Moves => say!(words, "milestone-moves"),
    });
    (!milestones.is_empty()).then(|| say!(words, "right-so-far", list = Safe::join(each, ", ")))
}

pub fn what_was_seen(words: &Words, trouble: &Trouble) -> Option<Safe> {
    Some(match trouble {
        Trouble::Step(played) => {
            let shot = played.shot.map(|it| shot(words, it, &played.board));
            let miss = shot.or(played.miss.map(|it| miss(words, it, played.board.range())));
            Safe::join([step(words, played)].into_iter().chain(miss), " ")
        }
        Trouble::Unfollowed => return None,
        Trouble::Input => say!(words, "step-input"),
        Trouble::Sample => say!(words, "step-sample"),
        Trouble::Crash(failure) | Trouble::Undefined(failure) => words.get(failure.cause.into()),
        Trouble::Luck { variable: Some(name) } => {
            say!(words, "luck-variable", variable = Safe::new(name), value = i64::from(SPOILER))
        }
        Trouble::Luck { variable: None } => say!(words, "luck-memory"),
        Trouble::Slow(it) => slowness(words, *it),
    })
}

fn shot(
    words: &Words,
    WrongShot { archer, hit, target }: WrongShot,
    board: &castle_defense::Board,
) -> Safe {
    let distance =
        |cell: castle_defense::Cell| board.rows() - cell.row + cell.column.abs_diff(archer);
    let (archer, far) = (archer + 1, distance(hit));
    match target.map(|target| (place(target), distance(target))) {
        Some((target, near)) if near == far => say!(
            words,
            "shot-tie",
            archer = archer,
            cell = place(hit),
            target = target,
            distance = far
        ),
        Some((target, near)) => say!(
            words,
            "shot-other",
            archer = archer,
            cell = place(hit),
            target = target,
            distance = near,
            far = far
        ),
        None => say!(
            words,
            "shot-range",
            archer = archer,
            cell = place(hit),
            far = far,
            range = board.range()
        ),
    }
}

fn step(words: &Words, played: &Played) -> Safe {
    let list = Safe::join(played.archers.map(|column| Safe::new(i64::from(column) + 1)), ", ");
    let archers = say!(words, "in-columns", list = list);
    let (turn, variable) = (played.turn + 1, Safe::new(&played.variable));
    let (score, answer) = (i64::from(played.right_score), played.answer.unwrap_or_default());
    match played.wrong {
        WrongStep::Start { .. } => {
            say!(words, "step-start", archers = archers, variable = variable)
        }
        WrongStep::StartScore { seen } => say!(
            words,
            "step-start-score",
            archers = archers,
            variable = variable,
            seen = i64::from(seen)
        ),
        WrongStep::Volley { .. } => say!(words, "step-volley", archers = archers, turn = turn),
        WrongStep::Move { .. } => say!(words, "step-move", archers = archers, turn = turn),
        WrongStep::Score { gain, .. } => say!(
            words,
            "step-score",
            archers = archers,
            turn = turn,
            variable = variable,
            gain = i64::from(gain),
            kills = played.right.killed.len()
        ),
        WrongStep::EndsEarly => {
            say!(words, "step-ends-early", archers = archers, turn = turn, score = score)
        }
        WrongStep::NeverTried => say!(words, "step-never-tried", archers = archers, score = score),
        WrongStep::Unlawful => {
            say!(words, "step-unlawful", archers = archers, columns = played.board.columns())
        }
        WrongStep::Answer => {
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

pub fn slowness(words: &Words, slowness: Slowness) -> Safe {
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
