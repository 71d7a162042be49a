use std::path::Path;
use std::time::Duration;

use crate::runner::Limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Runtime {
    C,
    #[value(alias = "c++")]
    Cpp,
    Java,
    #[value(alias = "kt")]
    Kotlin,
    #[value(alias = "py", alias = "python3")]
    Python,
    #[value(alias = "pypy3")]
    Pypy,
    #[value(alias = "js", alias = "node")]
    Javascript,
    #[value(alias = "rs")]
    Rust,
}

impl Runtime {
    pub fn of(file: &Path) -> Option<Self> {
        Some(match file.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "kt" => Self::Kotlin,
            "py" => Self::Python,
            "js" | "cjs" | "mjs" => Self::Javascript,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++17",
            Self::Java => "Java",
            Self::Kotlin => "Kotlin",
            Self::Python => "Python 3",
            Self::Pypy => "PyPy 3",
            Self::Javascript => "Node.js",
            Self::Rust => "Rust",
        }
    }

    /// The judge's 1 s and 512 MB, with its allowance for the language.
    pub fn limits(self) -> Limits {
        let (seconds, megabytes) = match self {
            Self::C | Self::Cpp => (1, 512),
            Self::Rust => (1, 512 + 16),
            Self::Java | Self::Kotlin => (2 + 1, 512 * 2 + 16),
            Self::Python => (3 + 2, 512 * 2 + 32),
            Self::Pypy => (3 + 2, 512 * 2 + 128),
            Self::Javascript => (3 + 2, 512 * 2),
        };
        Limits { time: Duration::from_secs(seconds), memory: megabytes << 20 }
    }

    /// Whether a run takes about a millisecond, not tens of them.
    pub fn is_native(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Rust)
    }

    pub(super) fn out_of_memory(self) -> &'static [&'static str] {
        match self {
            Self::C | Self::Cpp => &["std::bad_alloc"],
            Self::Rust => &["memory allocation of"],
            Self::Java | Self::Kotlin => &["java.lang.OutOfMemoryError"],
            Self::Python | Self::Pypy => &["\nMemoryError"],
            Self::Javascript => &["heap out of memory", "allocation failed"],
        }
    }
}
