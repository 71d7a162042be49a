//! One game, or two side by side, as a frame for each turn.

use askama::Template;
use castle_defense::{Cell, Shot, Turn};

use crate::render::picture::{COLOURS, Picture};
use crate::render::scene::{self, Comparison, Scene, Side, place};
use crate::replay::{Parting, Replay};
use crate::safe::Safe;
use crate::say;
use crate::words::Words;

#[derive(Template)]
#[template(path = "player.html")]
pub struct Player<'a> {
    words: &'a Words,
    pub(super) title: Safe,
    pub(super) summary: Safe,
    pub(super) note: Option<Safe>,
    pub(super) frames: Vec<Frame>,
    pub(super) start: usize,
    /// The turn in which two games part.
    parting: Option<usize>,
    /// Whether it plays by itself, over and over.
    pub loops: bool,
}

pub(super) struct Frame {
    pub title: Safe,
    pub panes: Vec<Pane>,
}

#[derive(Default)]
pub(super) struct Pane {
    pub title: Safe,
    /// The game's final score, beside its title.
    pub outcome: Safe,
    pub picture: Option<Picture>,
    pub score: Safe,
    pub score_differs: bool,
    pub sentences: Vec<Sentence>,
}

pub(super) struct Sentence {
    pub text: Safe,
    /// That of the archer whom it is about.
    pub colour: Option<usize>,
    pub differs: bool,
}

impl Pane {
    /// The first of `sentences` are about the shots, in their order.
    fn new(scene: &Scene, sentences: Vec<Safe>, other: Option<&Turn>) -> Self {
        let turn = scene.turn;
        let aim = |shot: &Shot| (shot.archer, shot.target);
        let differs = |shot: Option<&Shot>, other: &Turn| match shot {
            Some(shot) if has_arrows(other) => other.shots.iter().all(|its| aim(its) != aim(shot)),
            Some(shot) => shot.target.is_some_and(|cell| !other.killed.contains(&cell)),
            None => !has_arrows(turn) && !differences(turn, other).is_empty(),
        };
        let sentence = |(index, text)| {
            let shot: Option<&Shot> = turn.shots.get(index);
            let archer = shot.and_then(|it| scene.archer_at(it.archer));
            let differs = other.is_some_and(|other| differs(shot, other));
            Sentence { text, colour: archer.map(|it| it.0 % COLOURS.len()), differs }
        };
        Self {
            picture: Some(Picture::new(
                scene,
                &other.map(|it| differences(turn, it)).unwrap_or_default(),
            )),
            score: scene.score(),
            score_differs: other.is_some_and(|other| other.score != turn.score),
            sentences: sentences.into_iter().enumerate().map(sentence).collect(),
            ..Self::default()
        }
    }

    fn say(&mut self, text: Safe) {
        self.sentences.push(Sentence { text, colour: None, differs: true });
    }
}

/// Of a program's own game, only who died is known.
fn has_arrows(turn: &Turn) -> bool {
    !turn.shots.is_empty()
}

/// The cells that hold an enemy in only one of two turns, or lose it in only one, or are shot at by
/// different archers.
fn differences(one: &Turn, other: &Turn) -> Vec<Cell> {
    let state = |turn: &Turn, cell| {
        let shots = turn.shots.iter().filter(|shot| shot.target == Some(cell));
        let archers =
            shots.map(|shot| shot.archer).filter(|_| has_arrows(one) && has_arrows(other));
        (turn.enemies.contains(&cell), turn.killed.contains(&cell), archers.collect::<Vec<_>>())
    };
    let targets = one.shots.iter().chain(&other.shots).filter_map(|shot| shot.target);
    let mut cells: Vec<Cell> =
        one.enemies.iter().chain(&other.enemies).copied().chain(targets).collect();
    cells.sort();
    cells.dedup();
    cells.retain(|&cell| state(one, cell) != state(other, cell));
    cells
}

/// The enemies of `one` that `other` lacks, as a list to read.
fn only_in(one: &Turn, other: &Turn) -> Option<Safe> {
    let cells: Vec<Cell> =
        one.enemies.iter().copied().filter(|it| !other.enemies.contains(it)).collect();
    (!cells.is_empty()).then(|| Safe::join(cells.into_iter().map(place), " "))
}

fn both_panes(words: &Words, comparison: Comparison, turn: usize) -> Vec<Pane> {
    let games = [&comparison.contrast.right, &comparison.contrast.mistaken];
    let pane = |(Side { title, scene }, side): (Side, usize)| {
        let last = games[side].last();
        let outcome = last.map(|last| say!(words, "page-final-score", score = last.score));
        let pane = match scene {
            Ok(scene) => Pane::new(&scene, scene.shots(), games[1 - side].get(turn)),
            Err(absence) => {
                let mut pane =
                    Pane { score: outcome.clone().unwrap_or_default(), ..Pane::default() };
                pane.say(absence);
                pane
            }
        };
        Pane { title, outcome: outcome.unwrap_or_default(), ..pane }
    };
    let mut panes: Vec<Pane> =
        comparison.sides(words, turn).into_iter().zip(0..).map(pane).collect();
    if let [Some(right), Some(mistaken)] = games.map(|turns| turns.get(turn)) {
        if let Some(cells) = only_in(right, mistaken) {
            panes[1].say(say!(words, "page-missing-enemies", cells = cells));
        }
        if let Some(cells) = only_in(mistaken, right) {
            panes[1].say(say!(words, "page-extra-enemies", cells = cells));
        }
    }
    panes
}

impl<'a> Player<'a> {
    fn new(words: &'a Words, title: Safe, summary: Safe, turns: Vec<Vec<Pane>>) -> Self {
        let count = turns.len();
        let frame = |(panes, turn): (_, usize)| Frame {
            title: say!(words, "turn-title", turn = turn, turns = count),
            panes,
        };
        let frames = turns.into_iter().zip(1..).map(frame).collect();
        Self { words, title, summary, note: None, frames, start: 0, parting: None, loops: false }
    }

    pub fn of_game(words: &'a Words, title: Safe, replay: &Replay) -> Self {
        let panes = |scene: &Scene| vec![Pane::new(scene, scene.story(), None)];
        let turns = Scene::of(words, replay).iter().map(panes).collect();
        Self::new(words, title, scene::summary(words, replay), turns)
    }

    pub(super) fn of_comparison(words: &'a Words, comparison: Comparison) -> Self {
        let contrast = comparison.contrast;
        let count = contrast.right.len().max(contrast.mistaken.len());
        let turns = (0..count).map(|turn| both_panes(words, comparison, turn)).collect();
        let start = comparison.turn().min(count.saturating_sub(1));
        Self {
            start,
            parting: matches!(contrast.parting, Parting::Turn(_)).then_some(start),
            ..Self::new(words, comparison.heading(words), Safe::default(), turns)
        }
    }

    /// The symbols that its pictures use, each with its meaning.
    pub(super) fn key(&self) -> Vec<(&'static str, Safe)> {
        let words = self.words;
        let pictures = || self.frames.iter().flat_map(|it| &it.panes).flat_map(|it| &it.picture);
        let mut key = vec![
            ("enemy", say!(words, "key-enemy")),
            ("shot", say!(words, "key-shot")),
            ("tied", say!(words, "key-tied")),
            ("escaping", say!(words, "key-escaping")),
            ("wasted", say!(words, "page-key-wasted")),
            ("differs", say!(words, "page-key-differs")),
            ("reach", say!(words, "key-reach")),
        ];
        key.retain(|entry| entry.0 == "reach" || pictures().any(|it| it.uses(entry.0)));
        key
    }
}
