//! How right one run is, and how it compares with the unedited program's.
//!
//! The answer is the best of many games, so it hides most of what an edit does. Each game is
//! therefore graded by how far it is right:
//!
//! ```text
//!   placement        1,2,3    1,2,4    1,3,4    2,3,4    answer
//!   unedited         turn 1   whole    turn 2   turn 1   wrong
//!   a true mend      whole    whole    turn 2   turn 3   wrong     two mended
//!   a cover-up       turn 1   turn 1   turn 2   turn 1   right     one broken
//! ```

use std::ops::Add;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grade {
    pub is_right: bool,
    pub is_out_of_steps: bool,
    /// Whether it prints 0, wrongly.
    pub kills_nobody: bool,
    /// See [`Roles::reach`](crate::follow::roles::Roles::reach).
    pub reach: Option<Vec<u8>>,
}

/// In points: one for a game that gets further, another if it is then whole, and two for an answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gain {
    pub mended: usize,
    pub broken: usize,
}

const WHOLE: u8 = u8::MAX;

impl Add for Gain {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { mended: self.mended + other.mended, broken: self.broken + other.broken }
    }
}

impl Grade {
    pub fn wrong_games(&self) -> usize {
        self.reach.iter().flatten().filter(|&&steps| steps != WHOLE).count()
    }

    /// The points that a right program would gain over this.
    pub fn room(&self) -> usize {
        2 * (self.wrong_games() + usize::from(!self.is_right))
    }

    /// Each game's reach in `before`, and here. An edit that moves the loop of turns hides them.
    pub fn games(&self, before: &Self) -> impl Iterator<Item = (u8, u8)> {
        let old = before.reach.iter().flatten().copied().chain(std::iter::repeat(0));
        old.zip(self.reach.iter().flatten().copied())
    }

    pub fn over(&self, before: &Self) -> Gain {
        // An enemy that escapes from the last row looks like one that is killed there.
        if self.kills_nobody && !before.kills_nobody {
            return Gain { mended: 0, broken: 2 };
        }
        let points =
            |low: u8, high: u8| if low < high { 1 + usize::from(high == WHOLE) } else { 0 };
        let games = self
            .games(before)
            .map(|(old, new)| Gain { mended: points(old, new), broken: points(new, old) });
        let games = games.fold(Gain::default(), Gain::add);
        // Two faults can cancel in an answer, so mending one of them may spoil it.
        let spoils = before.is_right && !self.is_right && games.mended == 0;
        let loses_games = !self.is_right && self.reach.is_none() && before.reach.is_some();
        games
            + Gain {
                mended: 2 * usize::from(self.is_right && !before.is_right),
                broken: 2 * usize::from(spoils || loses_games),
            }
    }
}

#[test]
fn steps_tell_a_mend_from_a_cover_up() {
    let grade = |is_right, reach: [u8; 4]| Grade {
        is_right,
        reach: Some(reach.into()),
        ..Grade::default()
    };
    let unedited = grade(false, [2, WHOLE, 3, 2]);
    assert_eq!(grade(false, [WHOLE, WHOLE, 3, 4]).over(&unedited), Gain { mended: 3, broken: 0 });
    assert_eq!(grade(true, [2, 2, 3, 2]).over(&unedited), Gain { mended: 2, broken: 2 });
    assert_eq!(grade(true, [WHOLE; 4]).over(&unedited).mended, unedited.room());
    assert_eq!(Grade { kills_nobody: true, ..grade(false, [WHOLE; 4]) }.over(&unedited).mended, 0);
    assert_eq!(Grade::default().over(&unedited), Gain { mended: 0, broken: 2 });
}
