//! Reads a solution, with the other files of its own that it needs.

use std::path::{Path, PathBuf};

use castle_defense_tutor::language::Language;
use castle_defense_tutor::source::Source;
use castle_defense_tutor::submission::Submission;

use crate::error::{Error, Result};
use crate::files::{is_standard_input, read_source};

#[derive(Clone)]
pub struct SolutionReader {
    pub language: Option<&'static Language>,
    /// The files and folders that were named.
    pub given: Vec<PathBuf>,
}

impl SolutionReader {
    pub fn read(&self, path: &Path) -> Result<Submission> {
        let source = read_source(path)?;
        let submission = match self.language {
            Some(language) => Submission::new(source, language),
            None if Submission::is_foreign(&source) => {
                return Err(Error::ForeignLanguage(path.into()));
            }
            None => Submission::guess(source).ok_or_else(|| Error::UnknownLanguage(path.into()))?,
        };
        let Some(folder) = path.parent().filter(|_| !is_standard_input(path)) else {
            return Ok(submission);
        };
        // What lies directly in a class's folder may be anybody's, and so may the folders in it.
        let is_shared = self.given.iter().any(|it| it == folder) || self.given.len() > 1;
        Ok(submission.with_helpers(&|name| {
            let (helper, own) =
                (folder.join(name), folder.join(".").canonicalize().ok()?.join(name));
            let is_plain = helper.is_file() && helper.canonicalize().is_ok_and(|real| real == own);
            let source = read_source(is_plain.then_some(&helper)?).ok()?;
            (!is_shared || !name.contains('/') && !is_whole(&source)).then_some(source)
        }))
    }
}

/// Whether it is a solution by itself, and so no part of another.
fn is_whole(Source { text, .. }: &Source) -> bool {
    let has = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
    has(&["void main(", "int main("])
        || has(&["input()", "stdin", "readFileSync"]) && has(&["print(", "console.log", "stdout"])
}
