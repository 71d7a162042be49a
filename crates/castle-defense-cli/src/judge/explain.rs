//! After a failure: is it steady, which mistake is it, and how small a board shows it?

use std::collections::HashSet;
use std::time::{Duration, Instant};

use castle_defense::Board;

use super::shrink::{shrink, size};
use super::subject::Subject;
use super::{Failure, Note, Observation, Report, Verdict, suite};
use crate::messages as say;
use crate::mistake::{self, Diagnosis, Seen, Theory};
use crate::status::Result;

/// What may be spent. Counts keep a seed's result the same from run to run; the times are for
/// programs that are slower than their kind.
struct Effort {
    reruns: usize,
    /// For any one run that only gathers evidence.
    run_time: Duration,
    naming_time: Duration,
    /// For clues, when no mistake is named.
    survey: (usize, Duration),
    /// More boards of every kind that a name has to survive.
    cross_checks: usize,
    shrinking: (usize, Duration),
}

const fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}

const NATIVE: Effort = Effort {
    reruns: 8,
    run_time: millis(700),
    naming_time: millis(9000),
    survey: (300, millis(500)),
    cross_checks: 100,
    shrinking: (800, millis(1000)),
};
const SLOW: Effort = Effort {
    reruns: 3,
    run_time: millis(2500),
    naming_time: millis(9000),
    survey: (60, millis(2000)),
    cross_checks: 0,
    shrinking: (110, millis(3500)),
};

struct Inquest<'a> {
    subject: &'a Subject<'a>,
    effort: &'static Effort,
    seed: u64,
}

/// Fills in the report's failure, diagnosis and notes.
pub fn explain(
    subject: &Subject,
    first: Observation,
    is_native: bool,
    report: &mut Report,
) -> Result<()> {
    let inquest =
        Inquest { subject, effort: if is_native { &NATIVE } else { &SLOW }, seed: report.seed };
    subject.bar.stage(say::stage_diagnosing(), None);
    let (smallest, diagnosis) = if first.seen().is_none() {
        (inquest.shrink(&first, None)?, inquest.slowness(&first)?)
    } else if let Some(note) = inquest.wavering(&first)?.or_else(|| Note::on_near_miss(&first)) {
        report.notes.push(note);
        (first.clone(), Diagnosis::default())
    } else {
        let theories = inquest.name()?;
        if theories.is_empty() {
            inquest.survey(inquest.effort.survey)?;
        } else {
            inquest.survey((inquest.effort.cross_checks, inquest.effort.naming_time))?;
        }
        let unshrunk = inquest.seen().len();
        let smallest = inquest.shrink(&first, theories.first())?;
        (smallest, inquest.conclude(theories, unshrunk))
    };
    report.failure = Some(Failure::new(first.board, smallest, &diagnosis)?);
    report.diagnosis = Some(diagnosis);
    Ok(())
}

impl Inquest<'_> {
    fn run_time(&self) -> Duration {
        self.effort.run_time.min(self.subject.limits.time)
    }

    fn seen(&self) -> Vec<Seen> {
        self.subject.log().iter().filter_map(Observation::seen).collect()
    }

    fn gather(
        &self,
        boards: impl Iterator<Item = Board> + Send,
        deadline: Instant,
    ) -> Result<Vec<Observation>> {
        let start = self.subject.log().len();
        self.subject.sample(
            boards.take_while(|_| Instant::now() < deadline),
            self.run_time(),
            |_| false,
        )?;
        Ok(self.subject.log()[start..].to_vec())
    }

    /// A note, if the same board does not always get the same reply.
    fn wavering(&self, first: &Observation) -> Result<Option<Note>> {
        let start = self.subject.log().len();
        let reruns = std::iter::repeat_n(first.board.clone(), self.effort.reruns);
        let again = self.gather(reruns, Instant::now() + self.effort.survey.1)?;
        // Repeats are not more boards.
        self.subject.log().truncate(start);
        let reply = |seen: &Observation| seen.seen().map(|seen| seen.reply);
        let other =
            again.into_iter().find(|seen| reply(seen).is_some() && reply(seen) != reply(first));
        Ok(other.map(|other| Note::Wavers(Box::new([first.clone(), other]))))
    }

    fn name(&self) -> Result<Vec<Theory>> {
        let deadline = Instant::now() + self.effort.naming_time;
        let mut ask = |boards: Vec<Board>| {
            Ok(self
                .gather(boards.into_iter(), deadline)?
                .iter()
                .filter_map(Observation::seen)
                .collect())
        };
        mistake::diagnose(self.seen(), self.seed, &mut ask)
    }

    /// Boards of every kind, for the clues to compare or a name to survive.
    fn survey(&self, (count, time): (usize, Duration)) -> Result<()> {
        let known: HashSet<Board> =
            self.subject.log().iter().map(|seen| seen.board.clone()).collect();
        let empty = [(3, 3, 1), (4, 6, 3), (7, 4, 2)]
            .into_iter()
            .flat_map(|(rows, columns, range)| Board::empty(rows, columns, range));
        let boards = empty
            .chain(suite::random(!self.seed).map(|case| case.1))
            .filter(|board| !known.contains(board));
        self.gather(boards.take(count), Instant::now() + time).map(drop)
    }

    /// Holds the theories to everything seen, shrinking included.
    fn conclude(&self, mut theories: Vec<Theory>, unshrunk: usize) -> Diagnosis {
        let seen = self.seen();
        theories.retain(|theory| seen.iter().all(|seen| theory.fits(seen)));
        let clues = if theories.is_empty() {
            mistake::clues(&seen[..unshrunk], &seen[unshrunk..])
        } else {
            Vec::new()
        };
        Diagnosis { theories, boards: seen.len(), clues }
    }

    fn slowness(&self, first: &Observation) -> Result<Diagnosis> {
        if first.verdict == Verdict::OutputLimit {
            return Ok(Diagnosis::default());
        }
        let mut time =
            |board: &Board| self.subject.once(board, self.run_time()).map(|seen| seen.timing());
        let diagnosis = mistake::explain_slowness(&first.board, first.timing(), &mut time)?;
        // A queue that explodes can exhaust memory first; the other clues speak of time.
        let applies = first.verdict == Verdict::TimeLimit || !diagnosis.theories.is_empty();
        Ok(if applies { diagnosis } else { Diagnosis::default() })
    }

    /// The smallest board found that fails as `first` does. A theory spares the runs that it says
    /// would pass.
    fn shrink(&self, first: &Observation, theory: Option<&Theory>) -> Result<Observation> {
        self.subject.bar.stage(say::stage_shrinking(), None);
        let (limit, is_time_out) = (self.subject.limits.time, first.verdict == Verdict::TimeLimit);
        let is_alike = |seen: &Observation| seen.verdict == first.verdict;
        // An earlier time-out may have had less than the whole limit.
        let log = self.subject.log().clone();
        let alike = log.iter().filter(|seen| !is_time_out && is_alike(seen)).chain([first]);
        let mut best = alike.min_by_key(|seen| size(&seen.board)).unwrap_or(first).clone();
        let known: HashSet<&Board> = log.iter().map(|seen| &seen.board).collect();

        let (runs, time) = self.effort.shrinking;
        let deadline = Instant::now() + time;
        // A time-out must be clear of the limit, or it might not happen again for the learner.
        let run_time = if is_time_out { limit.mul_f64(1.25) } else { limit };
        let may_fail = |board: &Board| {
            let is_foretold = |theory: &Theory| {
                theory.may_crash(board) || theory.answer(board) != mistake::answer(board)
            };
            !known.contains(board) && theory.is_none_or(is_foretold)
        };
        shrink(best.board.clone(), self.seed, &mut |boards| -> Result<_> {
            let runs_left = (log.len() + runs).saturating_sub(self.subject.log().len());
            let boards =
                boards.into_iter().take_while(|_| Instant::now() < deadline).filter(may_fail);
            let Some(seen) = self.subject.sample(boards.take(runs_left), run_time, is_alike)?
            else {
                return Ok(None);
            };
            best = seen;
            Ok(Some(best.board.clone()))
        })?;
        Ok(best)
    }
}
