//! Which archer hit whom.
//!
//! Most programs aim in a loop of three rounds, and after each round hold the target somewhere. The
//! right turns show where: in whatever is always the target's row, and whatever is always its column.
//!
//! ```text
//!   after the round of archer      0        1        2
//!   the right target             (2,0)    (2,1)    (1,3)
//!   `hits`, last item            [3,1]    [3,2]    [2,4]      field 0 is the row + 1
//! ```

use std::ops::Range;

use castle_defense::{Board, Cell};
use castle_defense_syntax::model::{Outline, Role, StatementId, VariableId};

use super::fault::{Fault, WrongStep};
use crate::follow::record::{Event, Pass, Recording, Value};
use crate::follow::roles::Roles;

/// How many right shots a variable must show before it is believed, with no wrong one.
const ENOUGH: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongShot {
    /// Its column.
    pub archer: usize,
    pub hit: Cell,
    /// Whom the rules have it shoot.
    pub target: Option<Cell>,
}

/// One archer's round of the loop.
struct Aim<'a> {
    run: &'a Recording,
    times: Range<usize>,
    turn: usize,
    /// From 0 to 2.
    archer: usize,
}

#[derive(Clone, Copy)]
enum Item {
    Whole,
    Last,
    OfArcher,
}

/// Where a number is kept, and how it is counted.
#[derive(Clone, Copy)]
struct Source {
    variable: VariableId,
    item: Item,
    field: usize,
    first: i32,
    /// Whether it is the row that the enemy started in.
    is_unmoved: bool,
}

impl Source {
    fn read(self, aim: &Aim) -> Option<usize> {
        let value = aim.run.trace.value(self.variable, aim.times.end);
        let item = match self.item {
            Item::Whole => value,
            Item::Last => value.items().last()?,
            Item::OfArcher => value.items().get(aim.archer)?,
        };
        let number = if let Value::Number(number) = item {
            Some(*number).filter(|_| self.field == 0)
        } else {
            item.field(self.field)
        };
        Some(
            usize::try_from(number?.checked_sub(self.first)?).ok()?
                + if self.is_unmoved { aim.turn } else { 0 },
        )
    }

    fn learn(outline: &Outline, shots: &[(Aim, Cell)], part: fn(Cell) -> usize) -> Option<Self> {
        let places = outline.variables.indices().flat_map(|variable| {
            [Item::Whole, Item::Last, Item::OfArcher]
                .into_iter()
                .flat_map(move |item| (0..4).map(move |field| (variable, item, field)))
        });
        let mut all = places.flat_map(|(variable, item, field)| {
            [(0, false), (1, false), (0, true), (1, true)].map(|(first, is_unmoved)| Self {
                variable,
                item,
                field,
                first,
                is_unmoved,
            })
        });
        all.find(|source| shots.iter().all(|(aim, target)| source.read(aim) == Some(part(*target))))
    }
}

fn aims<'a>(
    outline: &Outline,
    aiming: StatementId,
    run: &'a Recording,
    game: &Pass,
    turn: usize,
) -> Vec<Aim<'a>> {
    let mut times: Vec<usize> = run.trace.times(aiming, Event::Round, game.round(turn)).collect();
    let last =
        game.round(turn).rfind(|&time| outline.is_within(run.trace.statement_at(time), aiming));
    let Some(last) = last.filter(|_| times.len() == 3) else { return Vec::new() };
    // The round's last statement may be a call, which ends where its own function goes on.
    let function = outline.statements[aiming].function;
    let is_back =
        |&time: &usize| outline.statements[run.trace.statement_at(time)].function == function;
    times.push((last + 1..game.round(turn).end).find(is_back).unwrap_or(last + 1));
    (0..3)
        .map(|archer| Aim { run, times: times[archer]..times[archer + 1], turn, archer })
        .collect()
}

impl WrongShot {
    pub fn find(
        outline: &Outline,
        roles: &Roles,
        runs: &[Recording],
        run: &Recording,
        fault: &Fault,
    ) -> Option<Self> {
        let WrongStep::Volley { victims } = fault.wrong else { return None };
        let right = &run.right.get(&fault.archers)?.turns.get(fault.turn)?.shots;
        let games: Vec<_> = runs.iter().map(|run| (run, roles.games(outline, run))).collect();
        outline.matching(|it| it.role == Role::Loop).find_map(|aiming| {
            let wrong = aims(outline, aiming, run, &fault.game, fault.turn);
            let mut shots = Vec::new();
            for (run, game) in games
                .iter()
                .filter(|_| !wrong.is_empty())
                .flat_map(|(run, games)| games.iter().map(move |it| (run, it)))
            {
                let Some(right) = game.archers.and_then(|it| run.right.get(&it)) else { continue };
                // Where two targets are in range, a wrong choice can hide in a right volley.
                for (turn, played) in right
                    .turns
                    .iter()
                    .enumerate()
                    .take(game.fault.as_ref().map_or(game.pass.rounds(), |it| it.turn))
                {
                    let targets =
                        aims(outline, aiming, run, &game.pass, turn).into_iter().zip(&played.shots);
                    let is_plain =
                        played.killed.len() == played.shots.iter().flat_map(|it| it.target).count();
                    shots.extend(
                        targets.filter_map(|(aim, shot)| {
                            Some((aim, shot.target.filter(|_| is_plain)?))
                        }),
                    );
                }
            }
            let shots = Some(shots).filter(|it| it.len() >= ENOUGH)?;
            let (row, column) = (
                Source::learn(outline, &shots, |it| it.row)?,
                Source::learn(outline, &shots, |it| it.column)?,
            );
            let cells: Vec<_> = wrong
                .iter()
                .map(|aim| on_board(&run.board, row.read(aim)?, column.read(aim)?))
                .collect();
            right.iter().enumerate().find_map(|(archer, shot)| {
                // An archer who finds nobody may leave the last one's target where it was.
                let is_own = |&hit: &Cell| !cells[..archer].contains(&Some(hit));
                let is_wrong =
                    |&hit: &Cell| victims.has(hit) && right.iter().all(|it| it.target != Some(hit));
                let hit = cells[archer].filter(is_own).filter(is_wrong)?;
                let has_aimed = [row, column].iter().any(|it| {
                    !run.trace.changes(it.variable, wrong[archer].times.clone()).is_empty()
                });
                has_aimed.then_some(Self { archer: shot.archer, hit, target: shot.target })
            })
        })
    }
}

fn on_board(board: &Board, row: usize, column: usize) -> Option<Cell> {
    (row < board.rows() && column < board.columns()).then_some(Cell { row, column })
}
