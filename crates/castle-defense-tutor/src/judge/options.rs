//! What the user has asked of a check.

use std::time::Duration;

use castle_defense::Board;

use crate::follow::step::StepPlace;
use crate::host::Host;
use crate::language::{Language, c};
use crate::report::About;
use crate::run::Limits;
use crate::source::Source;
use crate::verdict::Plan;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// In place of the judge's limits for the language.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub plan: Plan,
    /// The counterexample of the check before, which is tried first.
    pub previous: Option<Board>,
    /// And its wrong step.
    pub previous_step: Option<StepPlace>,
    /// How long to search for a fix, if one is wanted.
    pub fix: Option<Duration>,
}

impl Options {
    pub(super) fn about(
        &self,
        host: &dyn Host,
        file: &str,
        language: Option<&'static Language>,
        source: Option<Source>,
    ) -> About {
        let (limits, is_confined) = (self.limits(language), host.is_confined());
        About { file: file.to_owned(), source, language, limits, is_confined, seed: self.plan.seed }
    }

    /// A command in no known language gets the limits of C++.
    pub(super) fn limits(&self, language: Option<&Language>) -> Limits {
        let judge = language.unwrap_or(&c::CPP).limits;
        Limits {
            time: self.time_limit.unwrap_or(judge.time),
            memory: self.memory_limit.unwrap_or(judge.memory),
        }
    }
}
