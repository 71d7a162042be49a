//! A variable read as the enemies, and what it shows in each turn.

use super::storage::Storage;
use crate::follow::record::{Cells, Pass, Recording, RightGame, Value};
use castle_defense::Board;
use castle_defense_syntax::model::{StatementId, VariableId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Enemies {
    pub variable: VariableId,
    pub storage: Storage,
    /// Whether it holds the dead, and not the living.
    pub is_of_dead: bool,
    /// Whether they step down in it. If not, the archers walk up.
    pub is_moving: bool,
}

/// A turn that started as it should. Cells are where the rules have them in that turn.
pub struct Watched {
    /// Each statement that changed the enemies, and what it left. Where the archers walk, those
    /// that they have passed are in the rows below the board.
    pub changes: Vec<(StatementId, Cells)>,
    pub before: Cells,
    /// As the next turn starts.
    pub after: Cells,
    /// How many of the changes it took to show the right volley, if it ever showed.
    pub volley: Option<usize>,
    pub ends_right: bool,
}

impl Watched {
    /// Each statement, with the cells that it cleared and those that it filled.
    pub fn edits(&self) -> impl Iterator<Item = (StatementId, Cells, Cells)> + '_ {
        let states = std::iter::once(self.before).chain(self.changes.iter().map(|&(_, left)| left));
        (self.changes.iter().zip(states))
            .map(|(&(statement, new), old)| (statement, old - new, new - old))
    }
}

impl Enemies {
    /// The living, where the variable has them.
    pub fn stored(&self, value: &Value, recording: &Recording) -> Cells {
        let marked = self.storage.read(value, &recording.board);
        if self.is_of_dead { recording.enemies - marked } else { marked }
    }

    pub fn stored_at(&self, recording: &Recording, time: usize) -> Cells {
        self.stored(recording.trace.value(self.variable, time), recording)
    }

    fn in_turn(&self, stored: Cells, turn: usize) -> Cells {
        if self.is_moving { stored } else { stored.moved_down(turn) }
    }

    pub fn on_board(&self, stored: Cells, turn: usize, board: &Board) -> Cells {
        self.in_turn(stored, turn).above(board.rows())
    }

    /// The turns of a game, up to the first one that does not end as it should.
    pub fn watch(&self, recording: &Recording, game: &Pass, right: &RightGame) -> Vec<Watched> {
        let mut turns: Vec<Watched> = Vec::new();
        if self.stored_at(recording, game.times[0]) == recording.enemies {
            while turns.len() < game.rounds() && turns.last().is_none_or(|turn| turn.ends_right) {
                turns.push(self.watch_turn(recording, game, right, turns.len()));
            }
        }
        turns
    }

    pub fn watch_turn(
        &self,
        recording: &Recording,
        game: &Pass,
        right: &RightGame,
        turn: usize,
    ) -> Watched {
        let (trace, wall) = (&recording.trace, recording.board.rows());
        let mut stored = self.stored_at(recording, game.times[turn]);
        let before = self.in_turn(stored, turn);
        let mut changes = Vec::new();
        for (time, value) in trace.changes(self.variable, game.round(turn)) {
            let new = self.stored(value, recording);
            if std::mem::replace(&mut stored, new) != new {
                changes.push((trace.statement_at(*time), self.in_turn(new, turn)));
            }
        }
        let survivors = right.enemies(turn) - right.killed(turn);
        let states = std::iter::once(before).chain(changes.iter().map(|&(_, left)| left));
        let volley = states.into_iter().position(|state| state.above(wall) == survivors);
        let after = self.on_board(stored, turn + 1, &recording.board);
        // The last round may be left before its move, or before its volley.
        let is_left_early = turn + 1 == game.rounds()
            && (changes.is_empty() || self.on_board(stored, turn, &recording.board) == survivors);
        let ends_right = after == right.enemies(turn + 1) || is_left_early;
        Watched { changes, before, after, volley, ends_right }
    }
}
