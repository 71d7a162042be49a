//! The programming languages: the judge's limits and commands, and each one's habits.
//!
//! To add one, write a file like `rust.rs` and list it in [`LANGUAGES`].

pub mod c;
pub mod java;
mod java_main;
pub mod javascript;
pub mod kotlin;
mod paths;
pub mod python;
pub mod rust;
pub mod traceback;

use std::time::Duration;

use castle_defense_syntax::dialect::Dialect;
use castle_defense_syntax::{Grammar, Syntax};

use crate::habit::Habit;
use crate::run::Limits;
use crate::source::{SavedAs, Source};

pub static LANGUAGES: &[&Language] = &[
    &c::C,
    &c::CPP,
    &java::JAVA,
    &kotlin::KOTLIN,
    &python::PYTHON,
    &python::PYPY,
    &javascript::JAVASCRIPT,
    &rust::RUST,
];

#[derive(Debug)]
pub struct Language {
    /// The value of `--runtime`, and other spellings of it.
    pub id: &'static str,
    pub aliases: &'static [&'static str],
    pub title: &'static str,
    pub extensions: &'static [&'static str],
    /// Bits of text that are typical of it, for a file with no telling name.
    pub marks: &'static [&'static str],
    pub grammar: Option<Grammar>,
    /// The judge's 1 s and 512 MB, with its allowance for the language.
    pub limits: Limits,
    pub toolchain: Toolchain,
    /// The compiler or interpreter, by any of its names.
    pub tools: &'static [&'static str],
    /// The name that the judge saves the source under.
    pub file: &'static str,
    /// A program that does nothing. If even this fails, the machine is at fault.
    pub empty_program: &'static str,
    /// What its runtime says as it dies for want of memory.
    pub out_of_memory: &'static [&'static str],
    /// The language that learners submit as when this one is too slow.
    pub faster: Option<&'static Language>,
    /// Whether the judge's compiler takes the file's encoding.
    pub takes: fn(&Source) -> bool,
    /// Makes up for the habits that show in the text.
    pub prepare: fn(&mut Prepared, &Adjustments),
    /// Makes up for the habits that show in a compiler's errors, and says whether the change is
    /// sure to be needed, or only worth a try.
    pub adjust: fn(&Prepared, &str, &mut Adjustments) -> bool,
}

/// How a host builds and starts a language's programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toolchain {
    Gcc,
    Javac,
    Kotlinc,
    Python,
    Node,
    Rustc,
}

/// About how long a 15×15 board takes, which decides how many the suite can afford.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    /// Milliseconds.
    Native,
    /// Tens of milliseconds.
    Jit,
    /// Up to seconds.
    Interpreted,
}

/// A source text that is ready for a compiler, with the learner's habits made up for.
#[derive(Clone, Debug, PartialEq)]
pub struct Prepared {
    pub language: &'static Language,
    /// The name to save it under, such as `Main.cpp`.
    pub file: &'static str,
    /// Every line is where the learner has it.
    pub text: String,
    /// C and C++: a header to include before the text.
    pub prelude: String,
    /// C++: headers that it starts by including, and that are worth compiling once for all files.
    pub slow_headers: Vec<&'static str>,
    /// Whether it needs a newer standard than the judge's usual one: C++20, Rust 2024, or Java after 11.
    pub is_newer: bool,
    /// Java: the class to start.
    pub main_class: Option<String>,
    pub habits: Vec<Habit>,
    /// The lines that may open a file. Only a run shows whether they do.
    pub reads_at: Vec<usize>,
    pub writes_at: Vec<usize>,
}

/// What errors have shown that a file needs. It holds no offsets, so it suits an edited text too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Adjustments {
    pub has_invisible_characters: bool,
    /// The text of lines that import something that is not there.
    pub dropped_imports: Vec<String>,
    pub headers: Vec<&'static str>,
    pub uses_windows: bool,
    /// Globals that clash with the library's names.
    pub renamed: Vec<String>,
    pub is_cpp: bool,
    pub is_newer: bool,
    /// Whether its paths are left alone, since it does not compile with them replaced.
    pub keeps_paths: bool,
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

const fn limits(seconds: u64, megabytes: u64) -> Limits {
    Limits { time: Duration::from_secs(seconds), memory: megabytes << 20 }
}

/// Most compilers pass over any bytes in a comment.
fn takes_all_but_utf16(source: &Source) -> bool {
    source.saved_as() != SavedAs::Utf16
}

impl Language {
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = name.to_lowercase();
        LANGUAGES.iter().copied().find(|one| one.id == name || one.aliases.contains(&name.as_str()))
    }

    /// By the file's extension.
    pub fn of_file(name: &str) -> Option<&'static Self> {
        let extension = name.rsplit_once('.')?.1.to_lowercase();
        LANGUAGES.iter().copied().find(|one| one.extensions.contains(&extension.as_str()))
    }

    /// By what the text has in it, if that is at least two marks of one language.
    pub fn of_text(text: &str) -> Option<&'static Self> {
        let count = |one: &&Self| one.marks.iter().filter(|&mark| text.contains(mark)).count();
        LANGUAGES.iter().copied().filter(|one| count(one) >= 2).max_by_key(count)
    }

    /// `None` if its programs are only judged, and neither followed nor fixed.
    pub fn dialect(&self) -> Option<&'static Dialect> {
        Dialect::of(self.grammar?)
    }

    /// Whether a build takes long beside a run.
    pub fn is_compiled(&self) -> bool {
        !matches!(self.toolchain, Toolchain::Python | Toolchain::Node)
    }

    pub fn speed(&self) -> Speed {
        match self.toolchain {
            Toolchain::Gcc | Toolchain::Rustc => Speed::Native,
            _ if self.faster.is_some() => Speed::Interpreted,
            _ => Speed::Jit,
        }
    }
}

impl Prepared {
    /// The text as it is.
    pub fn new(language: &'static Language, text: String) -> Self {
        Self {
            language,
            file: language.file,
            text,
            prelude: String::new(),
            slow_headers: Vec::new(),
            is_newer: false,
            main_class: None,
            habits: Vec::new(),
            reads_at: Vec::new(),
            writes_at: Vec::new(),
        }
    }
}

/// The lines of `syntax` on which a call's function ends with one of `names`, and `is_wanted` says
/// yes to its arguments. For languages whose file functions are replaced as the program runs.
fn lines_calling(syntax: &Syntax, names: &[&str], is_wanted: fn(&str) -> bool) -> Vec<usize> {
    let wanted = |call: castle_defense_syntax::Node| {
        let function = syntax.text(call.child_by_field_name("function")?);
        let arguments = syntax.text(call.child_by_field_name("arguments")?);
        let is_file = arguments != "(0)" && !arguments.contains("/dev/");
        let is_named = names.contains(&function.rsplit('.').next()?);
        (is_named && is_file && is_wanted(arguments)).then(|| syntax.line(call.end_byte()))
    };
    syntax.nodes(&["call", "call_expression"]).filter_map(wanted).collect()
}
