//! What one row of a class is about.

use std::path::PathBuf;

#[derive(Clone, Default)]
pub struct Work {
    pub student: String,
    /// The course site's own number for the student, or nothing.
    pub id: String,
    /// Its path as the instructor knows it, which may lead through archives.
    pub file: String,
    pub is_late: bool,
    pub content: Content,
}

#[derive(Clone, Default, PartialEq)]
pub enum Content {
    /// Where it can be read.
    Solution(PathBuf),
    Lacks(Lack),
    #[default]
    Command,
}

/// Why a student has no verdict.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "lack-")]
pub enum Lack {
    Archive,
    Program,
    Files,
    /// The roster has a student of whom nothing else is known.
    Upload,
    /// Ctrl-C came first.
    Time,
}

impl Work {
    pub fn is_lacking(&self) -> bool {
        matches!(self.content, Content::Lacks(_))
    }

    pub fn path(&self) -> Option<&PathBuf> {
        if let Content::Solution(path) = &self.content { Some(path) } else { None }
    }
}
