//! The rules as independent choices. A [`Change`] sets one of them, so changes to different
//! ones combine.

/// Whom an archer prefers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aim {
    #[default]
    NearestThenLeft,
    NearestThenLowest,
    NearestThenHighest,
    NearestThenRight,
    /// Left and centre as usual; then the right side from its far end.
    NearestRightSideReversed,
    LowestThenNearest,
    LowestThenLeft,
    LeftThenLowest,
    LeftThenHighest,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    #[default]
    Range,
    OneShort,
    OneLong,
    One,
    Unlimited,
    Box,
    WideBox,
}

/// When a hit takes effect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Volley {
    #[default]
    Together,
    LeftToRight,
    RightToLeft,
}

/// Whose list of targets a victim leaves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Forget {
    #[default]
    Everyone,
    NoOne,
    /// Those who hit it in the turn that it died.
    Killers,
    FirstKiller,
    /// Whoever hits it, even long after its death.
    EachShooter,
}

/// What becomes of an enemy that is level with the archers or behind them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Escaped {
    #[default]
    Gone,
    /// Still a target. It can tie with an enemy ahead in its column, which then wins.
    Stay,
    /// Likewise, but it wins that tie.
    StayAndWinTies,
    /// Still a target, and rows behind count as negative.
    StayNegative,
    /// A target while level with the archers, and no longer.
    StayOneTurn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Turns {
    #[default]
    Rows,
    Columns,
    Five,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Skip {
    #[default]
    Nothing,
    LastPlacement,
    /// As by a `do … while` that stops one short.
    LastOfSeveral,
    FirstPlacement,
    LastColumn,
    FirstColumn,
}

/// A count of the enemies left that is set once for all placements, and what lowers it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Countdown {
    #[default]
    None,
    Escapes,
    EscapesAndKills,
    /// Likewise, but it is looked at before a turn, not after.
    TestedFirst,
}

/// What one placement's game leaves of the board for the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Leftovers {
    #[default]
    Everyone,
    Survivors,
    NoOne,
}

/// Declares [`Rules`] and [`Change`] together, so that a new choice is one line.
macro_rules! choices {
    ($($(#[$doc:meta])* $change:ident => $field:ident: $type:ty,)*) => {
        /// The default is the right game.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct Rules {
            $($(#[$doc])* pub $field: $type,)*
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Change {
            $($change($type),)*
        }

        impl Rules {
            pub fn with(mut self, change: Change) -> Self {
                match change {
                    $(Change::$change(choice) => self.$field = choice,)*
                }
                self
            }
        }
    };
}

choices! {
    Aim => aim: Aim,
    Reach => reach: Reach,
    Volley => volley: Volley,
    Forget => forget: Forget,
    /// Every arrow that hits scores.
    CountArrows => counts_arrows: bool,
    /// One arrow for each distance in range.
    ArrowPerDistance => arrow_per_distance: bool,
    Escaped => escaped: Escaped,
    StepFirst => steps_first: bool,
    DoubleStep => double_step: bool,
    Turns => turns: Turns,
    /// The archers' columns run to N.
    WallFromRows => wall_from_rows: bool,
    Skip => skip: Skip,
    Leftovers => leftovers: Leftovers,
    Countdown => countdown: Countdown,
}

impl Change {
    /// Whether both change the same choice.
    pub fn excludes(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}
