//! Parsers for the options' values.

use std::num::NonZeroUsize;
use std::time::Duration;

use castle_defense::Placement;
use castle_defense_tutor::render::telling::Hint;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use castle_defense_tutor::language::{LANGUAGES, Language};
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::say;
use castle_defense_tutor::words::Words;

const MAX_THREADS: usize = 256;
const MAX_SECONDS: f64 = 1e7;

/// What a value should have been.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Expected {
    Whole { least: u64, most: u64 },
    Number { least: f64, most: f64 },
}

impl Expected {
    pub fn sentence(&self, words: &Words) -> Safe {
        match *self {
            Self::Whole { least, most } => {
                say!(words, "expected-whole", least = least, most = most)
            }
            Self::Number { least, most } => {
                say!(words, "expected-number", least = Safe::new(least), most = Safe::new(most))
            }
        }
    }
}

pub fn whole<const LEAST: usize, const MOST: usize>(text: &str) -> Result<usize, Expected> {
    text.trim()
        .parse()
        .ok()
        .filter(|value| (LEAST..=MOST).contains(value))
        .ok_or(Expected::Whole { least: LEAST as u64, most: MOST as u64 })
}

fn number(text: &str, least: f64, most: f64) -> Result<f64, Expected> {
    text.parse()
        .ok()
        .filter(|value| (least..=most).contains(value))
        .ok_or(Expected::Number { least, most })
}

pub fn archers(text: &str) -> Result<usize, Expected> {
    whole::<1, { Placement::MAX_ARCHERS }>(text)
}

pub fn threads(text: &str) -> Result<NonZeroUsize, Expected> {
    whole::<1, MAX_THREADS>(text).map(|count| NonZeroUsize::MIN.saturating_add(count - 1))
}

pub fn seed(text: &str) -> Result<u64, Expected> {
    text.parse().map_err(|_| Expected::Whole { least: 0, most: u64::MAX })
}

pub fn seconds(text: &str) -> Result<Duration, Expected> {
    number(text, 0.0, MAX_SECONDS).map(|seconds| Duration::from_secs_f64(seconds.abs()))
}

pub fn time_limit(text: &str) -> Result<Duration, Expected> {
    number(text, 0.01, 3600.0).map(Duration::from_secs_f64)
}

pub fn density(text: &str) -> Result<f64, Expected> {
    number(text, 0.0, 1.0)
}

/// One of a list that the library keeps, by name.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find = move |text: String| {
        all.iter()
            .copied()
            .find(|&one| name(one) == text)
            .expect("the parser takes only these names")
    };
    PossibleValuesParser::new(all.iter().map(|&one| name(one))).map(find)
}

pub fn hint() -> impl TypedValueParser<Value = Hint> {
    let named = |name: String| Hint::VARIANTS.iter().copied().find(|&it| <&str>::from(it) == name);
    PossibleValuesParser::new(Hint::VARIANTS.iter().map(<&str>::from))
        .map(move |name| named(name).expect("the parser takes only these names"))
}

pub fn language() -> impl TypedValueParser<Value = &'static Language> {
    let names = LANGUAGES.iter().map(|it| PossibleValue::new(it.id).aliases(it.aliases));
    PossibleValuesParser::new(names)
        .map(|name| Language::named(&name).expect("the parser takes only these names"))
}
