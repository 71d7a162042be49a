//! Pictures that stand alone, for slides and posts. They have no script and no style sheet.

use askama::Template;

use super::player::{Pane, Player};
use crate::mistake::Example;
use crate::render::catalogue;
use crate::render::picture::{COLOURS, Picture};
use crate::render::scene::{Comparison, Scene};
use crate::render::sentences;
use crate::render::text::width;
use crate::replay::Replay;
use crate::safe::Safe;
use crate::words::Words;

const MARGIN: usize = 24;
const LINE: usize = 22;
/// Drawing units that a column of text takes, at the most.
const LETTER: usize = 8;
/// Tiles wrap at about this width.
const WIDTH: usize = 1200;

#[derive(Template)]
#[template(path = "sheet.html")]
struct Sheet<'a> {
    title: &'a Safe,
    width: usize,
    height: usize,
    tiles: Vec<Tile<'a>>,
    /// Each symbol with its meaning and where it stands.
    key: Vec<(&'static str, Safe, usize)>,
}

struct Tile<'a> {
    x: usize,
    y: usize,
    title: &'a Safe,
    pane: &'a Pane,
    /// How far down its sentences start.
    below: usize,
}

/// Lays titled panes out in rows, under `title` and above the player's key.
fn sheet(title: &Safe, panes: &[(&Safe, &Pane)], player: &Player) -> String {
    let pictures = || panes.iter().flat_map(|it| &it.1.picture);
    let sentences = panes.iter().flat_map(|it| &it.1.sentences).map(|it| LETTER * width(&it.text));
    let titles = panes.iter().map(|it| LETTER * (width(it.0) + width(&it.1.score) + 4));
    let widths = pictures().map(Picture::outer_width).chain(sentences).chain(titles);
    let tile_width = widths.max().unwrap_or(0) + MARGIN;
    let below = LINE + pictures().map(Picture::outer_height).max().unwrap_or(0);
    let lines = panes.iter().map(|it| it.1.sentences.len()).max().unwrap_or(0);
    let tile_height = below + lines * LINE + MARGIN;
    let across = (WIDTH / tile_width).max(2);
    let tile = |(index, &(title, pane)): (usize, _)| Tile {
        x: MARGIN + index % across * tile_width,
        y: 3 * MARGIN + index / across * tile_height,
        title,
        pane,
        below,
    };
    let mut x = MARGIN;
    let entry = |(symbol, meaning): (_, Safe)| {
        let at = x;
        x += 2 * MARGIN + LETTER * width(&meaning);
        (symbol, meaning, at)
    };
    let key = player.key().into_iter().map(entry).collect();
    let tiles_end = MARGIN + across.min(panes.len()) * tile_width;
    Sheet {
        title,
        width: tiles_end.max(x).max(2 * MARGIN + (LETTER + 2) * width(title)),
        height: 4 * MARGIN + panes.len().div_ceil(across) * tile_height,
        tiles: panes.iter().enumerate().map(tile).collect(),
        key,
    }
    .to_string()
}

/// Every turn of a game.
pub fn game(words: &Words, replay: &Replay) -> String {
    let player = Player::of_game(words, Safe::default(), replay);
    let turns: Vec<_> = player.frames.iter().map(|it| (&it.title, &it.panes[0])).collect();
    sheet(&player.summary, &turns, &player)
}

/// The right game beside the mistaken one where they part; or the board, if the answers stay right.
pub fn mistake(words: &Words, example: &Example) -> String {
    let Some(comparison) = catalogue::comparison(example) else {
        return game(words, &example.replay);
    };
    parting(words, &sentences::name(words, example.slip.mistake.id), comparison)
}

/// Two games at the turn where they part.
pub(super) fn parting(words: &Words, name: &Safe, comparison: Comparison) -> String {
    let player = Player::of_comparison(words, comparison);
    let panes: Vec<_> =
        player.frames[player.start].panes.iter().map(|it| (&it.title, it)).collect();
    let title = Safe::new(format_args!("{name}: {}", player.title));
    sheet(&title, &panes, &player)
}

/// A small picture of the turn that shows a mistake, for a page that has the symbols.
pub fn thumbnail(words: &Words, example: &Example) -> String {
    let of_the_mistake = catalogue::comparison(example).and_then(|comparison| {
        let mut player = Player::of_comparison(words, comparison);
        player.frames.swap_remove(player.start).panes.into_iter().rev().find_map(|it| it.picture)
    });
    let first_turn = || Scene::of(words, &example.replay).first().map(|it| Picture::new(it, &[]));
    let drawn = of_the_mistake.or_else(first_turn).map(|it| {
        let (width, height) = (it.width(), it.height());
        format!(
            r#"<svg class="board" aria-hidden="true" viewBox="0 0 {width} {height}">{it}</svg>"#
        )
    });
    drawn.unwrap_or_default()
}
