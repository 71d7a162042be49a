//! How a command ends.

use std::io;
use std::path::{Path, PathBuf};

use castle_defense::read::{Fault, ReadError};
use castle_defense_tutor::host::{Stop, ToolFault};
use castle_defense_tutor::language::Language;
use castle_defense_tutor::render::errors::{fault, io_error, solver_error};
use castle_defense_tutor::render::excerpt::Excerpt;
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::say;
use castle_defense_tutor::source::Source;
use castle_defense_tutor::words::Words;

use crate::process::platform::how_to_install;

/// The exit statuses, which are promised for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    Rejected = 1,
    Unusable = 2,
    Unproved = 3,
    Interrupted = 130,
}

pub type Result<T> = std::result::Result<T, Error>;

/// Why a command could not go on. A path of `-` is standard input.
#[derive(Debug)]
pub enum Error {
    Interrupted,
    /// Whoever reads our output has had enough, as `head` does.
    ClosedPipe,
    Io(io::Error),
    CannotRead {
        path: PathBuf,
        error: io::Error,
    },
    CannotWrite {
        path: PathBuf,
        error: io::Error,
    },
    CannotStart(io::Error),
    FileExists(PathBuf),
    OutputIsInput(PathBuf),
    SameOutput(PathBuf),
    NothingInFolder(PathBuf),
    EmptyPipe(PathBuf),
    BadBoard {
        path: PathBuf,
        error: Box<ReadError>,
    },
    Solver(castle_defense::Error),
    /// The board that starts on this line cannot be solved as was asked.
    SolverAt {
        path: PathBuf,
        line: usize,
        error: castle_defense::Error,
    },
    TooLargeToDraw {
        rows: usize,
        columns: usize,
        most: usize,
    },
    ArchersMismatch {
        given: usize,
        archers: usize,
    },
    TooManyBoards {
        most: usize,
    },
    UnknownMistake(String),
    NothingToCheck,
    /// This option is for one solution, and there are several.
    TakesOneSolution(&'static str),
    WatchTakesOne,
    UnknownLanguage(PathBuf),
    /// It is in a language that we do not build.
    ForeignLanguage(PathBuf),
    SourceTooLarge(PathBuf),
    NotANotebook(PathBuf),
    NotARoster(PathBuf),
    /// It is damaged, or of a later version.
    UnreadableRecord(PathBuf),
    ArchiveOverLimit {
        path: PathBuf,
        limit: ArchiveLimit,
    },
    MissingCommand(PathBuf),
    Tools(ToolFault),
    /// Several files, which are other people's code, would have run with the user's rights.
    NotConfined(NoConfinement),
}

#[derive(Debug)]
pub enum ArchiveLimit {
    Files(u64),
    Bytes(u64),
    Depth(usize),
}

/// Why programs cannot be confined.
#[derive(Clone, Debug)]
pub enum NoConfinement {
    /// What the system lacks, or what it said.
    Unavailable(String),
    /// A write outside the walls went through.
    NotEnforced,
    /// This language's tools work only outside them, and say this inside.
    Toolchain { language: &'static Language, output: String },
}

impl NoConfinement {
    pub fn sentence(&self, words: &Words) -> Safe {
        match self {
            Self::Unavailable(why) => say!(words, "confinement-unavailable", why = Safe::new(why)),
            Self::NotEnforced => say!(words, "confinement-not-enforced"),
            Self::Toolchain { language, output } => {
                let said = Safe::new(output.lines().next().unwrap_or_default());
                say!(words, "confinement-breaks-tools", language = language.title, said = said)
            }
        }
    }
}

/// A path as it is shown.
pub fn name(words: &Words, path: &Path) -> Safe {
    if path == Path::new("-") { say!(words, "standard-input") } else { Safe::new(path.display()) }
}

/// `file:line`
pub fn place(words: &Words, path: &Path, line: usize) -> Safe {
    Safe::new(format_args!("{}:{line}", name(words, path)))
}

impl Error {
    pub fn sentence(&self, words: &Words) -> Safe {
        let name = |path| name(words, path);
        match self {
            Self::Interrupted => say!(words, "interrupted"),
            Self::ClosedPipe => io_error(words, &io::ErrorKind::BrokenPipe.into()),
            Self::Io(error) => io_error(words, error),
            Self::CannotRead { path, error } => {
                say!(words, "cannot-read", file = name(path), why = io_error(words, error))
            }
            Self::CannotWrite { path, error } => {
                say!(words, "cannot-write", file = name(path), why = io_error(words, error))
            }
            Self::CannotStart(error) => say!(words, "cannot-start", why = io_error(words, error)),
            Self::FileExists(path) => say!(words, "file-exists", file = name(path)),
            Self::OutputIsInput(path) => say!(words, "output-is-input", file = name(path)),
            Self::SameOutput(path) => say!(words, "same-output", file = name(path)),
            Self::NothingInFolder(path) => say!(words, "nothing-in-folder", folder = name(path)),
            Self::EmptyPipe(path) => say!(words, "empty-pipe", file = name(path)),
            Self::BadBoard { path, error } => bad_board(words, path, error),
            Self::Solver(error) => solver_error(words, error),
            Self::SolverAt { path, line, error } => {
                Safe::join([place(words, path, *line), solver_error(words, error)], ": ")
            }
            Self::TooLargeToDraw { rows, columns, most } => {
                say!(words, "too-large-to-draw", rows = rows, columns = columns, most = most)
            }
            Self::ArchersMismatch { given, archers } => {
                say!(words, "archers-mismatch", given = given, archers = archers)
            }
            Self::TooManyBoards { most } => Safe::join(
                [Safe::new("--count"), say!(words, "expected-whole", least = "0", most = most)],
                ": ",
            ),
            Self::UnknownMistake(id) => say!(words, "unknown-mistake", id = Safe::new(id)),
            Self::NothingToCheck => say!(words, "nothing-to-check"),
            Self::TakesOneSolution(option) => say!(words, "takes-one-solution", option = option),
            Self::WatchTakesOne => say!(words, "watch-takes-one"),
            Self::UnknownLanguage(path) => say!(words, "unknown-language", file = name(path)),
            Self::ForeignLanguage(path) => say!(words, "foreign-language", file = name(path)),
            Self::NotARoster(path) => say!(words, "not-a-roster", file = name(path)),
            Self::UnreadableRecord(path) => say!(words, "unreadable-record", file = name(path)),
            Self::ArchiveOverLimit { path, limit } => match *limit {
                ArchiveLimit::Files(most) => {
                    say!(words, "archive-files", file = name(path), most = most)
                }
                ArchiveLimit::Bytes(most) => {
                    say!(words, "archive-bytes", file = name(path), most = most >> 20)
                }
                ArchiveLimit::Depth(most) => {
                    say!(words, "archive-depth", file = name(path), most = most)
                }
            },
            Self::SourceTooLarge(path) => {
                say!(words, "source-too-large", file = name(path), limit = Source::MAX_BYTES >> 20)
            }
            Self::NotANotebook(path) => say!(words, "not-a-notebook", file = name(path)),
            Self::MissingCommand(path) => {
                say!(words, "missing-command", name = Safe::new(path.display()))
            }
            Self::Tools(ToolFault::Missing { language, tool }) => {
                let (package, advice) = how_to_install(language);
                say!(words, "missing-toolchain", tool = tool, package = package, advice = advice)
            }
            Self::NotConfined(why) => say!(words, "not-confined", why = why.sentence(words)),
            Self::Tools(ToolFault::Broken { language, output }) => {
                let lead = say!(words, "broken-toolchain", language = language.title);
                Safe::join([lead].into_iter().chain(Safe::lines(output)), "\n")
            }
        }
    }
}

/// The error with its place, and its line with the fault underlined.
fn bad_board(words: &Words, path: &Path, error: &ReadError) -> Safe {
    let what = fault(words, &error.fault);
    match &error.fault {
        Fault::Io(_) => return say!(words, "cannot-read", file = name(words, path), why = what),
        Fault::NoBoard => return Safe::join([name(words, path), what], ": "),
        _ => {}
    }
    let mut lines = vec![Safe::join([place(words, path, error.line), what], ": ")];
    if !error.excerpt.trim().is_empty() {
        let mut excerpt = Excerpt::new(error.line);
        excerpt.push_marked(&error.excerpt, error.span.clone(), Safe::default());
        lines.extend(excerpt.plain().into_iter().map(Safe::new));
    }
    Safe::join(lines, "\n")
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::ClosedPipe } else { Self::Io(error) }
    }
}

impl From<castle_defense::Error> for Error {
    fn from(error: castle_defense::Error) -> Self {
        Self::Solver(error)
    }
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Cancelled => Self::Interrupted,
            Stop::Tools(fault) => Self::Tools(fault),
            Stop::Host(error) => {
                *error.downcast().expect("this host gives the engine no other error")
            }
        }
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        match error {
            Error::Interrupted => Self::Cancelled,
            Error::Tools(fault) => Self::Tools(fault),
            error => Self::Host(Box::new(error)),
        }
    }
}
