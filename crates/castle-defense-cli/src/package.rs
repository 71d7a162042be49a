//! The files of `gen --suite`. The Kattis package's fixed ones are in this crate's `package/`.

use std::collections::HashSet;
use std::path::Path;

use castle_defense_tutor::language::Speed;
use castle_defense_tutor::replay::answer;
use castle_defense_tutor::say;
use castle_defense_tutor::suite::{self, Case};

use crate::console::Console;
use crate::error;

/// A path within the suite's folder, and the contents.
pub type NewFile = (String, String);

macro_rules! included {
    ($($name:literal,)*) => { [$(($name, include_str!(concat!("../package/", $name))),)*] };
}

const FIXED_FILES: &[(&str, &str)] = &included![
    "problem.yaml",
    "problem.html",
    "domjudge-problem.ini",
    "problem_statement/problem.en.tex",
    "problem_statement/problem.ko.tex",
    "input_validators/validate.py",
    "submissions/accepted/queues.py",
    "submissions/wrong_answer/instant_kill.py",
    "submissions/wrong_answer/tie_lowest_row.py",
    "submissions/time_limit_exceeded/search_revisits.py",
];

/// The statements explain the first.
const SAMPLES: [&str; 2] = ["3 4 2 0000/1100/0111", "4 6 2 010011/110100/001101/101010"];

const SECRET: &str = "data/secret/";

/// `0001-NAME.in` and its answer for each case, with `prefix` before them.
pub fn case_files(prefix: &str, answers: &str, cases: impl Iterator<Item = Case>) -> Vec<NewFile> {
    let pair = |(Case { name, board }, number): (Case, usize)| {
        let path = |extension| format!("{prefix}{number:04}-{name}.{extension}");
        [(path("in"), board.to_string()), (path(answers), format!("{}\n", answer(&board)))]
    };
    cases.zip(1..).flat_map(pair).collect()
}

/// A problem package in the legacy Kattis format, which is the one that judges import.
pub fn kattis(seed: u64, random_boards: usize) -> Vec<NewFile> {
    let samples = SAMPLES
        .map(|text| Case { name: "sample".into(), board: text.parse().expect("a fixed board") });
    let mut seen: HashSet<String> = samples.iter().map(|case| case.board.to_string()).collect();
    let mut is_new = |case: &Case| seen.insert(case.board.to_string());
    let mut secret: Vec<Case> = suite::fixed().all().filter(&mut is_new).collect();
    // The mix for Java and its like is mostly of the small boards on which mistakes show.
    secret.extend(suite::random(seed, Speed::Jit).filter(is_new).take(random_boards));

    let fixed = FIXED_FILES.iter().map(|&(name, text)| (name.to_owned(), text.to_owned()));
    fixed
        .chain(case_files("data/sample/", "ans", samples.into_iter()))
        .chain(case_files(SECRET, "ans", secret.into_iter()))
        .collect()
}

/// Says what `verifyproblem` would object to that lies outside the `written` files.
pub fn note_flaws(console: &Console, folder: &Path, written: &[NewFile]) {
    let words = &console.words;
    let full_path = folder.canonicalize().unwrap_or_default();
    let name = full_path.file_name().unwrap_or_default().to_string_lossy();
    if !name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
        console.note(&say!(words, "package-name"));
    }
    let ours: HashSet<&str> = written.iter().filter_map(|it| it.0.strip_prefix(SECRET)).collect();
    let secret = folder.join(SECRET);
    let names = secret.read_dir().into_iter().flatten().flatten().map(|it| it.file_name());
    let names = names.map(|name| name.to_string_lossy().into_owned());
    let others = names.filter(|name| name.ends_with(".in") && !ours.contains(&**name)).count();
    if others > 0 {
        let folder = error::name(words, &secret);
        console.note(&say!(words, "package-other-cases", folder = folder, count = others));
    }
}
