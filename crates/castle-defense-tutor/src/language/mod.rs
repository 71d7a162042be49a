//! The programming languages.

/// What the engine knows of a programming language.
#[derive(Debug)]
pub struct Language {
    /// The value of `--runtime`.
    pub id: &'static str,
}

/// A source text that is ready for a compiler, with the learner's habits made up for.
#[derive(Clone, Debug)]
pub struct Prepared {
    pub language: &'static Language,
    /// The name to save it under, such as `Main.cpp`.
    pub file: &'static str,
    /// Every line is where the learner has it.
    pub text: String,
    /// C and C++: a header to include before the text.
    pub prelude: String,
    /// Whether it needs a newer standard than the judge's usual one: C++20, or Java after 11.
    pub is_newer: bool,
    /// Java: the class to start.
    pub main_class: Option<String>,
}
