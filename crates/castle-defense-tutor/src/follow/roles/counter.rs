//! A variable read as a game's kills so far.

use crate::follow::record::{Pass, Recording, RightGame, Value};
use castle_defense_syntax::model::VariableId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counter {
    pub variable: VariableId,
    /// Whether it is a collection of the dead, whose length is the count.
    pub is_length: bool,
}

impl Counter {
    /// Java's fields are 0 until they are first written.
    pub fn at(&self, recording: &Recording, time: usize) -> i32 {
        match recording.trace.value(self.variable, time) {
            Value::List(items) if self.is_length => items.len() as i32,
            Value::Number(number) if !self.is_length => *number,
            _ => 0,
        }
    }

    pub fn gain(&self, recording: &Recording, game: &Pass, turn: usize) -> i32 {
        let round = game.round(turn);
        self.at(recording, round.end).saturating_sub(self.at(recording, round.start))
    }

    /// The first turn in which it does not gain what it should. The last round may be left before
    /// its volley.
    pub fn first_wrong(
        &self,
        recording: &Recording,
        game: &Pass,
        right: &RightGame,
    ) -> Option<usize> {
        (0..game.rounds()).find(|&turn| {
            let gain = self.gain(recording, game, turn);
            gain != right.killed(turn).len() as i32 && (gain != 0 || turn + 1 < game.rounds())
        })
    }
}
