//! Self-contained web pages, and the parts of them that the playground shows too. The templates
//! escape every text, and the script only shows and hides frames that are already there.

mod article;
mod chart;
mod player;
pub mod svg;

use askama::Template;

use super::blocks::Tone;
use super::table::{self, Row};
use crate::mistake::Example;
use crate::replay::{Replay, Tier};
use crate::report::Outcome;
use crate::safe::Safe;
use crate::say;
use crate::words::Words;
pub use article::{Article, Heading, Ladder};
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
    rows: Vec<(Row, Option<String>)>,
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
        Self { words, kind, name, rows: Vec::new(), tally: None, articles: vec![(None, article)] }
    }

    fn table(
        words: &'a Words,
        outcomes: &[Outcome],
        links: impl Iterator<Item = Option<String>>,
    ) -> Self {
        let rows = outcomes.iter().map(|outcome| table::row(words, outcome)).zip(links).collect();
        let kind = say!(words, "report-title");
        let tally = Some(Article::of_sections(words, table::tally(words, outcomes)));
        Self { words, kind, name: Safe::default(), rows, tally, articles: Vec::new() }
    }

    fn header(&self) -> [Safe; 6] {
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

/// One report, or a table of several with each report below it.
pub fn reports(words: &Words, outcomes: &[Outcome], ladder: Ladder) -> String {
    let mut numbers = 1..;
    let link = |outcome: &Outcome| outcome.report().and_then(|_| numbers.next());
    let links = outcomes.iter().map(link).map(|number| Some(format!("#report-{}", number?)));
    let mut page = Page::table(words, outcomes, links);
    for report in outcomes.iter().filter_map(Outcome::report) {
        let (heading, article) = Article::of_report(words, report, ladder);
        page.articles.push((Some(heading), article));
    }
    if let [Outcome::Judged(only)] = outcomes {
        page.name = Safe::new(&only.about.file);
        page.rows.clear();
        page.tally = None;
    }
    page.to_string()
}

/// A table whose rows link to other pages. `pages` has the path of each outcome's page from the
/// index's own folder, with `/` between its parts.
pub fn index(words: &Words, outcomes: &[Outcome], pages: &[Option<String>]) -> String {
    let link = |path: &String| {
        let Ok(encoded) = askama::filters::urlencode(path);
        format!("./{encoded}")
    };
    Page::table(words, outcomes, pages.iter().map(|path| path.as_ref().map(link))).to_string()
}
