//! Parsers for the options' values, with translated complaints.

use std::num::NonZeroUsize;
use std::time::Duration;

use castle_defense::Placement;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::messages as say;

const MAX_THREADS: usize = 256;
const MAX_SECONDS: f64 = 1e7;

pub fn whole<const LEAST: usize, const MOST: usize>(text: &str) -> Result<usize, String> {
    text.trim()
        .parse()
        .ok()
        .filter(|value| (LEAST..=MOST).contains(value))
        .ok_or_else(|| say::expected_whole(LEAST, MOST))
}

fn number(text: &str, least: f64, most: f64) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|value| (least..=most).contains(value))
        .ok_or_else(|| say::expected_number(least, most))
}

pub fn archers(text: &str) -> Result<usize, String> {
    whole::<1, { Placement::MAX_ARCHERS }>(text)
}

pub fn threads(text: &str) -> Result<NonZeroUsize, String> {
    whole::<1, MAX_THREADS>(text).map(|count| NonZeroUsize::MIN.saturating_add(count - 1))
}

pub fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| say::expected_whole(0, u64::MAX))
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    number(text, 0.0, MAX_SECONDS).map(|seconds| Duration::from_secs_f64(seconds.abs()))
}

pub fn time_limit(text: &str) -> Result<Duration, String> {
    number(text, 0.01, 3600.0).map(Duration::from_secs_f64)
}

pub fn density(text: &str) -> Result<f64, String> {
    number(text, 0.0, 1.0)
}

/// One of a list that the library keeps, by name.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find = move |text: String| {
        all.iter().copied().find(|&one| name(one) == text).ok_or_else(say::bad_usage)
    };
    PossibleValuesParser::new(all.iter().map(|&one| name(one))).try_map(find)
}
