//! How much a probed program tells.

/// What a probed program writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail<'a> {
    Steps,
    /// In C and C++, each step at once, so that the trace ends where the program crashes.
    Unbuffered,
    /// Only its first thousand steps or so, and then how often each statement has run.
    Counts,
    /// Only a few variables at each turn, which is cheap enough for the largest boards.
    Turns(&'a Focus),
}

/// Where a program is known to keep its games.
#[derive(PartialEq, Eq)]
pub struct Focus {
    /// The loop, or the function that calls itself, whose every round is a turn.
    pub turns: usize,
    /// The statements that run first once a game is over.
    pub ends: Vec<usize>,
    pub variables: Vec<usize>,
}

impl Detail<'_> {
    /// A program stops tracing after this many bytes, and then only counts its statements.
    pub fn room(self) -> usize {
        match self {
            Self::Counts => 1,
            Self::Steps | Self::Unbuffered => 1 << 20,
            Self::Turns(_) => 12 << 20,
        }
    }

    pub(super) fn shows(self, variable: usize) -> bool {
        if let Self::Turns(focus) = self { focus.variables.contains(&variable) } else { true }
    }

    /// How many items of a container are shown. A board has up to 225 enemies.
    pub(super) fn most_items(self) -> usize {
        if matches!(self, Self::Turns(_)) { 256 } else { 64 }
    }
}
