//! Self-contained web pages. The templates escape every text, and the script only shows and hides
//! frames that are already there.

use askama::Template;

use super::picture::Picture;
use super::scene::{self, Scene};
use super::story::{Block, Story, Tone};
use super::table::{self, Outcome, Row};
use crate::judge::{Report, Verdict};
use crate::messages::{self as say, Language};
use crate::mistake::Contrast;
use crate::replay::{MAX_CHARTED, Replay, Tier};

#[derive(Template)]
#[template(path = "page.html")]
struct Page {
    kind: String,
    /// The name of the one file that it is about, if there is only one.
    name: String,
    table: Option<([String; 6], Vec<Row>)>,
    articles: Vec<Article>,
}

struct Article {
    story: Option<Story>,
    players: Vec<Player>,
    chart: Option<Chart>,
}

#[derive(Template)]
#[template(path = "player.html")]
struct Player {
    title: String,
    summary: String,
    frames: Vec<Frame>,
    start: usize,
}

struct Frame {
    title: String,
    panes: Vec<Pane>,
}

#[derive(Default)]
struct Pane {
    title: String,
    picture: Option<Picture>,
    score: String,
    sentences: Vec<String>,
}

#[derive(Template)]
#[template(path = "chart.html")]
struct Chart {
    /// Empty if there are too many placements.
    tiers: Vec<Tier>,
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
    fn new(title: String, scene: &Scene, sentences: Vec<String>) -> Self {
        Self { title, picture: Some(Picture::new(scene)), score: scene.score(), sentences }
    }
}

impl Player {
    fn of_game(title: String, replay: &Replay) -> Self {
        let frame = |(scene, turn): (&Scene, usize)| Frame {
            title: say::turn_title(turn, replay.turns.len()),
            panes: vec![Pane::new(String::new(), scene, scene.story())],
        };
        Self {
            title,
            summary: scene::summary(replay),
            frames: Scene::of(replay).iter().zip(1..).map(frame).collect(),
            start: 0,
        }
    }

    fn of_contrast(replay: &Replay, contrast: &Contrast) -> Self {
        let (title, start) = scene::parting(contrast);
        let turns = contrast.right.len().max(contrast.mistaken.len());
        let pane = |(title, scene): (String, Result<Scene, String>)| match scene {
            Ok(scene) => Pane::new(title, &scene, scene.shots()),
            Err(absence) => Pane { title, sentences: vec![absence], ..Pane::default() },
        };
        let frame = |turn| Frame {
            title: say::turn_title(turn + 1, turns),
            panes: scene::both(&replay.board, contrast, turn).map(pane).into(),
        };
        Self { title, summary: String::new(), frames: (0..turns).map(frame).collect(), start }
    }
}

impl Chart {
    fn new(replay: &Replay) -> Self {
        let tiers = replay.tiers().unwrap_or_default();
        let counts = || tiers.iter().map(|tier| tier.placements);
        Self {
            shown: replay.kills(),
            total: counts().sum(),
            tallest: counts().max().unwrap_or(1),
            tiers,
        }
    }
}

impl Article {
    fn of_report(report: &Report) -> Self {
        let mut article = Self { story: Some(Story::of(report)), players: Vec::new(), chart: None };
        if let Some(failure) = &report.failure {
            article.players.extend(
                failure
                    .contrast
                    .iter()
                    .map(|contrast| Player::of_contrast(&failure.replay, contrast)),
            );
            if matches!(report.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
                article.players.push(Player::of_game(say::right_game_in_full(), &failure.replay));
                article.chart = Some(Chart::new(&failure.replay));
            }
        }
        article
    }
}

impl Page {
    fn language(&self) -> &'static str {
        Language::current().tag()
    }
}

pub fn replay(name: &str, replay: &Replay) -> String {
    let article = Article {
        story: None,
        players: vec![Player::of_game(name.to_owned(), replay)],
        chart: Some(Chart::new(replay)),
    };
    Page { kind: say::replay_title(), name: name.to_owned(), table: None, articles: vec![article] }
        .to_string()
}

pub fn reports(outcomes: &[Outcome]) -> String {
    let articles: Vec<Article> = outcomes.iter().flatten().map(Article::of_report).collect();
    let rows: Vec<Row> = outcomes.iter().map(table::row).collect();
    let (name, table) = match &rows[..] {
        [only] if !articles.is_empty() => (only.cells[0].clone(), None),
        _ => (String::new(), Some((table::header(), rows))),
    };
    Page { kind: say::report_title(), name, table, articles }.to_string()
}
