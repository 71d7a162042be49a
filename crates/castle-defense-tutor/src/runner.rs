//! Runs one program on boards, and remembers every run, so that no board is tried twice.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::time::Duration;

use castle_defense::Board;

use crate::host::{Batch, Host, Input, Program, Progress, Result, Start};
use crate::input::InputForm;
use crate::language::{Language, Prepared, Speed};
use crate::observation::Observation;
use crate::parsed::Parsed;
use crate::run::{Limits, Output, Run};
use crate::submission::Submission;

/// Boards that must first be found come in small batches, since a search often ends at once. The
/// batches grow to this.
const LARGEST_BATCH: usize = 128;

pub struct Runner<'a> {
    pub host: &'a dyn Host,
    pub program: Box<dyn Program + 'a>,
    /// `None` for a command.
    pub submission: Option<Submission>,
    /// The submission, ready for a compiler.
    pub prepared: Option<Prepared>,
    /// `None` if it cannot be followed.
    pub parsed: Option<Parsed>,
    pub language: Option<&'static Language>,
    pub limits: Limits,
    pub form: InputForm,
    /// How searches start the program. It turns cold if a warm run ever misleads.
    pub start: Start,
    /// The time that a search gives each run. It is short of the limit, so that a slow board costs
    /// little before it is tried in earnest.
    pub search_time: Duration,
    /// Whether a search has been cut short since [`allow`](Self::allow).
    pub is_out_of_time: bool,
    deadline: Duration,
    log: Vec<Observation>,
    places: HashMap<Board, usize>,
}

impl<'a> Runner<'a> {
    /// For a command.
    pub fn new(
        host: &'a dyn Host,
        program: Box<dyn Program + 'a>,
        language: Option<&'static Language>,
        limits: Limits,
    ) -> Self {
        Self {
            host,
            program,
            submission: None,
            prepared: None,
            parsed: None,
            language,
            limits,
            form: InputForm::default(),
            start: Start::Cold,
            search_time: limits.time,
            is_out_of_time: false,
            deadline: Duration::MAX,
            log: Vec::new(),
            places: HashMap::new(),
        }
    }

    pub fn of_submission(
        host: &'a dyn Host,
        program: Box<dyn Program + 'a>,
        submission: Submission,
        limits: Limits,
    ) -> Self {
        let prepared = submission.prepared();
        let language = prepared.language;
        Self {
            start: if language.speed() == Speed::Native { Start::Cold } else { Start::Warm },
            parsed: Parsed::of(&prepared),
            prepared: Some(prepared),
            submission: Some(submission),
            ..Self::new(host, program, Some(language), limits)
        }
    }

    /// A runner for an `edited` copy of the same file, with an empty log.
    pub fn with_program(&self, program: Box<dyn Program + 'a>, edited: Submission) -> Self {
        let fresh = Self::of_submission(self.host, program, edited, self.limits);
        Self { form: self.form, start: self.start, search_time: self.search_time, ..fresh }
    }

    /// A command in no known language is taken to be native.
    pub fn speed(&self) -> Speed {
        self.language.map_or(Speed::Native, Language::speed)
    }

    /// Every board that has been searched, in order.
    pub fn log(&self) -> &[Observation] {
        &self.log
    }

    pub fn known(&self, board: &Board) -> Option<&Observation> {
        self.places.get(board).map(|&place| &self.log[place])
    }

    /// Adds a run to the log, in place of any other on its board.
    pub fn record(&mut self, run: Observation) {
        let place = *self.places.entry(run.board.clone()).or_insert(self.log.len());
        match self.log.get_mut(place) {
            Some(old) => *old = run,
            None => self.log.push(run),
        }
    }

    /// Forgets the warm runs, and makes no more.
    pub fn distrust_warm_runs(&mut self) {
        self.start = Start::Cold;
        self.places.clear();
        let log = std::mem::take(&mut self.log);
        log.into_iter().filter(|run| run.start == Start::Cold).for_each(|run| self.record(run));
    }

    /// Sets the backstop: searches end when this much more time has passed.
    pub fn allow(&mut self, time: Duration) {
        self.deadline = self.host.now().saturating_add(time);
        self.is_out_of_time = false;
    }

    /// One run as on the judge, with no other board beside it. It is not logged.
    pub async fn cold(&self, board: &Board) -> Result<Observation> {
        self.cold_within(board, self.limits.time).await
    }

    pub async fn cold_within(&self, board: &Board, time: Duration) -> Result<Observation> {
        self.one(board, self.form.input(board), Start::Cold, time).await
    }

    /// One run with `input` in place of the board's usual text. It is not logged.
    pub async fn one(
        &self,
        board: &Board,
        input: String,
        start: Start,
        time: Duration,
    ) -> Result<Observation> {
        let runs = self
            .run(std::slice::from_ref(board), &[input.into()], start, time, &mut |_| false)
            .await?;
        Ok(runs.into_iter().next().expect("a host runs every input until it is told to stop"))
    }

    /// Runs on `boards`, up to the first that `ends` them. They are not logged.
    pub async fn batch(
        &self,
        boards: &[Board],
        start: Start,
        time: Duration,
        mut ends: impl FnMut(&Observation) -> bool,
    ) -> Result<Vec<Observation>> {
        self.run(boards, &self.inputs(boards), start, time, &mut ends).await
    }

    /// Runs and logs those of `boards` that are new, and gives the first that is `wanted`.
    pub async fn search(
        &mut self,
        boards: impl IntoIterator<Item = Board>,
        mut wanted: impl FnMut(&Observation) -> bool,
    ) -> Result<Option<Observation>> {
        let mut boards = boards.into_iter();
        let mut size = boards.size_hint().0.clamp(16, LARGEST_BATCH);
        loop {
            let mut listed = HashSet::new();
            let new =
                boards.by_ref().filter(|it| self.known(it).is_none() && listed.insert(it.clone()));
            let batch: Vec<Board> = new.take(size).collect();
            if batch.is_empty() {
                return Ok(None);
            } else if self.host.now() >= self.deadline {
                self.is_out_of_time = true;
                return Ok(None);
            }
            let mut is_found = false;
            let ends = |run: &Observation| {
                is_found = wanted(run);
                is_found || self.host.now() >= self.deadline
            };
            let runs = self.batch(&batch, self.start, self.search_time, ends).await?;
            self.is_out_of_time |= !is_found && runs.len() < batch.len();
            let found = runs.last().filter(|_| is_found).cloned();
            runs.into_iter().for_each(|run| self.record(run));
            if is_found {
                return Ok(found);
            }
            size = LARGEST_BATCH.min(2 * size);
        }
    }

    pub fn inputs(&self, boards: &[Board]) -> Vec<Input> {
        boards.iter().map(|board| self.form.input(board).into()).collect()
    }

    /// These inputs, run as a search runs them.
    pub fn usual<'b>(&self, inputs: &'b [Input]) -> Batch<'b> {
        let Self { start, limits, form, .. } = *self;
        Batch { inputs, start, limits, has_local_file: form.has_local_file, kept: Output::KEPT }
    }

    /// The one way to run anything: this build of the program, or another. `each` gets every run
    /// with its place, until it breaks or the host cancels.
    pub async fn feed(
        &self,
        program: &dyn Program,
        batch: Batch<'_>,
        mut each: impl FnMut(usize, Run) -> ControlFlow<()>,
    ) -> Result<()> {
        let (mut places, mut told) = (0.., Ok(()));
        let mut each = |run| {
            told = self.host.tell(Progress::Ran);
            places
                .next()
                .filter(|_| told.is_ok())
                .map_or(ControlFlow::Break(()), |place| each(place, run))
        };
        program.run(batch, &mut each).await?;
        told
    }

    async fn run(
        &self,
        boards: &[Board],
        inputs: &[Input],
        start: Start,
        time: Duration,
        ends: &mut dyn FnMut(&Observation) -> bool,
    ) -> Result<Vec<Observation>> {
        let batch = Batch { start, limits: Limits { time, ..self.limits }, ..self.usual(inputs) };
        let mut runs = Vec::new();
        let each = |place: usize, run| {
            runs.push(Observation::new(boards[place].clone(), run, start, self.language));
            if ends(&runs[place]) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        self.feed(&*self.program, batch, each).await?;
        Ok(runs)
    }
}
