//! Self-contained web pages, and the parts of them that the playground shows too. The templates
//! escape every text, and the script only shows and hides frames that are already there.

mod article;
mod chart;
mod lesson;
mod player;
pub mod svg;

use askama::Template;

use super::blocks::Tone;
use super::table::{self, Summary};
use crate::mistake::Example;
use crate::replay::{Replay, Tier};
use crate::report::Report;
use crate::safe::Safe;
use crate::say;
use crate::words::Words;
pub use article::{Article, Heading, Ladder};
pub use lesson::Lesson;
pub use player::Player;

/// The shapes that every picture on a page refers to.
pub const SYMBOLS: &str = concat!(
    r#"<svg class="spoken" aria-hidden="true">"#,
    include_str!("../../templates/symbols.html"),
    "</svg>"
);

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    words: &'a Words,
    kind: Safe,
    /// The name of the one thing that it is about, if there is only one.
    name: Safe,
    /// Each with the address of its report, if it has one.
    rows: Vec<(Tone, [Safe; 7], Option<String>)>,
    /// Each with its students.
    lessons: Vec<(&'a Lesson, Safe)>,
    tally: Option<Article<'a>>,
    articles: Vec<(Option<Heading<'a>>, Article<'a>)>,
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

impl<'a> Page<'a> {
    fn about(words: &'a Words, kind: Safe, name: Safe, article: Article<'a>) -> Self {
        Self {
            words,
            kind,
            name,
            rows: Vec::new(),
            lessons: Vec::new(),
            tally: None,
            articles: vec![(None, article)],
        }
    }

    fn table(
        words: &'a Words,
        rows: &[&Summary],
        links: impl Iterator<Item = Option<String>>,
    ) -> Self {
        let tally = Some(Article::of_sections(words, table::tally(words, rows)));
        let rows =
            rows.iter().zip(links).map(|(row, link)| (row.tone, table::cells(row), link)).collect();
        let kind = say!(words, "report-title");
        Self {
            words,
            kind,
            name: Safe::default(),
            rows,
            lessons: Vec::new(),
            tally,
            articles: Vec::new(),
        }
    }

    fn header(&self) -> [Safe; 7] {
        table::header(self.words)
    }
}

pub fn replay(words: &Words, name: Safe, replay: &Replay, tiers: &[Tier]) -> String {
    let article = Article::of_replay(words, name.clone(), replay, tiers);
    Page::about(words, say!(words, "replay-title"), name, article).to_string()
}

/// The catalogue's entry for the mistake whose first form is `example`.
pub fn mistake(words: &Words, example: &Example) -> String {
    let (kind, name) = (say!(words, "page-mistake-title"), Safe::new(example.slip.mistake.id));
    Page::about(words, kind, name, Article::of_mistake(words, example)).to_string()
}

pub fn report(words: &Words, report: &Report, ladder: Ladder) -> String {
    let (heading, article) = Article::of_report(words, report, ladder);
    let mut page =
        Page::about(words, say!(words, "report-title"), Safe::new(&report.about.file), article);
    page.articles[0].0 = Some(heading);
    page.to_string()
}

/// A table, with each report below it.
pub fn reports(words: &Words, rows: &[&Summary], reports: &[&Report], ladder: Ladder) -> String {
    let link = |row: &&Summary| {
        reports
            .iter()
            .position(|it| it.about.file == row.file)
            .map(|at| format!("#report-{}", at + 1))
    };
    let mut page = Page::table(words, rows, rows.iter().map(link));
    for report in reports {
        let (heading, article) = Article::of_report(words, report, ladder);
        page.articles.push((Some(heading), article));
    }
    page.to_string()
}

/// A table whose rows link to other pages. Each row has the name of its page, if it has one.
pub fn index(words: &Words, rows: &[(&Summary, &[Lesson], Option<String>)]) -> String {
    let link = |name: &String| {
        let Ok(encoded) = askama::filters::urlencode(name);
        format!("./{encoded}")
    };
    let summaries = Vec::from_iter(rows.iter().map(|&(summary, ..)| summary));
    let mut page =
        Page::table(words, &summaries, rows.iter().map(|(.., name)| name.as_ref().map(link)));
    page.lessons = lesson::commonest(
        rows.iter()
            .flat_map(|&(row, lessons, _)| lessons.iter().map(move |it| (&*row.student, it))),
    );
    page.to_string()
}
