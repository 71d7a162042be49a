//! What a class should be taught next: its commonest wrong steps.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::svg;
use crate::mistake::Mistake;
use crate::render::{findings, sentences};
use crate::report::Report;
use crate::safe::Safe;
use crate::words::Words;

/// Of the lessons in an index.
const MOST: usize = 6;

/// One wrong step of one solution.
#[derive(Clone, Serialize, Deserialize)]
pub struct Lesson {
    pub title: Safe,
    /// SVG, or nothing for a mistake that leaves the game right.
    pub picture: String,
}

impl Lesson {
    /// Each mistake that was named; or else the kind of its first wrong step, drawn from its own game.
    pub fn of(words: &Words, report: &Report) -> Vec<Self> {
        let named = report.diagnosis.iter().flat_map(|it| it.certain()).filter_map(Mistake::named);
        let named = Vec::from_iter(named.map(|it| Self {
            title: sentences::name(words, it.id),
            picture: match it.id {
                "search-revisits" => String::new(),
                _ => svg::mistake(words, &it.examples()[0]),
            },
        }));
        let Some((played, failure)) = report
            .findings
            .played()
            .zip(report.counterexample.as_ref())
            .filter(|_| named.is_empty())
        else {
            return named;
        };
        let title = words.get(&format!("lesson-{}", played.wrong.step()));
        let picture = match findings::comparison(report) {
            Some(comparison) => svg::parting(words, &title, comparison),
            None => svg::game(words, &failure.replay),
        };
        vec![Self { title, picture }]
    }

    /// As an image's address, so that nothing in a stored picture can run.
    pub(super) fn address(&self) -> String {
        let Ok(encoded) = askama::filters::urlencode_strict(&self.picture);
        format!("data:image/svg+xml,{encoded}")
    }
}

/// The commonest first, each with its students and the smallest of their pictures.
pub(super) fn commonest<'a>(
    all: impl Iterator<Item = (&'a str, &'a Lesson)>,
) -> Vec<(&'a Lesson, Safe)> {
    let mut groups = BTreeMap::<&Safe, (&Lesson, BTreeSet<&str>)>::new();
    for (student, lesson) in all {
        let (shown, students) = groups.entry(&lesson.title).or_insert((lesson, BTreeSet::new()));
        *shown = std::cmp::min_by_key(*shown, lesson, |it| it.picture.len());
        students.insert(student);
    }
    let mut groups = Vec::from_iter(groups.into_values());
    groups.sort_by_key(|(_, students)| Reverse(students.len()));
    groups
        .into_iter()
        .take(MOST)
        .map(|(lesson, students)| (lesson, Safe::join(students.into_iter().map(Safe::new), ", ")))
        .collect()
}
