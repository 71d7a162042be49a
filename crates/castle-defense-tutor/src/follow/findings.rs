//! What was found, and the part of the report's JSON that holds it.

use std::ops::RangeInclusive;

use castle_defense::Board;
use castle_defense_syntax::probe::Outline;
use serde::{Serialize, Serializer};
use serde_json::json;

use super::crash::Failure;
use super::lines::{self, MOST_LINES};
use super::played::Played;
use super::slow::Slowness;

#[derive(Default)]
pub struct Findings {
    /// The likeliest cause first.
    pub found: Vec<Finding>,
    /// The games that were seen from start to end.
    pub games: Vec<Scored>,
    /// Whether those games bear out the mistake that the catalogue named.
    pub confirms_name: bool,
    /// Whether the clock ended the run that counted steps, so that the counts depend on the machine.
    pub is_cut_short: bool,
}

pub struct Finding {
    pub what: What,
    /// The likeliest first.
    pub lines: Vec<RangeInclusive<usize>>,
    /// The line at which it was seen to happen.
    pub marked: Option<usize>,
}

pub enum What {
    Step(Box<Played>),
    /// The input is misread.
    Input,
    Crash(Failure),
    Undefined(Failure),
    /// It passes, but not if its unset memory holds other values; or just this variable, if one
    /// was found.
    Luck {
        variable: Option<String>,
    },
    Slow(Slowness),
}

pub struct Scored {
    pub board: Board,
    pub archers: Vec<usize>,
    /// After each turn.
    pub scores: Vec<i32>,
}

impl What {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Step(_) | Self::Input => "divergence",
            Self::Crash(_) => "crash",
            Self::Undefined(_) | Self::Luck { .. } => "undefined-behaviour",
            Self::Slow(_) => "slow",
        }
    }
}

impl Findings {
    /// Adds a finding, with as many of its statements as there is still room for.
    pub(super) fn add(
        &mut self,
        what: What,
        outline: &Outline,
        suspects: &[usize],
        marked: Option<usize>,
    ) {
        let lines = lines::of(outline, suspects, MOST_LINES - self.suspect_lines().len());
        let marked = marked.map(|at| *outline.statements[at].lines.start());
        if !lines.is_empty() {
            self.found.push(Finding { what, lines, marked });
        }
    }

    /// Each run of lines, with its finding.
    pub fn locations(&self) -> impl Iterator<Item = (&RangeInclusive<usize>, &Finding)> {
        self.found
            .iter()
            .flat_map(|finding| finding.lines.iter().map(move |lines| (lines, finding)))
    }

    /// The lines of the learner's file that the findings point at, the likeliest first.
    pub fn suspect_lines(&self) -> Vec<usize> {
        self.locations().flat_map(|(lines, _)| lines.clone()).collect()
    }

    pub fn played(&self) -> Option<&Played> {
        self.found.iter().find_map(|finding| match &finding.what {
            What::Step(played) => Some(&**played),
            _ => None,
        })
    }
}

impl Serialize for Findings {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let locations = self.locations().map(|(lines, finding)| {
            json!({ "line": lines.start(), "end_line": lines.end(), "kind": finding.what.kind() })
        });
        let played = self.played().map(|played| {
            json!({
                "input": played.board.to_string(),
                "archers": played.archers.map(|column| i64::from(column) + 1),
                "turn": played.turn + 1,
                "variable": played.variable,
                "step": played.wrong.step(),
            })
        });
        json!({ "locations": locations.collect::<Vec<_>>(), "played": played }).serialize(out)
    }
}
