//! What was found, where, and on what evidence.

use std::ops::RangeInclusive;

use super::crash::Failure;
use super::milestones::Milestone;
use super::step::Played;

#[derive(Default)]
pub struct Findings {
    /// The likeliest cause first.
    pub found: Vec<Finding>,
    pub right_so_far: Vec<Milestone>,
    /// If the program seems a draft, the first thing that it does not do yet.
    pub unfinished: Option<Milestone>,
    /// Whether the wrong step of the check before is now right.
    pub has_moved_on: bool,
    /// Of a program that passes.
    pub waste: Option<Slowness>,
    /// Whether the clock ended the run that counted steps, so that the counts depend on the machine.
    pub is_cut_short: bool,
}

pub struct Finding {
    pub trouble: Trouble,
    /// The likeliest first.
    pub locations: Vec<Location>,
}

pub enum Trouble {
    Step(Box<Played>),
    /// It fails, and no step of its game could be shown.
    Unfollowed,
    /// The input is misread.
    Input,
    /// It prints the same whatever the input is, and has a board in its text.
    Sample,
    Crash(Failure),
    Undefined(Failure),
    /// It passes, but not if its unset memory holds other values; or just this variable, if one
    /// was found.
    Luck {
        variable: Option<String>,
    },
    Slow(Slowness),
}

/// Counts are of the part of the run that was watched, so the true ones are at least as high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slowness {
    /// One search takes this many cells from its queue.
    Revisits {
        visits: u64,
        cells: usize,
    },
    /// One run of a loop makes this many rounds.
    Endless {
        rounds: u64,
    },
    Repeats {
        games: usize,
        placements: usize,
        columns: usize,
    },
    Floods {
        prints: u64,
    },
    /// A line that makes a slow copy this often.
    Copies {
        runs: u64,
    },
    Hot {
        runs: u64,
        percent: u64,
    },
}

pub struct Location {
    /// The file that the lines are in, unless it is the one that was named.
    pub file: Option<String>,
    pub lines: RangeInclusive<usize>,
    pub evidence: Evidence,
}

/// Why a location is given. All but a region are marks.
#[derive(Clone, Debug)]
pub enum Evidence {
    /// An edit here has mended something.
    Edit { mended: Mended, only_adds: bool },
    /// So has turning this test once, when it came out so with these values.
    Flip { mended: Mended, outcome: bool, values: Vec<(String, i32)> },
    /// So has setting this variable back here.
    Restore { mended: Mended, variable: String, leftover: Leftover },
    /// An enemy was removed here before the next archer aimed. Removing it later may have been tried.
    EarlyKill { mended: Option<Mended> },
    /// The trouble was seen to happen here.
    Observed,
    /// The trouble arose somewhere in this function, or in this loop if it has no name.
    Region { function: Option<String> },
}

/// What an edit has done on the boards that it was tried on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mended {
    /// Every answer is right.
    All { boards: usize },
    /// Every answer is right with this many edits, of which it is the first.
    WithOthers { boards: usize, edits: usize },
    /// This many boards are nearer to right, and others are still wrong.
    Some { boards: usize },
}

/// How a variable differs from what it was when the program first came by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leftover {
    Number {
        now: i32,
        first: i32,
    },
    /// It was empty.
    Items(usize),
    Contents,
}

impl Trouble {
    /// Its name in JSON.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Step(_) | Self::Unfollowed | Self::Input | Self::Sample => "divergence",
            Self::Crash(_) => "crash",
            Self::Undefined(_) | Self::Luck { .. } => "undefined-behaviour",
            Self::Slow(_) => "slow",
        }
    }
}

impl Evidence {
    /// Its name in JSON.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Edit { .. } | Self::EarlyKill { mended: Some(_) } => "edit",
            Self::Flip { .. } => "flip",
            Self::Restore { .. } => "restore",
            Self::EarlyKill { mended: None } | Self::Observed => "observed",
            Self::Region { .. } => "region",
        }
    }

    /// What an experiment has mended, if it is one.
    pub fn mended(&self) -> Option<Mended> {
        match *self {
            Self::Edit { mended, .. }
            | Self::Flip { mended, .. }
            | Self::Restore { mended, .. } => Some(mended),
            Self::EarlyKill { mended } => mended,
            Self::Observed | Self::Region { .. } => None,
        }
    }
}

impl Location {
    pub fn new(lines: RangeInclusive<usize>, evidence: Evidence) -> Self {
        Self { file: None, lines, evidence }
    }

    /// Whether it is the place between two lines, where code was added.
    pub fn is_gap(&self) -> bool {
        self.evidence.mended().is_some() && self.lines.start() < self.lines.end()
    }

    /// Whether it was shown to be a line to edit, and not only where something happened.
    pub fn is_to_edit(&self) -> bool {
        !matches!(self.evidence, Evidence::Observed | Evidence::Region { .. })
    }

    pub fn is_mark(&self) -> bool {
        !matches!(self.evidence, Evidence::Region { .. })
    }
}

impl Finding {
    pub fn observed(trouble: Trouble, line: usize) -> Self {
        Self { trouble, locations: vec![Location::new(line..=line, Evidence::Observed)] }
    }

    pub fn region(trouble: Trouble, region: Option<super::step::Region>) -> Self {
        let location =
            region.map(|it| Location::new(it.lines, Evidence::Region { function: it.function }));
        Self { trouble, locations: Vec::from_iter(location) }
    }
}

/// The most lines that a report marks.
pub const MOST_MARKS: usize = 3;

impl Findings {
    /// Puts a line to edit first. If it has no step of its own, it joins what was seen of the failure.
    pub fn add(&mut self, mut new: Finding) {
        let marked: Vec<usize> = new
            .locations
            .iter()
            .filter(|it| it.is_mark())
            .flat_map(|it| it.lines.clone())
            .collect();
        for old in self.found.iter_mut().filter(|_| !marked.is_empty()) {
            // Where a run crashed is worth a mark of its own; where it was slow is not.
            let is_slow = matches!(old.trouble, Trouble::Slow(_));
            old.locations.retain(|it| {
                it.is_mark()
                    && !is_slow
                    && marked.len() < MOST_MARKS
                    && !marked.contains(it.lines.start())
            });
        }
        match (&new.trouble, self.found.first_mut()) {
            (Trouble::Unfollowed, _) if marked.is_empty() => {}
            (Trouble::Unfollowed, Some(old)) => {
                drop(old.locations.splice(..0, new.locations.drain(..)))
            }
            _ if marked.is_empty() => self.found.push(new),
            _ => self.found.insert(0, new),
        }
    }

    pub fn locations(&self) -> impl Iterator<Item = (&Location, &Finding)> {
        self.found.iter().flat_map(|finding| finding.locations.iter().map(move |it| (it, finding)))
    }

    /// The location that is likeliest, if it is a mark.
    pub fn first_mark(&self) -> Option<&Location> {
        self.locations().next().map(|(location, _)| location).filter(|it| it.is_mark())
    }

    pub fn played(&self) -> Option<&Played> {
        self.found.iter().find_map(|finding| match &finding.trouble {
            Trouble::Step(played) => Some(&**played),
            _ => None,
        })
    }

    pub fn slowness(&self) -> Option<Slowness> {
        self.found.iter().find_map(|it| {
            if let Trouble::Slow(slowness) = it.trouble { Some(slowness) } else { None }
        })
    }
}
