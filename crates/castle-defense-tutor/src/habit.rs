//! Ways of saving a solution that have nothing to do with its logic.

/// Something about the file as saved that matters to the real judge.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum HabitKind {
    ReadsLocalFile,
    WritesLocalFile,
    ExpectsCaseCount,
    DebugOutput,
    PackageLine,
    ClassNotMain(String),
    MissingInclude(&'static str),
    SourceEncoding(&'static str),
    InvisibleCharacters,
    /// A header that only Visual Studio or Windows has.
    WindowsHeader(String),
    /// A function that only they have, with the standard one to use, if there is one.
    WindowsFunction {
        name: String,
        standard: Option<&'static str>,
    },
    VoidMain,
    UnusedImport,
    CppSavedAsC,
    NameClash(String),
    Notebook,
    /// The names of the other files.
    SeveralFiles(Vec<String>),
    /// Saved as `.txt` or the like; this is the title of the language that it is in.
    SavedAsText(&'static str),
    ThirdPartyPackage(String),
    NewerJava,
    /// A name that came after the judge's Node 16.
    NewerJavascript(&'static str),
    ImportSyntax,
    #[strum(serialize = "needs-cpp20")]
    NeedsCpp20,
    #[strum(serialize = "needs-rust-2024")]
    NeedsRust2024,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Habit {
    pub kind: HabitKind,
    /// The file that the lines are in, unless it is the one that was named.
    pub file: Option<String>,
    /// The lines to change, counted from 1. There may be none.
    pub lines: Vec<usize>,
}

impl HabitKind {
    pub fn at(self, lines: impl IntoIterator<Item = usize>) -> Habit {
        Habit { kind: self, file: None, lines: lines.into_iter().collect() }
    }
}

impl Habit {
    pub fn id(&self) -> &'static str {
        (&self.kind).into()
    }

    /// The judge offers C++20 and Rust 2024, so such a file needs no change.
    pub fn is_rejected(&self) -> bool {
        !matches!(self.kind, HabitKind::NeedsCpp20 | HabitKind::NeedsRust2024)
    }
}

/// Sorts the habits, and makes one of those that differ only in their lines.
pub fn merge(habits: &mut Vec<Habit>) {
    habits.sort();
    habits.dedup_by(|later, first| {
        let is_same = later.kind == first.kind;
        if is_same {
            first.lines.append(&mut later.lines);
        }
        is_same
    });
    for habit in habits {
        habit.lines.sort_unstable();
        habit.lines.dedup();
    }
}
