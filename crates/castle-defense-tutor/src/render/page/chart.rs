//! How many placements reach each score.

use askama::Template;

use crate::replay::{MAX_CHARTED, Replay, Tier};
use crate::safe::Safe;
use crate::say;
use crate::words::{Words, column_list};

#[derive(Template)]
#[template(path = "chart.html")]
pub(super) struct Chart<'a> {
    words: &'a Words,
    /// Empty if there are too many placements.
    tiers: &'a [Tier],
    replayed: Vec<usize>,
    replayed_kills: usize,
    tallest: usize,
}

impl<'a> Chart<'a> {
    /// `None` if every placement scores alike, when a chart would be a single bar.
    pub fn new(words: &'a Words, replay: &Replay, tiers: &'a [Tier]) -> Option<Self> {
        (tiers.len() != 1).then(|| Self {
            words,
            tiers,
            replayed: replay.placement.columns().to_vec(),
            replayed_kills: replay.kills(),
            tallest: tiers.iter().map(|tier| tier.placements).max().unwrap_or(1),
        })
    }

    /// One placement with the tier's score: the one that is replayed, if it has that score.
    fn example(&self, tier: &Tier) -> Safe {
        let is_replayed = tier.kills == self.replayed_kills;
        column_list(if is_replayed { &self.replayed } else { tier.first.columns() })
    }

    fn total(&self) -> Safe {
        let total: usize = self.tiers.iter().map(|tier| tier.placements).sum();
        say!(self.words, "count-placements", n = total)
    }

    fn too_many(&self) -> Safe {
        say!(self.words, "chart-too-many", most = MAX_CHARTED)
    }
}
