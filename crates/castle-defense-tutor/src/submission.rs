//! From a file as it was saved to a program that runs.
//!
//! Some habits show in the text. Others show only as errors, so a failed build is adjusted and tried
//! again. An adjustment is reported only if the file then builds.

use crate::habit::{Habit, HabitKind};
use crate::helpers;
use crate::host::{Build, Built, Host, Mode, Program, Result, Stop, ToolFault};
use crate::language::c::CPP;
use crate::language::traceback::lines_named;
use crate::language::{Adjustments, Language, Prepared};
use crate::run::{Ending, Limits};
use crate::source::Source;

const MOST_BUILDS: usize = 10;
/// Later errors mostly follow from the first.
const MOST_ERROR_LINES: usize = 60;

/// What compilers and runtimes say of an import that is not there.
const UNRESOLVED: [&str; 9] = [
    "No such file",
    "file not found",
    "does not exist",
    "is not visible",
    "cannot find symbol",
    "nresolved",
    "ImportError",
    "ModuleNotFoundError",
    "Cannot find module",
];

/// Extensions and names of languages whose text could pass for one of ours.
const FOREIGN: &str = "cs csharp d dart go groovy hs jl lua m ml nim pas php pl r rb ruby scala sh swift ts typescript vb zig";

#[derive(Clone, Debug)]
pub struct Submission {
    pub source: Source,
    pub language: &'static Language,
    /// Whether the language was guessed for a file with another extension, such as `.txt`.
    pub is_saved_as_text: bool,
    /// Whether the language was told from the text alone.
    pub is_guessed: bool,
    adjustments: Adjustments,
    /// Where the judge's usual standard first complained, if the file needs a newer one.
    newer_at: Option<usize>,
}

/// A program, or the compiler's errors in the learner's terms.
pub type Compiled<'a> = std::result::Result<Box<dyn Program + 'a>, String>;

impl Submission {
    pub fn new(source: Source, language: &'static Language) -> Self {
        let adjustments = Adjustments::default();
        Self {
            source,
            language,
            is_saved_as_text: false,
            is_guessed: false,
            adjustments,
            newer_at: None,
        }
    }

    /// In the language of its extension, or else of its text.
    pub fn guess(source: Source) -> Option<Self> {
        let labelled = source
            .label
            .as_ref()
            .and_then(|it| Language::named(it).or(Language::of_file(&format!(".{it}"))));
        let named = Language::of_file(&source.name);
        let guessed = || {
            Language::of_text(&source.text)
                .filter(|_| !Self::is_foreign(&source) && !source.text.contains('\0'))
        };
        let language = labelled.or(named).or_else(guessed)?;
        let is_saved_as_text = named.is_none() && source.extension().is_some();
        let is_guessed = labelled.or(named).is_none();
        Some(Self { is_saved_as_text, is_guessed, ..Self::new(source, language) })
    }

    /// Whether it is named as a program in a language that we do not build.
    pub fn is_foreign(source: &Source) -> bool {
        let label = source.label.clone().or(source.extension()).unwrap_or_default();
        FOREIGN.split(' ').any(|it| it == label)
    }

    /// With the other files that it needs. `read` is given paths below its folder.
    pub fn with_helpers(self, read: &dyn Fn(&str) -> Option<Source>) -> Self {
        Self { source: helpers::join(self.source, self.language, read), ..self }
    }

    /// The source, ready for a compiler.
    pub fn prepared(&self) -> Prepared {
        self.prepare(&self.source.text)
    }

    /// As [`prepared`](Self::prepared), for an edited copy of the source.
    pub fn prepare(&self, text: &str) -> Prepared {
        let mut prepared = Prepared::new(self.language, String::new());
        prepared.is_newer = self.adjustments.is_newer;
        let (mut invisible, mut dropped) = (Vec::new(), Vec::new());
        let text = helpers::unite(&self.source, self.language, text);
        for (line, number) in text.split_inclusive('\n').zip(1..) {
            let mut line = line.to_owned();
            if self.adjustments.has_invisible_characters && line.contains(is_invisible) {
                invisible.push(number);
                line = made_visible(&line);
            }
            if self.adjustments.dropped_imports.iter().any(|import| import == line.trim()) {
                dropped.push(number);
                line = "\n".to_owned();
            }
            prepared.text += &line;
        }
        for (kind, lines) in
            [(HabitKind::InvisibleCharacters, invisible), (HabitKind::UnusedImport, dropped)]
        {
            prepared.habits.extend((!lines.is_empty()).then(|| kind.at(lines)));
        }
        (self.language.prepare)(&mut prepared, &self.adjustments);
        prepared
    }

    /// The habits that show without a run.
    pub fn habits(&self) -> Vec<Habit> {
        let Prepared { mut habits, language, .. } = self.prepared();
        for habit in &mut habits {
            if matches!(
                habit.kind,
                HabitKind::NewerJava | HabitKind::NeedsCpp20 | HabitKind::NeedsRust2024
            ) {
                habit.lines.extend(self.newer_at);
            }
        }
        let of_the_file = [
            (
                !(language.takes)(&self.source),
                HabitKind::SourceEncoding(self.source.encoding_name()),
            ),
            (self.source.is_notebook, HabitKind::Notebook),
            (
                !self.source.helpers().is_empty(),
                HabitKind::SeveralFiles(
                    self.source.helpers().iter().map(|it| it.name.clone()).collect(),
                ),
            ),
            (self.is_saved_as_text, HabitKind::SavedAsText(language.title)),
        ];
        habits.extend(of_the_file.into_iter().filter(|it| it.0).map(|it| it.1.at(None)));
        habits
    }

    /// Builds it as the judge would, and keeps the adjustments that this took.
    pub async fn build<'a>(&mut self, host: &'a dyn Host, limits: Limits) -> Result<Compiled<'a>> {
        // The errors to show, and the adjustments that they were found with.
        let mut shown = (String::new(), self.adjustments.clone());
        let mut is_certain = true;
        for _ in 0..MOST_BUILDS {
            let prepared = self.prepared();
            let build = Build { prepared: prepared.clone(), mode: Mode::Judge, limits };
            let errors = match host.build(build).await? {
                Built::Ready { program, .. } => {
                    self.correct_guess();
                    return Ok(Ok(program));
                }
                Built::Errors(errors) => errors,
            };
            // The learner needs the errors of their own file, not of our guesses at it.
            if is_certain {
                shown = (errors.clone(), self.adjustments.clone());
            }
            let before = self.adjustments.clone();
            is_certain &= self.adjust(&prepared, &errors);
            if self.adjustments == before {
                break;
            }
        }
        self.adjustments = shown.1;
        self.correct_guess();
        check_toolchain(host, self.language, limits).await?;
        let errors: Vec<&str> = shown.0.split_inclusive('\n').take(MOST_ERROR_LINES).collect();
        Ok(Err(self.in_learners_terms(&errors.concat())))
    }

    /// C++ that we took for C is no habit of the learner's.
    fn correct_guess(&mut self) {
        if self.is_guessed && std::mem::take(&mut self.adjustments.is_cpp) {
            self.language = &CPP;
        }
    }

    /// Makes the next adjustment, if one is left, and says whether it is sure to be needed.
    fn adjust(&mut self, prepared: &Prepared, errors: &str) -> bool {
        let lines = lines_named(errors, prepared.file);
        let text_of = |&number: &usize| prepared.text.lines().nth(number.wrapping_sub(1));
        if lines.iter().filter_map(text_of).any(|line| line.contains(is_invisible)) {
            self.adjustments.has_invisible_characters = true;
            return true;
        }
        let before = self.adjustments.clone();
        let mut next = before.clone();
        let is_certain = (prepared.language.adjust)(prepared, errors, &mut next);
        let is_last_resort = Adjustments { is_newer: before.is_newer, ..next.clone() } == before;
        if is_last_resort && self.drop_import(errors) {
            return false;
        }
        let opens_at = |line| prepared.reads_at.contains(line) || prepared.writes_at.contains(line);
        if is_last_resort && !before.keeps_paths && lines.iter().any(opens_at) {
            self.adjustments.keeps_paths = true;
            return true;
        }
        if next.is_newer && !before.is_newer {
            self.newer_at = lines.first().copied();
        }
        self.adjustments = next;
        is_certain
    }

    /// Drops the import that `errors` complain of, if nothing uses it, and says whether it did.
    pub fn drop_import(&mut self, errors: &str) -> bool {
        let prepared = self.prepared();
        let is_unused_import = |line: &&str| {
            let starts = ["import ", "from ", "#include", "use "];
            let is_import =
                starts.iter().any(|start| line.starts_with(start)) || line.contains("require(");
            // A compiler will object if the import is needed; a script would fail only later.
            is_import && (self.language.is_compiled() || !is_used(line, &prepared.text))
        };
        let lines = lines_named(errors, prepared.file).into_iter();
        let mut lines =
            lines.filter_map(|number| prepared.text.lines().nth(number.wrapping_sub(1)));
        let is_unresolved = UNRESOLVED.iter().any(|words| errors.contains(words));
        let Some(line) = lines.find(is_unused_import).filter(|_| is_unresolved) else {
            return false;
        };
        let is_new = !self.adjustments.dropped_imports.iter().any(|had| had == line.trim());
        self.adjustments.dropped_imports.extend(is_new.then(|| line.trim().to_owned()));
        is_new
    }

    /// A tool's words, with the learner's file name in place of the judge's.
    pub fn in_learners_terms(&self, text: &str) -> String {
        let is_copy = |file: &&str| text.contains(file);
        // `Main.c` comes last, as `Main.cpp` starts with it.
        let copy = ["Main.cpp", "Main.mjs", self.language.file].into_iter().find(is_copy);
        let Some(copy) = copy else { return text.to_owned() };
        let mut pieces = text.split(copy);
        let mut told = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let Some(&line) = lines_named(&format!("{copy}{piece}"), copy).first() else {
                told.extend([&self.source.name, piece]);
                continue;
            };
            let (file, saved) = self.source.place(line);
            let piece = piece.replacen(&line.to_string(), &saved.to_string(), 1);
            // A compiler repeats the number in the margin of the line that it quotes.
            let margins = [line, saved].map(|number| format!("\n{number:5} |"));
            told.extend([
                file.unwrap_or(&self.source.name),
                &piece.replace(&margins[0], &margins[1]),
            ]);
        }
        told
    }
}

/// Whether a name that an import line binds stands on some other line.
fn is_used(import: &str, text: &str) -> bool {
    fn words(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
    }
    let bound = import.split_once("import ").map_or(import, |halves| halves.1);
    let bound = bound.split(['=', '#']).next().unwrap_or(bound);
    let is_name = |word: &&str| !["as", "const", "let", "var", "from"].contains(word);
    // `from a import distance` is often added by an editor for a variable of the learner's own.
    let is_own = |name: &str| {
        [format!("def {name}("), format!("{name} = ")].iter().any(|it| text.contains(it))
    };
    let others = text.lines().filter(|&line| line != import);
    let is_read = |name: &str| others.clone().flat_map(words).any(|word| word == name);
    bound.contains(['*', '('])
        || words(bound)
            .filter(is_name)
            .any(|name| is_read(name) && (import.contains('=') || !is_own(name)))
}

/// Spaces that are not U+0020, and marks with no width. Web pages are full of them.
fn is_invisible(c: char) -> bool {
    !c.is_ascii() && c.is_whitespace()
        || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
}

/// Strings are changed too: a page that spoils the code's spaces spoils those of `"%d %d"`.
fn made_visible(line: &str) -> String {
    let visible =
        |c: char| if is_invisible(c) { c.is_whitespace().then_some(' ') } else { Some(c) };
    line.chars().filter_map(visible).collect()
}

/// Stops if the language's tools cannot build and run a program that does nothing.
pub async fn check_toolchain(
    host: &dyn Host,
    language: &'static Language,
    limits: Limits,
) -> Result<()> {
    let prepared = Prepared::new(language, language.empty_program.to_owned());
    let output = match host.build(Build { prepared, mode: Mode::Judge, limits }).await? {
        Built::Errors(errors) => Some(errors),
        Built::Ready { program, .. } => {
            let run = program.run_meanwhile(String::new(), limits, false).await?;
            let has_failed = matches!(run.ending, Ending::Exited(_) | Ending::Killed(_))
                && run.ending != Ending::Exited(0);
            has_failed.then(|| run.stderr.head + &run.stdout.head)
        }
    };
    output.map_or(Ok(()), |output| Err(Stop::Tools(ToolFault::Broken { language, output })))
}
