//! What `check` says of one program.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Result;

/// A row of a baseline.
#[derive(Clone, Serialize, Deserialize)]
pub struct Outcome {
    pub file: String,
    pub verdict: String,
    /// Ids, with spaces between.
    pub warnings: String,
    /// Of the first location.
    pub line: Option<usize>,
    pub end_line: Option<usize>,
    /// `None` if no fix was searched for.
    pub fixed: Option<bool>,
    /// The lines of the report on a program that fails.
    pub length: Option<usize>,
    /// It differs from run to run, so no baseline holds it.
    #[serde(skip)]
    pub wait: Duration,
}

impl Outcome {
    pub fn of(binary: &Path, folder: &Path, file: &str, options: &[String]) -> Result<Self> {
        let binary = std::path::absolute(binary)?;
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
        let place = |key: &str| report["locations"][0][key].as_u64().map(|line| line as usize);
        Ok(Self {
            file: file.to_owned(),
            verdict: report["verdict"].as_str().unwrap_or("not-judged").to_owned(),
            warnings: ids.collect::<Vec<_>>().join(" "),
            line: place("line"),
            end_line: place("end_line"),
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
