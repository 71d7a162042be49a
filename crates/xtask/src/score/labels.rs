//! What is known of each program beforehand.

use std::path::Path;

use castle_defense_tutor::language::Language;

use crate::Result;

pub struct Program {
    /// From the folder that is scored, with `/` between its parts.
    pub file: String,
    pub is_right: bool,
    /// Any one of these is a line to edit.
    pub lines: Vec<usize>,
}

#[derive(serde::Deserialize)]
struct Row {
    file: String,
    verdict: String,
    #[serde(default)]
    lines: String,
}

impl Program {
    pub fn language(&self) -> &'static str {
        Language::of_file(&self.file).map_or("Other", |language| language.title)
    }
}

pub fn below(folder: &Path) -> Result<Vec<Program>> {
    let mut programs = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let table = entry?.into_path();
        if !table.ends_with("expected.tsv") {
            continue;
        }
        let in_table = |error: &dyn std::fmt::Display| format!("{}: {error}", table.display());
        let mut reader =
            csv::ReaderBuilder::new().delimiter(b'\t').quoting(false).from_path(&table)?;
        for row in reader.deserialize() {
            let Row { file, verdict, lines } = row.map_err(|error| in_table(&error))?;
            let path = table.with_file_name(&file);
            if !path.is_file() {
                return Err(in_table(&format_args!("there is no {file}")).into());
            }
            let lines = lines.split(',').map(str::trim).filter(|line| !["", "-"].contains(line));
            programs.push(Program {
                file: path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/"),
                is_right: verdict == "accepted",
                lines: lines
                    .map(str::parse)
                    .collect::<std::result::Result<_, _>>()
                    .map_err(|error| in_table(&error))?,
            });
        }
    }
    if programs.is_empty() {
        return Err(format!("{}: no expected.tsv lists a program", folder.display()).into());
    }
    Ok(programs)
}
