//! A report, a replay or a mistake, as sections of text and then games.

use askama::Template;
use strum::VariantArray;

use super::chart::Chart;
use super::player::Player;
use crate::mistake::Example;
use crate::observation::Verdict;
use crate::render::blocks::{Block, Section, Tone};
use crate::render::catalogue;
use crate::render::excerpt::Excerpt;
use crate::render::scene::Comparison;
use crate::render::story::Story;
use crate::render::telling::{Hint, Medium, Squeeze, Telling};
use crate::replay::{Replay, Tier};
use crate::report::Report;
use crate::safe::Safe;
use crate::say;
use crate::words::Words;

/// A report's verdict, and what is said with it.
#[derive(Template)]
#[template(path = "heading.html")]
pub struct Heading<'a> {
    words: &'a Words,
    name: Safe,
    pub verdict: Safe,
    tone: Tone,
    conditions: Safe,
    opening: Vec<Block>,
}

#[derive(Template)]
#[template(path = "article.html")]
pub struct Article<'a> {
    words: &'a Words,
    rungs: Vec<Rung<'a>>,
    next: Vec<Safe>,
    right_game: Option<Player<'a>>,
    chart: Option<Chart<'a>>,
}

#[derive(Default)]
struct Rung<'a> {
    /// What opens it, if it starts closed.
    button: Option<Safe>,
    sections: Vec<Section>,
    players: Vec<Player<'a>>,
}

/// The rungs of a page.
#[derive(Clone, Copy)]
pub struct Ladder {
    /// Those up to this one are open.
    pub open: Hint,
    /// Those above this one are not in the page at all.
    pub top: Hint,
}

impl Default for Ladder {
    fn default() -> Self {
        Self { open: Hint::default(), top: Hint::Cure }
    }
}

impl<'a> Article<'a> {
    pub fn of_report(words: &'a Words, report: &'a Report, ladder: Ladder) -> (Heading<'a>, Self) {
        let story = |hint| {
            Story::of(
                words,
                report,
                Telling { hint, medium: Medium::Page, ..Telling::default() },
                Squeeze::Nothing,
            )
        };
        let Story {
            name,
            verdict,
            tone,
            conditions,
            opening,
            mut sections,
            fix,
            habits,
            comparison,
            ..
        } = story(ladder.top);
        let failure = report.counterexample.as_ref();
        // A page is read from the top, and the fix is what was asked for.
        sections.splice(..0, fix.map(|it| (Hint::Board, it)));
        sections.extend(habits.map(|it| (Hint::Board, it)));
        let rung = |&hint: &Hint| Rung {
            button: (hint > ladder.open && failure.is_some())
                .then(|| words.get(&format!("page-show-{}", <&str>::from(hint)))),
            sections: sections
                .extract_if(.., |(rung, _)| *rung == hint)
                .map(|(_, it)| it)
                .collect(),
            players: comparison
                .filter(|_| hint == Hint::Turn)
                .map(|it| Player::of_comparison(words, it))
                .into_iter()
                .collect(),
        };
        let mut rungs: Vec<Rung> = Hint::VARIANTS.iter().map(rung).collect();
        rungs.retain(|it| !it.sections.is_empty() || !it.players.is_empty());
        // A crash or a time-out has no score to hold against the right game's.
        let is_scored = report.verdict == Verdict::WrongAnswer && ladder.open >= Hint::Turn;
        let game = failure.filter(|it| is_scored && !it.replay.turns.is_empty());
        let article = Self {
            words,
            rungs,
            next: story(ladder.open).next,
            right_game: game.map(|it| right_game(words, comparison, &it.replay)),
            chart: game.and_then(|it| Chart::new(words, &it.replay, &it.tiers)),
        };
        (Heading { words, name, verdict, tone, conditions, opening }, article)
    }

    pub fn of_mistake(words: &'a Words, example: &Example) -> Self {
        let comparison = catalogue::comparison(example);
        let mut article = Self::of_sections(words, catalogue::sections(words, example));
        article.rungs[0].players.extend(comparison.map(|it| Player::of_comparison(words, it)));
        Self {
            right_game: comparison.map(|_| right_game(words, comparison, &example.replay)),
            ..article
        }
    }

    pub(super) fn of_sections(words: &'a Words, sections: Vec<Section>) -> Self {
        Self {
            words,
            rungs: vec![Rung { sections, ..Rung::default() }],
            next: Vec::new(),
            right_game: None,
            chart: None,
        }
    }

    pub(super) fn of_replay(
        words: &'a Words,
        name: Safe,
        replay: &Replay,
        tiers: &'a [Tier],
    ) -> Self {
        let (right_game, chart) =
            (Some(Player::of_game(words, name, replay)), Chart::new(words, replay, tiers));
        Self { words, rungs: Vec::new(), next: Vec::new(), right_game, chart }
    }
}

/// The best game with its reasons.
fn right_game<'a>(words: &'a Words, comparison: Option<Comparison>, best: &Replay) -> Player<'a> {
    let mut player = Player::of_game(words, say!(words, "right-game-in-full"), best);
    let other = comparison.filter(|it| it.contrast.archers != best.placement.columns());
    player.note = other.map(|it| {
        say!(words, "page-other-placement", archers = words.archers(&it.contrast.archers))
    });
    player
}

/// A sentence whose `quoted code` is set as code.
#[derive(Template)]
#[template(
    ext = "html",
    source = "{% for piece in self.pieces() %}{% if loop.index % 2 == 0 %}<code>{{ piece }}</code>{% else %}{{ piece }}{% endif %}{% endfor %}"
)]
struct Sentence<'a>(&'a str);

impl Sentence<'_> {
    fn pieces(&self) -> Vec<&str> {
        let is_paired = self.0.matches('`').count().is_multiple_of(2);
        if is_paired { self.0.split('`').collect() } else { vec![self.0] }
    }
}

impl askama::filters::HtmlSafe for Sentence<'_> {}

fn sentence(text: &str) -> Sentence<'_> {
    Sentence(text)
}

/// The facts beside a board quote the program's output, in which a backtick is only a backtick.
fn has_input(blocks: &[Block]) -> bool {
    blocks.iter().any(|block| matches!(block, Block::Input(_)))
}

/// A line of an excerpt, cut at its mark.
struct CodeLine<'a> {
    number: usize,
    before: &'a str,
    marked: &'a str,
    after: &'a str,
    label: &'a str,
}

fn code_lines(excerpt: &Excerpt) -> Vec<CodeLine<'_>> {
    let line = |(index, text): (usize, _)| {
        let text: &str = text;
        let mark = excerpt.marks.iter().find(|mark| mark.line == index);
        let span = mark.map_or(0..0, |mark| mark.span.clone());
        CodeLine {
            number: excerpt.first_line + index,
            before: &text[..span.start],
            marked: &text[span.clone()],
            after: &text[span.end..],
            label: mark.map_or("", |mark| &mark.label),
        }
    };
    excerpt.lines.iter().map(|text| &**text).enumerate().map(line).collect()
}

/// A diff's hunks, less the indentation that all their lines have.
fn diff_lines(diff: &[Safe]) -> Vec<String> {
    let code = |line: &'_ Safe| line.strip_prefix([' ', '+', '-']).map(str::to_owned);
    let hunks = diff.get(2..).unwrap_or_default();
    let indents = hunks.iter().filter_map(code).filter_map(|it| it.find(|c| c != ' '));
    let common = indents.min().unwrap_or(0);
    let shown = |line: &Safe| match code(line) {
        Some(code) => format!("{}{}", &line[..1], code.get(common..).unwrap_or_default()),
        None => line.to_string(),
    };
    hunks.iter().map(shown).collect()
}

fn diff_class(line: &str) -> &'static str {
    match line.chars().next() {
        Some('+') => "good",
        Some('-') => "bad",
        Some('@') => "hunk",
        _ => "",
    }
}

#[test]
fn a_diff_loses_its_common_indentation() {
    let diff = Safe::lines("--- a\n+++ b\n@@ -1 +1 @@\n     if a:\n \n-      b\n+      c\n");
    assert_eq!(diff_lines(&diff), ["@@ -1 +1 @@", " if a:", " ", "-  b", "+  c"]);
}

#[test]
fn code_in_a_sentence_is_marked_and_stays_text() {
    assert_eq!(sentence("<i> `a<b`").to_string(), "&#60;i&#62; <code>a&#60;b</code>");
    assert_eq!(sentence("a ` b").to_string(), "a ` b");
}
