//! The known mistakes. To add one, add an entry here and its sentences to `mistakes.ftl`: the suite,
//! the diagnosis, the `mistakes` command and the tests all read this list.

use super::rules::{
    Aim, Change, Countdown, Escaped, Forget, Leftovers, Reach, Skip, Turns, Volley,
};
use super::{Form, Mistake};

pub static CATALOGUE: &[Mistake] = &[
    Mistake {
        id: "tie-lowest-row",
        forms: &[Form {
            change: Some(Change::Aim(Aim::NearestThenLowest)),
            board: "3 4 2 0000/1100/0111",
        }],
    },
    Mistake {
        id: "tie-highest-row",
        forms: &[Form {
            change: Some(Change::Aim(Aim::NearestThenHighest)),
            board: "3 4 2 0000/1101/0110",
        }],
    },
    Mistake {
        id: "tie-rightmost",
        forms: &[Form {
            change: Some(Change::Aim(Aim::NearestThenRight)),
            board: "3 4 2 0000/0011/1110",
        }],
    },
    Mistake {
        id: "tie-right-side-reversed",
        forms: &[Form {
            change: Some(Change::Aim(Aim::NearestRightSideReversed)),
            board: "3 4 3 0100/0011/1110",
        }],
    },
    Mistake {
        id: "row-before-distance",
        forms: &[
            Form {
                change: Some(Change::Aim(Aim::LowestThenNearest)),
                board: "3 4 2 0000/1100/0111",
            },
            Form { change: Some(Change::Aim(Aim::LowestThenLeft)), board: "3 3 2 000/000/011" },
        ],
    },
    Mistake {
        id: "leftmost-before-distance",
        forms: &[
            Form { change: Some(Change::Aim(Aim::LeftThenLowest)), board: "3 3 2 000/000/011" },
            Form { change: Some(Change::Aim(Aim::LeftThenHighest)), board: "3 3 2 000/000/011" },
        ],
    },
    Mistake {
        id: "range-short",
        forms: &[Form { change: Some(Change::Reach(Reach::OneShort)), board: "3 3 1 100/000/000" }],
    },
    Mistake {
        id: "range-long",
        forms: &[Form {
            change: Some(Change::Reach(Reach::OneLong)),
            board: "3 4 1 1111/0000/0000",
        }],
    },
    Mistake {
        id: "range-one",
        forms: &[Form { change: Some(Change::Reach(Reach::One)), board: "3 4 2 1111/0000/0000" }],
    },
    Mistake {
        id: "range-unlimited",
        forms: &[Form {
            change: Some(Change::Reach(Reach::Unlimited)),
            board: "3 4 1 1111/0000/0000",
        }],
    },
    Mistake {
        id: "range-box",
        forms: &[
            Form { change: Some(Change::Reach(Reach::Box)), board: "3 4 2 1100/1000/0111" },
            Form { change: Some(Change::Reach(Reach::WideBox)), board: "3 4 1 0111/1000/0000" },
        ],
    },
    Mistake {
        id: "instant-kill",
        forms: &[
            Form {
                change: Some(Change::Volley(Volley::LeftToRight)),
                board: "3 4 3 0000/1100/0111",
            },
            Form {
                change: Some(Change::Volley(Volley::RightToLeft)),
                board: "3 4 2 0000/1100/0111",
            },
        ],
    },
    Mistake {
        id: "double-count",
        forms: &[Form { change: Some(Change::CountArrows(true)), board: "3 3 2 000/000/100" }],
    },
    Mistake {
        id: "kill-per-distance",
        forms: &[Form {
            change: Some(Change::ArrowPerDistance(true)),
            board: "3 4 2 0000/0000/1111",
        }],
    },
    Mistake {
        id: "dead-stay-targets",
        forms: &[
            Form { change: Some(Change::Forget(Forget::NoOne)), board: "3 4 2 1111/0000/0000" },
            Form { change: Some(Change::Forget(Forget::Killers)), board: "3 4 2 1011/1110/0100" },
            Form {
                change: Some(Change::Forget(Forget::FirstKiller)),
                board: "3 4 2 1011/1110/0100",
            },
        ],
    },
    Mistake {
        id: "independent-archers",
        forms: &[Form {
            change: Some(Change::Forget(Forget::EachShooter)),
            board: "3 4 2 1011/1110/0100",
        }],
    },
    Mistake {
        id: "escaped-stay-targets",
        forms: &[
            Form { change: Some(Change::Escaped(Escaped::Stay)), board: "3 4 1 0011/1100/0000" },
            Form {
                change: Some(Change::Escaped(Escaped::StayAndWinTies)),
                board: "3 4 1 0011/1100/0000",
            },
            Form {
                change: Some(Change::Escaped(Escaped::StayNegative)),
                board: "3 4 1 0011/1100/0000",
            },
            Form {
                change: Some(Change::Escaped(Escaped::StayOneTurn)),
                board: "3 4 1 0011/1100/0000",
            },
        ],
    },
    Mistake {
        id: "move-before-shot",
        forms: &[Form { change: Some(Change::StepFirst(true)), board: "3 3 1 000/000/100" }],
    },
    Mistake {
        id: "double-move",
        forms: &[Form { change: Some(Change::DoubleStep(true)), board: "3 3 1 000/100/000" }],
    },
    Mistake {
        id: "turns-from-columns",
        forms: &[
            Form { change: Some(Change::Turns(Turns::Columns)), board: "4 3 1 100/000/000/000" },
            Form {
                change: Some(Change::Turns(Turns::Five)),
                board: "6 3 1 100/000/000/000/000/000",
            },
        ],
    },
    Mistake {
        id: "columns-from-rows",
        forms: &[Form { change: Some(Change::WallFromRows(true)), board: "3 4 1 0001/0000/0000" }],
    },
    Mistake {
        id: "placement-skipped",
        forms: &[
            Form { change: Some(Change::Skip(Skip::LastPlacement)), board: "3 4 1 0111/0000/0000" },
            Form {
                change: Some(Change::Skip(Skip::FirstPlacement)),
                board: "3 4 1 1110/0000/0000",
            },
            Form { change: Some(Change::Skip(Skip::LastColumn)), board: "3 4 1 0001/0000/0000" },
            Form { change: Some(Change::Skip(Skip::FirstColumn)), board: "3 4 1 1000/0000/0000" },
            Form { change: Some(Change::Skip(Skip::LastOfSeveral)), board: "3 4 1 0111/0000/0000" },
        ],
    },
    Mistake {
        id: "board-not-restored",
        forms: &[
            Form {
                change: Some(Change::Leftovers(Leftovers::Survivors)),
                board: "3 4 1 1001/0000/0000",
            },
            Form {
                change: Some(Change::Leftovers(Leftovers::NoOne)),
                board: "3 4 1 0001/0000/0000",
            },
        ],
    },
    Mistake {
        id: "counter-not-reset",
        forms: &[
            Form {
                change: Some(Change::Countdown(Countdown::Escapes)),
                board: "3 4 1 0001/0000/0000",
            },
            Form {
                change: Some(Change::Countdown(Countdown::EscapesAndKills)),
                board: "3 4 1 0001/0000/0000",
            },
            Form {
                change: Some(Change::Countdown(Countdown::TestedFirst)),
                board: "3 4 1 0001/0000/0000",
            },
        ],
    },
    Mistake {
        id: "search-revisits",
        forms: &[Form {
            change: None,
            board: "15 15 10 \
                    100000000000000/000000000000000/000000000000000/000000000000000/000000000000000 \
                    000000000000000/000000000000000/000000000000000/000000000000000/000000000000000 \
                    000000000000000/000000000000000/000000000000000/000000000000000/000000000000000",
        }],
    },
];
