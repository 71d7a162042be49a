//! What `check` says of one program.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::labels::Program;
use crate::Result;

/// A longer location is no help, and does not count.
const MOST_LINES: usize = 3;

/// A row of a baseline.
#[derive(Clone, Serialize, Deserialize)]
pub struct Outcome {
    pub file: String,
    pub verdict: String,
    /// Ids, with spaces between.
    pub warnings: String,
    /// Of the first location, if that is a mark and no mere region.
    pub line: Option<usize>,
    pub end_line: Option<usize>,
    /// Whether the mark is on a line that a label names, or that a proved fix edits.
    pub is_on_target: bool,
    /// `None` if no fix was searched for.
    pub fixed: Option<bool>,
    /// The lines of the report on a program that fails.
    pub length: Option<usize>,
    /// It differs from run to run, so no baseline holds it.
    #[serde(skip)]
    pub wait: Duration,
}

impl Outcome {
    pub fn of(binary: &Path, folder: &Path, program: &Program, options: &[String]) -> Result<Self> {
        let (binary, file) = (std::path::absolute(binary)?, program.file.as_str());
        let check = |options: &[&String], more: &[&str]| {
            let mut command = Command::new(&binary);
            command
                .args(["check", "--lang", "en", file])
                .args(options)
                .args(more)
                .current_dir(folder);
            command.output().map_err(|error| format!("{}: {error}", binary.display()))
        };
        let began = Instant::now();
        let output = check(&Vec::from_iter(options), &["--json"])?;
        let wait = began.elapsed();
        // A file that gets no verdict gets no JSON.
        let report: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();

        let plain: Vec<&String> = options.iter().filter(|it| !it.starts_with("--fix")).collect();
        let text = report["counterexample"].is_object().then(|| check(&plain, &[])).transpose()?;
        let warnings = report["warnings"].as_array().into_iter().flatten();
        // Whether PyPy is installed, and how fast, is the machine's affair.
        let ids = warnings.filter_map(|it| it["id"].as_str()).filter(|id| !id.contains("pypy"));
        let first = Some(&report["locations"][0]).filter(|it| it["evidence"] != "region");
        let place = |key: &str| first?[key].as_u64().map(|line| line as usize);
        let mark =
            place("line").zip(place("end_line")).filter(|&(first, last)| last < first + MOST_LINES);
        let is_marked =
            |line: usize| mark.is_some_and(|(first, last)| (first..=last).contains(&line));
        let mut is_on_target = program.lines.iter().copied().any(is_marked);
        // A fault can often be mended at other lines than those that were labelled.
        if mark.is_some() && !is_on_target && !program.is_right {
            let with_fix = match report["fix_search"].is_object() {
                true => report.clone(),
                false => serde_json::from_slice(&check(&plain, &["--json", "--fix"])?.stdout)?,
            };
            let edits = with_fix["fix"]["edits"].as_array().into_iter().flatten();
            is_on_target =
                edits.filter_map(|it| it["line"].as_u64()).any(|line| is_marked(line as usize));
        }
        Ok(Self {
            file: file.to_owned(),
            verdict: report["verdict"].as_str().unwrap_or("not-judged").to_owned(),
            warnings: ids.collect::<Vec<_>>().join(" "),
            line: place("line"),
            end_line: place("end_line"),
            is_on_target,
            fixed: report["fix_search"].is_object().then(|| report["fix"].is_object()),
            length: text.map(|text| String::from_utf8_lossy(&text.stdout).lines().count()),
            wait,
        })
    }
}

pub fn load(file: &Path) -> Result<Vec<Outcome>> {
    let mut reader = csv::ReaderBuilder::new().delimiter(b'\t').from_path(file)?;
    Ok(reader.deserialize().collect::<csv::Result<_>>()?)
}

pub fn save(file: &Path, outcomes: &[Outcome]) -> Result<()> {
    let mut writer = csv::WriterBuilder::new().delimiter(b'\t').from_path(file)?;
    outcomes.iter().try_for_each(|outcome| writer.serialize(outcome))?;
    Ok(writer.flush()?)
}
