//! Decides what to try next, and what to make of the results.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::Duration;

use castle_defense::Board;
use castle_defense_syntax::operators::{Aim, Candidate};

use super::leads::Leads;
use super::setting::Setting;
use super::sift::{Score, Sifting};
use super::test::{Test, work};
use super::trial::Trial;
use super::version::{Mending, Round, Version};
use crate::follow::Mended;
use crate::host::{Mode, Progress, Result, Stage};
use crate::language::Toolchain;
use crate::observation::{Observation, Reply};
use crate::suite;

/// The [effort](Setting::effort) after which a plain check begins no other round. Its backstops are
/// of processor time, so that a busy machine finds the same line, and at last of the clock.
const MOMENT: u64 = 3000;
const MOST_WORK: Duration = Duration::from_secs(30);
const MOST_WORK_IF_SLOW: Duration = Duration::from_secs(8);
const BACKSTOP: Duration = Duration::from_secs(90);

const MOST_CHANGES: usize = 3;
const SMALL_BOARDS: usize = 36;
const KNOWN_BOARDS: usize = 10;
/// What a finalist must pass after its sifting.
const FINAL_BOARDS: usize = 60;

/// The [cost](Version::cost) that an edited program starts from as a version, by how far it got.
pub(super) const FAILED_THE_PROOF: usize = 300;
const FAILED_A_BOARD: usize = 600;
/// Of many finalists that fail alike, the first is enough to search on from.
const FOR_EACH_PEER: usize = 400;

pub struct Search<'s, 'a> {
    pub(super) setting: &'s Setting<'s, 'a>,
    leads: Leads,
    /// The counterexample's comes first, unless a limit stopped that.
    pub(super) tests: Vec<Test>,
    versions: Vec<Version>,
    /// Every text that has become a version, or has been a finalist.
    seen: HashSet<String>,
    pub(super) tried: usize,
    /// One that has passed every small board, and has not been put to the proof.
    pub(super) finalist: Option<Version>,
    /// The edits of the learner's own text that mend much, and leave something wrong.
    partial: Vec<(Score, Mending)>,
}

impl<'s, 'a> Search<'s, 'a> {
    pub fn new(setting: &'s Setting<'s, 'a>, leads: Leads, failure: &Observation) -> Self {
        let log = setting.runner.log().iter();
        let mut wrong: Vec<_> =
            log.filter(|run| run.fails() && run.reply() != Reply::Stopped).collect();
        wrong.sort_by_key(|run| work(&run.board));
        // The smallest, and some from all over the smaller half, which differ more.
        let known =
            wrong.iter().step_by((wrong.len() / 2 / KNOWN_BOARDS).max(1)).take(KNOWN_BOARDS);
        let is_slow =
            failure.reply() == Reply::Stopped && Test::new(failure.board.clone()).is_large();
        let own = (!is_slow).then(|| failure.board.clone());
        let boards = own
            .into_iter()
            .chain(suite::small_trials(0).take(if is_slow {
                SMALL_BOARDS / 3
            } else {
                SMALL_BOARDS
            }))
            .chain(known.map(|run| run.board.clone()));
        let text = setting.macros.expanded.clone();
        let mut version = Version::new(text.clone(), Mode::Quick);
        version.slow_on = is_slow.then(|| failure.board.clone());
        Self {
            setting,
            leads,
            tests: boards.map(Test::new).collect(),
            versions: vec![version],
            seen: HashSet::from([text]),
            tried: 0,
            finalist: None,
            partial: Vec::new(),
        }
    }

    /// Searches for a moment, for an edit that leaves no doubt of its line. One round is enough if
    /// the trace `has_line` already.
    pub async fn find_line(&mut self, has_line: bool) -> Result<Option<Mending>> {
        self.setting.runner.host.tell(Progress::Stage(Stage::Experimenting))?;
        let is_slow = self.versions[0].slow_on.is_some();
        self.setting.allow(BACKSTOP, if is_slow { MOST_WORK_IF_SLOW } else { MOST_WORK });
        // What makes a slow program quick is among the first candidates, or is none of them.
        let effort = if has_line || is_slow { 1 } else { MOMENT };
        self.advance(effort.div_ceil(2), 1).await?;
        if self.best().is_none() {
            // Two faults may both show on the board that led, so that no one edit helps there.
            self.advance(effort, 2).await?;
        }
        Ok(self.finalist.as_ref().and_then(|it| it.first.clone()).or(self.best().cloned()))
    }

    /// Whether the clock has ended the search, where a faster machine would have gone on.
    pub fn is_cut_short(&self) -> bool {
        self.finalist.is_none() && self.setting.is_over()
    }

    /// Goes on until there is a finalist, or nothing is left of the candidates, the effort or the time.
    pub(super) async fn advance(&mut self, effort: u64, sweeps: usize) -> Result<()> {
        while self.finalist.is_none()
            && self.setting.effort.get() < effort
            && !self.setting.is_over()
        {
            let has_more = |it: &Version| {
                it.has_untried() || it.sweeps < self.failing(it).len().clamp(1, sweeps)
            };
            let open = (0..self.versions.len()).filter(|&at| has_more(&self.versions[at]));
            // Two edits can make up for one slip, so single ones get a head start.
            let is_early = self.setting.effort.get() < MOMENT / 2;
            let turn = |it: &Version| (is_early || it.promising.is_empty(), it.cost);
            let Some(next) = open.min_by_key(|&at| turn(&self.versions[at])) else { break };
            let mut version = self.versions.remove(next);
            if self.round(&mut version).await? {
                self.versions.push(version);
            }
        }
        Ok(())
    }

    /// What seems to be the matter with a version.
    fn aim(&self, version: &Version) -> Aim {
        let failing = self.failing(version);
        match () {
            () if version.slow_on.is_some() => Aim::Speed,
            () if !failing.is_empty() && failing.iter().all(|&at| self.tests[at].is_timed) => {
                Aim::Speed
            }
            () if version.mode == Mode::Checked => Aim::Crash,
            () if version.changes.is_empty() && self.tests[0].is_large() => Aim::Crash,
            () => Aim::Any,
        }
    }

    /// The tests that a version answers wrongly, in the order in which they are to lead.
    fn failing(&self, version: &Version) -> Vec<usize> {
        let mut failing: Vec<usize> =
            (0..version.grades.len()).filter(|&at| !version.grades[at].is_right).collect();
        // Speed comes after answers, and the proof will bring it up again.
        if failing.iter().any(|&at| !self.tests[at].is_timed) {
            failing.retain(|&at| !self.tests[at].is_timed);
        }
        // A board with a few wrong games shows whichever fault an edit mends, and few edits mend it by chance.
        failing.sort_by_key(|&at| {
            (Reverse(version.grades[at].wrong_games().min(4)), work(&self.tests[at].board))
        });
        if let Some(own) = failing.iter().position(|&at| at == 0).filter(|&place| place > 1) {
            failing[1..=own].rotate_right(1);
        }
        // A short range shows a fault of range in every game, where it hides any other.
        let range = |at: usize| self.tests[at].board.range();
        if let Some(far) = failing.iter().position(|&at| range(at) > 2).filter(|&place| place > 1) {
            failing[1..=far].rotate_right(1);
        }
        failing
    }

    /// Builds and tries a version's next candidates, and says whether it has more.
    async fn round(&mut self, version: &mut Version) -> Result<bool> {
        let setting = self.setting;
        let is_new = !version.has_untried();
        let promising =
            if is_new { version.sweep(setting, &self.leads, self.aim(version)) } else { 0 };
        // A small round ends sooner, but GCC's start costs as much as hundreds of runs. The
        // sanitizers make it ten times slower.
        let most = match version.mode {
            Mode::Checked => 40,
            _ if setting.submission.language.toolchain == Toolchain::Gcc => 400,
            _ => 150,
        };
        let lead = self.failing(version).first().map_or(0, |&at| at);
        let affordable = (MOMENT / 2 / setting.cost(&self.tests[lead])).max(20) as usize;
        let most = match promising {
            0 if is_new && self.aim(version) == Aim::Speed => most / 4,
            0 => most.min(affordable),
            _ => most.min(promising),
        };
        let (text, batch, alone) = match version.next_round(most) {
            Some(Round::Batch(batch)) => (version.text.clone(), batch, None),
            Some(Round::Alone(candidate)) => {
                (candidate.apply(&version.text), Vec::new(), Some(candidate))
            }
            None => return Ok(false),
        };
        version.cost += batch.len().max(100) * (1 + version.changes.len());
        let Some(trial) = Trial::build(setting, &text, batch, version.mode).await? else {
            return Ok(alone.is_some());
        };
        if version.grades.len() < self.tests.len() || version.slow_on.is_some() {
            let own = match alone {
                Some(_) => Trial::build(setting, &version.text, Vec::new(), version.mode).await?,
                None => None,
            };
            self.grade(version, own.as_ref().unwrap_or(&trial)).await?;
        }
        let mut failing = self.failing(version);
        if failing.is_empty() {
            // Undefined behaviour may do no harm in an unoptimised build.
            let can_check = version.mode != Mode::Checked
                && setting.submission.language.toolchain == Toolchain::Gcc;
            version.start_again(Mode::Checked);
            return Ok(can_check);
        }
        let lead = (version.sweeps - 1) % failing.len();
        failing.rotate_left(lead);
        match alone {
            Some(candidate) => self.sift(version, &trial, &[None], &[candidate], &failing).await?,
            None => {
                let picks: Vec<_> = (0..trial.candidates.len()).map(Some).collect();
                self.sift(version, &trial, &picks, &trial.candidates, &failing).await?;
            }
        }
        Ok(true)
    }

    /// Grades a version on the tests that it has not run. `trial` is of its own text.
    async fn grade(&mut self, version: &mut Version, trial: &Trial<'_, '_>) -> Result<()> {
        if version.changes.is_empty() && version.grades.is_empty() {
            trial.check_steps().await?;
        }
        if let Some(board) = version.slow_on.take() {
            self.tests.push(trial.timed(suite::corner(&board)).await?);
        }
        version.grades.extend(trial.unedited(&mut self.tests[version.grades.len()..]).await?);
        Ok(())
    }

    async fn sift(
        &mut self,
        version: &mut Version,
        trial: &Trial<'_, '_>,
        picks: &[Option<usize>],
        candidates: &[Candidate],
        failing: &[usize],
    ) -> Result<()> {
        let saved = &self.setting.macros.expanded;
        let mut sifting = Sifting::new(trial, picks, &self.tests, &version.grades, failing);
        let mut finalists = sifting.finalists().await?;
        self.tried += if version.sweeps == 1 { sifting.tried() } else { 0 };
        let preference =
            |score: &Score| self.leads.preference(&candidates[score.pick], &version.text);
        finalists.sort_by_key(|score| (score.wrong_games, preference(score)));
        for (place, &score) in finalists.iter().enumerate() {
            let mut edited = version.edited(self.mending(&sifting, score, candidates), saved);
            if self.seen.contains(&edited.text) {
                continue;
            }
            // A program that crashes early is quick, and what it lacks cannot have made it slow.
            let adds = candidates[score.pick].only_adds(&version.text);
            if let Some(pick) = picks[score.pick].filter(|_| !adds)
                && trial.slows_down(pick).await?
            {
                continue;
            }
            if self.confirm(trial, picks[score.pick], &mut edited).await? {
                // If it fails its proof, the others get their turn.
                let others = finalists[place + 1..].iter().rev();
                others.for_each(|other| version.put_back(candidates[other.pick].clone()));
                self.seen.insert(edited.text.clone());
                self.finalist = Some(edited);
                return Ok(());
            }
            self.consider(score, sifting.room(), &edited);
            self.keep(edited);
        }
        let mut runners_up = sifting.runners_up().await?;
        runners_up.sort_by_cached_key(|score| {
            (Reverse(score.worth()), self.leads.preference(&candidates[score.pick], &version.text))
        });
        version.helpful.extend(runners_up.iter().map(|it| candidates[it.pick].clone()));
        for (place, &score) in runners_up.iter().enumerate().take(2) {
            let mut edited = version.edited(self.mending(&sifting, score, candidates), saved);
            let left = 1.0 - score.worth() as f64 / sifting.room().max(score.worth()) as f64;
            edited.cost = 300 * edited.changes.len() + (1000.0 * left) as usize + 200 * place;
            // Many lines can switch a faulty part off, and each then breaks the same few steps.
            let line = |score: &Score| candidates[score.pick].lines(&version.text).next();
            if 20 * score.gain.broken <= score.gain.mended
                || !runners_up
                    .iter()
                    .any(|other| other.gain == score.gain && line(other) != line(&score))
            {
                self.consider(score, sifting.room(), &edited);
            }
            if place == 0 {
                let is_elsewhere = |it: &&Candidate| it.lines(&version.text).next() != line(&score);
                edited.promising = version.helpful.iter().filter(is_elsewhere).cloned().collect();
            }
            if left < 0.9 || !edited.promising.is_empty() {
                self.keep(edited);
            }
        }
        Ok(())
    }

    fn mending(&self, sifting: &Sifting, score: Score, candidates: &[Candidate]) -> Mending {
        let failed = sifting.grades(score.pick).filter(|(_, unedited, _)| !unedited.is_right);
        let games = failed.map(|(test, unedited, grade)| {
            let games = test.right.keys().zip(grade.games(unedited));
            (
                test.board.clone(),
                games.filter(|(_, (old, new))| old < new).map(|(&archers, _)| archers).collect(),
            )
        });
        let are_read = sifting
            .grades(score.pick)
            .any(|(_, unedited, grade)| !unedited.is_right && grade.reach.is_some());
        Mending {
            candidate: candidates[score.pick].clone(),
            mended: Mended::Some { boards: score.boards },
            games: are_read.then(|| games.collect()),
        }
    }

    /// Notes an edit that leaves something wrong, if it helps on several boards, mends a fair share
    /// of all that is wrong, and breaks next to nothing.
    fn consider(&mut self, score: Score, room: usize, edited: &Version) {
        let is_sure = score.boards >= 3
            && 10 * score.gain.broken <= score.gain.mended
            && 8 * score.worth() >= room;
        if is_sure && edited.changes.len() == 1 {
            self.partial.extend(edited.first.clone().map(|first| (score, first)));
        }
    }

    /// The partial edit that has mended most. One may be a cover-up if it is outside the code of
    /// the wrong step, or if another does better by both games and answers.
    fn best(&self) -> Option<&Mending> {
        let is_believed = |(score, it): &&(Score, Mending)| {
            let beats = |(other, _): &(Score, Mending)| {
                other.worth() > score.worth() && other.wrong_answers < score.wrong_answers
            };
            self.leads.suspects(&it.candidate, &self.setting.macros.expanded)
                && !self.partial.iter().any(beats)
        };
        let believed = self.partial.iter().filter(is_believed);
        believed.min_by_key(|(score, _)| Reverse(score.worth())).map(|(_, it)| it)
    }

    /// Runs a finalist on more boards. Whatever stops it becomes a test.
    async fn confirm(
        &mut self,
        trial: &Trial<'_, '_>,
        pick: Option<usize>,
        edited: &mut Version,
    ) -> Result<bool> {
        // The newest tests have stopped other finalists, so they go first. Speed goes last.
        let is_for_speed = self.tests.iter().any(|test| test.is_timed);
        let more = suite::small_trials(1)
            .take(if is_for_speed { FINAL_BOARDS / 4 } else { FINAL_BOARDS })
            .map(Test::new);
        let more = more.map(|test| Test { steps: 16 * test.steps, ..test });
        let mut tests: Vec<Test> = self.tests.iter().rev().cloned().chain(more).collect();
        tests.sort_by_key(|test| test.is_timed);
        let runs: Vec<_> = tests.iter().map(|test| (pick, test)).collect();
        let grades = trial.run(&runs, |grade| !grade.is_right).await?;
        let failed = grades.iter().position(|grade| !grade.is_right).map(|at| &tests[at]);
        if let Some(test) = failed.filter(|test| !test.is_timed) {
            edited.cost = FAILED_A_BOARD;
            self.add_test(test.board.clone());
        }
        let has_passed = failed.is_none() && grades.len() == tests.len();
        if let Some(first) = edited.first.as_mut().filter(|_| has_passed) {
            first.mended = match (tests.len(), edited.changes.len()) {
                (boards, 1) => Mended::All { boards },
                (boards, edits) => Mended::WithOthers { boards, edits },
            };
        }
        Ok(has_passed)
    }

    pub(super) fn add_test(&mut self, board: Board) {
        if self.tests.iter().all(|test| test.board != board) {
            self.tests.push(Test::new(board));
        }
    }

    /// Searches on from an edited program.
    pub(super) fn keep(&mut self, mut version: Version) {
        let is_peer = |other: &&Version| {
            other.changes.len() == version.changes.len()
                && other.cost <= version.cost + 2 * FOR_EACH_PEER
        };
        version.cost += FOR_EACH_PEER * self.versions.iter().filter(is_peer).count();
        let is_new = self.versions.iter().all(|other| other.text != version.text);
        self.seen.insert(version.text.clone());
        // One that is right and too slow gets one more.
        let most = MOST_CHANGES + usize::from(version.slow_on.is_some());
        if is_new && version.changes.len() < most {
            self.versions.push(version);
        }
    }
}
