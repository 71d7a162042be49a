//! How a program expects its input. This is found by trial, so that a line which is commented out
//! or guarded by `ONLINE_JUDGE` counts for nothing.

use std::time::Duration;

use castle_defense::Board;

use super::subject::Subject;
use super::{Observation, Verdict};
use crate::language::{Habit, LOCAL_INPUT};
use crate::status::Result;

/// Boards that nearly every wrong program still gets right, or at least scores on. The lower answer
/// comes first, for programs that carry their best from one case to the next.
const PROBES: [&str; 2] =
    ["5 5 2 00000/00100/00000/01010/00000", "5 5 2 00000/01110/00000/01010/00000"];

const MOST_TIME: Duration = Duration::from_secs(2);

/// The default is what the judge does.
#[derive(Clone, Copy, Debug, Default)]
pub struct Feed {
    pub local_file: bool,
    pub count_first: bool,
}

impl Feed {
    pub fn input(self, board: &Board) -> String {
        if self.count_first { format!("1\n{board}") } else { board.to_string() }
    }

    pub fn habits(self) -> impl Iterator<Item = Habit> {
        let file = self.local_file.then_some(Habit::ReadsLocalFile);
        file.into_iter().chain(self.count_first.then_some(Habit::ExpectsCaseCount))
    }
}

/// How much a run suggests that the program saw the board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Promise {
    /// It complained of the missing file, or its answers do not follow the input.
    None,
    NoNumber,
    /// A failed `freopen` prints 0.
    Zero,
    Number,
    Right,
}

fn promise(seen: &Observation) -> Promise {
    match (seen.verdict, seen.number) {
        (Verdict::Accepted, _) => Promise::Right,
        (Verdict::WrongAnswer, Some(1..)) => Promise::Number,
        (Verdict::WrongAnswer, Some(_)) => Promise::Zero,
        _ if seen.crash.iter().any(|crash| crash.traceback.contains(LOCAL_INPUT)) => Promise::None,
        _ => Promise::NoNumber,
    }
}

/// Sets the subject's feed to the plainest one that works best.
pub fn discover(subject: &mut Subject) -> Result<()> {
    let [first, second] = PROBES.map(|text| text.parse::<Board>().expect("a valid board"));
    // The probes are tiny, and a program that hangs will meet the whole limit soon enough.
    let time = subject.limits.time.min(MOST_TIME);
    let mut best = (Feed::default(), Promise::None);
    for (local_file, count_first) in [(false, false), (true, false), (false, true), (true, true)] {
        subject.feed = Feed { local_file, count_first };
        let seen = subject.once(&first, time)?;
        let mut score = promise(&seen);
        if count_first && score > best.1 {
            score = score.min(confirm_count(subject, &seen, &second, time)?);
        }
        if score > best.1 {
            best = (subject.feed, score);
        }
        if best.1 == Promise::Right {
            break;
        }
    }
    subject.feed = best.0;
    Ok(())
}

/// The promise of a second board, in case the first answer was a lucky misreading of the count.
fn confirm_count(
    subject: &Subject,
    first: &Observation,
    second: &Board,
    time: Duration,
) -> Result<Promise> {
    let seen = subject.once(second, time)?;
    let mut follows_input = seen.number != first.number;
    // A wrong program may print something whatever it reads; one that counts reads two boards.
    if promise(first).min(promise(&seen)) < Promise::Right {
        let both = subject.once_on(second, &format!("2\n{}{second}", first.board), time)?;
        follows_input &= both.number == seen.number;
    }
    Ok(if follows_input { promise(&seen) } else { Promise::None })
}
