//! A report, a replay or a mistake, as sections of text and then games.

use askama::Template;

use super::chart::Chart;
use super::player::Player;
use crate::mistake::Example;
use crate::observation::Verdict;
use crate::render::blocks::{Block, Section, Tone};
use crate::render::catalogue;
use crate::render::excerpt::Excerpt;
use crate::render::scene::Comparison;
use crate::render::story::{FixOffer, Story};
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
    sections: Vec<Section>,
    players: Vec<Player<'a>>,
    chart: Option<Chart<'a>>,
    next_steps: Vec<Safe>,
}

impl<'a> Article<'a> {
    pub fn of_report(words: &'a Words, report: &'a Report, offer: FixOffer) -> (Heading<'a>, Self) {
        let Story {
            name,
            verdict,
            tone,
            conditions,
            opening,
            sections,
            fix,
            comparison,
            next_steps,
        } = Story::of(words, report, offer);
        // A page is read from the top, and the fix is what was asked for.
        let sections = fix.into_iter().chain(sections).collect();
        let failure = report.counterexample.as_ref();
        // A crash or a time-out has no score to hold against the right game's.
        let is_scored = report.verdict == Verdict::WrongAnswer;
        let game = failure.filter(|it| is_scored && !it.replay.turns.is_empty());
        let players = players(words, comparison, game.map(|it| &it.replay));
        let chart = game.and_then(|it| Chart::new(words, &it.replay, &it.tiers));
        let heading = Heading { words, name, verdict, tone, conditions, opening };
        (heading, Self { words, sections, players, chart, next_steps })
    }

    pub fn of_mistake(words: &'a Words, example: &Example) -> Self {
        let comparison = catalogue::comparison(example);
        let players = players(words, comparison, comparison.map(|_| &example.replay));
        let sections = catalogue::sections(words, example);
        Self { words, sections, players, chart: None, next_steps: Vec::new() }
    }

    pub(super) fn of_sections(words: &'a Words, sections: Vec<Section>) -> Self {
        Self { words, sections, players: Vec::new(), chart: None, next_steps: Vec::new() }
    }

    pub(super) fn of_replay(
        words: &'a Words,
        name: Safe,
        replay: &Replay,
        tiers: &'a [Tier],
    ) -> Self {
        let players = vec![Player::of_game(words, name, replay)];
        let chart = Chart::new(words, replay, tiers);
        Self { words, sections: Vec::new(), players, chart, next_steps: Vec::new() }
    }
}

/// The two games side by side, and then the best game with its reasons.
fn players<'a>(
    words: &'a Words,
    comparison: Option<Comparison>,
    best: Option<&Replay>,
) -> Vec<Player<'a>> {
    let in_full = best.map(|best| {
        let mut player = Player::of_game(words, say!(words, "right-game-in-full"), best);
        let other = comparison.filter(|it| {
            it.contrast.archers != best.placement.columns() || *it.board != best.board
        });
        player.note = other.map(|it| match *it.board == best.board {
            true => {
                let archers = words.archers(&it.contrast.archers);
                say!(words, "page-other-placement", archers = archers)
            }
            false => say!(words, "page-other-board"),
        });
        player
    });
    comparison.map(|it| Player::of_comparison(words, it)).into_iter().chain(in_full).collect()
}

fn has_code(section: &Section) -> bool {
    section.blocks.iter().any(|block| matches!(block, Block::Code(_)))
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

/// Whether these lines are a unified diff, whose changes get colours.
fn is_diff(lines: &[Safe]) -> bool {
    let starts = ["--- ", "+++ ", "@@ "];
    lines.len() > starts.len() && lines.iter().zip(starts).all(|(line, it)| line.starts_with(it))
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
fn code_in_a_sentence_is_marked_and_stays_text() {
    assert_eq!(sentence("<i> `a<b`").to_string(), "&#60;i&#62; <code>a&#60;b</code>");
    assert_eq!(sentence("a ` b").to_string(), "a ` b");
}
