//! Expands `*.py`, which cmd and PowerShell leave to each program.
//!
//! No file on Windows has `*` or `?` in its name, so a word with either is a pattern, quoted or
//! not. Brackets are plain, since names such as `[BOJ] 17135.py` are common.

use std::ffi::OsString;

use glob::MatchOptions;

/// A pattern that matches nothing stays as it is, and so does a command after `--`.
pub fn expand(words: Vec<OsString>) -> Vec<OsString> {
    let mut is_command = false;
    let each = words.into_iter().flat_map(|word| {
        is_command |= word == "--";
        matches(&word).filter(|found| !is_command && !found.is_empty()).unwrap_or(vec![word])
    });
    each.collect()
}

fn matches(word: &OsString) -> Option<Vec<OsString>> {
    let pattern = word.to_str().filter(|word| word.contains(['*', '?']))?.replace('[', "[[]");
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    Some(glob::glob_with(&pattern, options).ok()?.flatten().map(Into::into).collect())
}
