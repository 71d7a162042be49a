//! Every sentence that a user reads, English beside Korean.
//!
//! The build fails if a translation is missing, has no Korean in it, or leaves out an argument.
//! Korean particles depend on the sound before them, so none follows an argument.

use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    En,
    Ko,
}

static LANGUAGE: OnceLock<Language> = OnceLock::new();

impl Language {
    /// Overrides the system's locale. It must come before any message.
    pub fn choose(self) {
        let _ = LANGUAGE.set(self);
    }

    pub fn current() -> Self {
        *LANGUAGE.get_or_init(|| {
            let locale = sys_locale::get_locale().unwrap_or_default().to_lowercase();
            if locale.split(['-', '_']).next() == Some("ko") { Self::Ko } else { Self::En }
        })
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }
}

/// A fixed text, for tables of data.
#[derive(Debug)]
pub struct Text([&'static str; 2]);

impl Text {
    const fn new(english: &'static str, korean: &'static str) -> Self {
        assert!(!korean.is_ascii(), "not translated");
        Self([english, korean])
    }

    pub fn get(&self) -> &'static str {
        self.0[Language::current() as usize]
    }
}

/// Formats one message in the current language.
macro_rules! say {
    ($english:literal, $korean:literal $(, $argument:ident)* $(,)?) => {{
        const _: () = assert!(!$korean.is_ascii(), "not translated");
        match $crate::messages::Language::current() {
            $crate::messages::Language::En => format!($english $(, $argument = $argument)*),
            $crate::messages::Language::Ko => format!($korean $(, $argument = $argument)*),
        }
    }};
}

/// Declares a function for each message.
macro_rules! messages {
    ($($name:ident $(($($argument:ident),*))? => $english:literal, $korean:literal;)*) => {$(
        pub fn $name($($($argument: impl std::fmt::Display),*)?) -> String {
            say!($english, $korean $($(, $argument)*)?)
        }
    )*};
}

/// Declares a function for each thing that is counted.
macro_rules! counted {
    ($($name:ident => $one:literal, $many:literal, $korean:literal;)*) => {$(
        pub fn $name(n: usize) -> String {
            if n == 1 { say!($one, $korean, n) } else { say!($many, $korean, n) }
        }
    )*};
}

pub mod catalogue;
mod check;
mod diagnosis;
mod general;
mod help;
mod input;
mod replay;

pub use {check::*, diagnosis::*, general::*, help::*, input::*, replay::*};
