//! Self-contained web pages. The templates escape every text, and the script only shows and hides
//! frames that are already there.

use askama::Template;

use super::blocks::{Block, Tone};
use super::picture::Picture;
use super::scene::{self, Comparison, Scene, Side};
use super::story::Story;
use super::table::{self, Row};
use crate::observation::Verdict;
use crate::replay::{MAX_CHARTED, Replay, Tier};
use crate::report::{Outcome, Report};
use crate::safe::Safe;
use crate::say;
use crate::words::{Words, column_list};

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    words: &'a Words,
    kind: Safe,
    /// The name of the one file that it is about, if there is only one.
    name: Safe,
    table: Option<([Safe; 6], Vec<Row>)>,
    articles: Vec<Article<'a>>,
}

struct Article<'a> {
    story: Option<Story<'a>>,
    players: Vec<Player<'a>>,
    chart: Option<Chart<'a>>,
}

#[derive(Template)]
#[template(path = "player.html")]
struct Player<'a> {
    words: &'a Words,
    title: Safe,
    summary: Safe,
    frames: Vec<Frame>,
    start: usize,
}

struct Frame {
    title: Safe,
    panes: Vec<Pane>,
}

#[derive(Default)]
struct Pane {
    title: Safe,
    picture: Option<Picture>,
    score: Safe,
    sentences: Vec<Safe>,
}

#[derive(Template)]
#[template(path = "chart.html")]
struct Chart<'a> {
    words: &'a Words,
    /// Empty if there are too many placements.
    tiers: &'a [Tier],
    shown: usize,
    total: usize,
    tallest: usize,
}

impl Tone {
    fn class(self) -> &'static str {
        match self {
            Self::Good => "good",
            Self::Wary => "wary",
            Self::Bad => "bad",
        }
    }
}

impl Pane {
    fn new(title: Safe, scene: &Scene, sentences: Vec<Safe>) -> Self {
        Self { title, picture: Some(Picture::new(scene)), score: scene.score(), sentences }
    }
}

impl<'a> Player<'a> {
    fn of_game(words: &'a Words, title: Safe, replay: &Replay) -> Self {
        let frame = |(scene, turn): (&Scene, usize)| Frame {
            title: say!(words, "turn-title", turn = turn, turns = replay.turns.len()),
            panes: vec![Pane::new(Safe::default(), scene, scene.story())],
        };
        Self {
            words,
            title,
            summary: scene::summary(words, replay),
            frames: Scene::of(words, replay).iter().zip(1..).map(frame).collect(),
            start: 0,
        }
    }

    fn of_comparison(words: &'a Words, comparison: Comparison) -> Self {
        let turns = comparison.contrast.right.len().max(comparison.contrast.mistaken.len());
        let pane = |Side { title, scene }| match scene {
            Ok(scene) => Pane::new(title, &scene, scene.shots()),
            Err(absence) => Pane { title, sentences: vec![absence], ..Pane::default() },
        };
        let frame = |turn: usize| Frame {
            title: say!(words, "turn-title", turn = turn + 1, turns = turns),
            panes: comparison.sides(words, turn).map(pane).into(),
        };
        let (title, start) = (comparison.heading(words), comparison.turn());
        Self {
            words,
            title,
            summary: Safe::default(),
            frames: (0..turns).map(frame).collect(),
            start,
        }
    }
}

impl<'a> Chart<'a> {
    fn new(words: &'a Words, replay: &Replay, tiers: &'a [Tier]) -> Self {
        let counts = || tiers.iter().map(|tier| tier.placements);
        Self {
            words,
            shown: replay.kills(),
            total: counts().sum(),
            tallest: counts().max().unwrap_or(1),
            tiers,
        }
    }

    fn total(&self) -> Safe {
        say!(self.words, "count-placements", n = self.total)
    }

    fn too_many(&self) -> Safe {
        say!(self.words, "chart-too-many", most = MAX_CHARTED)
    }
}

impl<'a> Article<'a> {
    fn of_report(words: &'a Words, report: &'a Report) -> Self {
        let story = Story::of(words, report);
        let players = story.comparison.iter().map(|&it| Player::of_comparison(words, it)).collect();
        let mut article = Self { story: Some(story), players, chart: None };
        if let Some(counterexample) = &report.counterexample
            && matches!(report.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
        {
            let title = say!(words, "right-game-in-full");
            article.players.push(Player::of_game(words, title, &counterexample.replay));
            article.chart = Some(Chart::new(words, &counterexample.replay, &counterexample.tiers));
        }
        article
    }
}

pub fn replay(words: &Words, name: Safe, replay: &Replay, tiers: &[Tier]) -> String {
    let article = Article {
        story: None,
        players: vec![Player::of_game(words, name.clone(), replay)],
        chart: Some(Chart::new(words, replay, tiers)),
    };
    Page { words, kind: say!(words, "replay-title"), name, table: None, articles: vec![article] }
        .to_string()
}

pub fn reports(words: &Words, outcomes: &[Outcome]) -> String {
    let reports = outcomes.iter().filter_map(Outcome::report);
    let articles: Vec<Article> = reports.map(|report| Article::of_report(words, report)).collect();
    let rows: Vec<Row> = outcomes.iter().map(|outcome| table::row(words, outcome)).collect();
    let (name, table) = match &rows[..] {
        [only] if !articles.is_empty() => (only.cells[0].clone(), None),
        _ => (Safe::default(), Some((table::header(words), rows))),
    };
    Page { words, kind: say!(words, "report-title"), name, table, articles }.to_string()
}
