//! Whole programs from `corpus/`, each of which must be judged as its `expected.tsv` declares.

use std::time::Instant;

use serde_json::Value;

use crate::support::*;

pub struct Program {
    pub folder: &'static str,
    pub file: String,
    pub verdicts: String,
    mistakes: Vec<String>,
    warnings: Vec<String>,
}

pub fn programs(folder: &'static str) -> Vec<Program> {
    let list = |field: &str| sorted(field.split(',').filter(|id| *id != "-"));
    let table = std::fs::read_to_string(project(&format!("corpus/{folder}/expected.tsv"))).unwrap();
    let rows = table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    rows.map(|row| Program {
        folder,
        file: row[0].into(),
        verdicts: row[1].into(),
        mistakes: list(row[2]),
        warnings: list(row[3]),
    })
    .collect()
}

fn sorted<'a>(ids: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut ids: Vec<String> = ids.into_iter().map(str::to_owned).collect();
    ids.sort();
    ids
}

impl Program {
    pub fn tool(&self) -> &'static str {
        match self.file.rsplit('.').next().unwrap() {
            "c" => "gcc",
            "cpp" => "g++",
            "java" => "javac",
            "kt" => "kotlinc",
            "py" => "python3",
            "js" => "node",
            _ => "rustc",
        }
    }

    /// What is wrong with its report, if anything.
    fn surprise(&self) -> Option<String> {
        let source =
            std::fs::read(project(&format!("corpus/{}/{}", self.folder, self.file))).unwrap();
        let name = format!("백준\u{2005}17135/{}", self.file);
        let home = Home::new().with(&name, source).with("input.txt", "theirs");
        let (before, began) = (home.contents(), Instant::now());
        let budget: &[&str] = if self.verdicts == "accepted" { &["--budget", "0.5"] } else { &[] };
        let report: Value = home.run(&[&["check", "--json", &name], budget].concat()).json();
        assert_eq!(home.contents(), before, "{name}");

        let (verdict, diagnosis) = (report["verdict"].as_str().unwrap(), &report["diagnosis"]);
        let named = sorted(ids(&diagnosis["mistakes"]));
        let alternatives: Vec<_> = diagnosis["alternatives"]
            .as_array()
            .into_iter()
            .flatten()
            .map(|one| sorted(ids(one)))
            .collect();
        let warnings =
            sorted(ids(&report["warnings"]).into_iter().filter(|id| !id.contains("pypy")));
        let board = report["counterexample"]["input"].as_str().unwrap_or_default();
        let (header, cells) = board.split_once('\n').unwrap_or_default();
        let (file, seconds, enemies) =
            (&self.file, began.elapsed().as_secs_f64(), cells.matches('1').count());
        let line = format!(
            "{}/{file}\t{seconds:.1} s\t{verdict}\t{header} ({enemies})\t{named:?} {alternatives:?} {warnings:?} {:?}",
            self.folder,
            ids(&diagnosis["clues"])
        );
        announce(&line);

        let is_named = named == self.mistakes && alternatives.is_empty()
            || self.mistakes.len() > 1 && alternatives.contains(&self.mistakes);
        (!self.verdicts.contains(verdict) || !is_named || warnings != self.warnings).then_some(line)
    }
}

fn assert_as_declared(programs: impl IntoIterator<Item = Program>) {
    let surprises: Vec<String> = programs
        .into_iter()
        .filter(|program| has(program.tool()))
        .filter_map(|program| program.surprise())
        .collect();
    assert!(surprises.is_empty(), "{}", surprises.join("\n"));
}

#[test]
fn each_language_has_a_right_and_a_wrong_program_judged() {
    for tool in ["gcc", "g++", "javac", "kotlinc", "python3", "node", "rustc"]
        .into_iter()
        .filter(|tool| has(tool))
    {
        assert_as_declared(["right", "single"].map(|folder| {
            programs(folder).into_iter().find(|program| program.tool() == tool).unwrap()
        }));
    }
}

#[test]
#[ignore = "takes minutes; .ci/run --full includes it"]
fn every_program_is_judged_as_declared() {
    assert_as_declared(
        ["single", "pair", "blind", "habit", "right"].into_iter().flat_map(programs),
    );
}
