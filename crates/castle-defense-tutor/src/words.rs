//! Every sentence that a user reads, from the Fluent files in `locales/`.
//!
//! The command's `tests/cli/sources.rs` holds each use of [`say!`] against the files of every locale.

use std::sync::OnceLock;
use std::time::Duration;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::safe::Safe;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Locale {
    En,
    Ko,
}

macro_rules! files {
    ($locale:literal) => {
        files!($locale: "general" "input" "help" "replay" "check" "class" "diagnosis" "mistakes" "names" "follow" "fix" "page")
    };
    ($locale:literal: $($name:literal)*) => {
        concat!($(include_str!(concat!("../locales/", $locale, "/", $name, ".ftl")), "\n",)*)
    };
}

impl Locale {
    /// The locale for a system's tag, such as `ko_KR.UTF-8` or `ko-KR`. The default is English.
    pub fn from_tag(tag: &str) -> Self {
        let language = tag.split(['-', '_', '.']).next().unwrap_or_default();
        let mut all = <Self as strum::VariantArray>::VARIANTS.iter().copied();
        all.find(|locale| locale.tag().eq_ignore_ascii_case(language)).unwrap_or(Self::En)
    }

    pub fn tag(self) -> &'static str {
        self.into()
    }

    /// All of its Fluent files, joined.
    pub fn source(self) -> &'static str {
        match self {
            Self::En => files!("en"),
            Self::Ko => files!("ko"),
        }
    }

    /// The sentences that the playground says in other words, since it has no flags and installs nothing.
    pub fn playground_source(self) -> &'static str {
        match self {
            Self::En => files!("en": "playground"),
            Self::Ko => files!("ko": "playground"),
        }
    }
}

/// The sentences of one locale. They are parsed at first use, so a plain `solve` never pays for them.
pub struct Words {
    pub locale: Locale,
    is_playground: bool,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

/// One sentence: `say!(words, "failed-at", number = 3)`.
#[macro_export]
macro_rules! say {
    ($words:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $words.fill($key, &[$((stringify!($name), &$value)),*])
    };
}

/// What may go into a sentence. `String` may not: it must become [`Safe`] first.
pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

impl Argument for Safe {
    fn value(&self) -> FluentValue<'_> {
        (&**self).into()
    }
}

impl Argument for &'static str {
    fn value(&self) -> FluentValue<'_> {
        (*self).into()
    }
}

impl Argument for char {
    fn value(&self) -> FluentValue<'_> {
        String::from(Safe::new(self)).into()
    }
}

impl<T: Argument> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        (**self).value()
    }
}

macro_rules! whole_numbers {
    ($($type:ty)*) => {$(
        impl Argument for $type {
            /// Fluent keeps numbers as floats, which would round the largest.
            fn value(&self) -> FluentValue<'_> {
                i32::try_from(*self).map_or_else(|_| self.to_string().into(), Into::into)
            }
        }
    )*};
}
whole_numbers!(usize u64 i64);

impl Words {
    pub fn new(locale: Locale) -> Self {
        Self { locale, is_playground: false, bundle: OnceLock::new() }
    }

    pub fn of_playground(locale: Locale) -> Self {
        Self { is_playground: true, ..Self::new(locale) }
    }

    /// A sentence with no arguments.
    pub fn get(&self, key: &str) -> Safe {
        self.fill(key, &[])
    }

    pub fn fill(&self, key: &str, arguments: &[(&str, &dyn Argument)]) -> Safe {
        let bundle = self.bundle.get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(self.locale.tag().parse().into_iter().collect());
            // The marks that isolate an argument's direction would show in a terminal.
            bundle.set_use_isolating(false);
            let parse = |text: &str| {
                FluentResource::try_new(text.to_owned()).expect("the files are tested")
            };
            bundle.add_resource(parse(self.locale.source())).expect("no key is repeated");
            if self.is_playground {
                bundle.add_resource_overriding(parse(self.locale.playground_source()));
            }
            bundle
        });
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no sentence has the key {key}");
        let Some(pattern) = pattern else { return Safe::new(key) };
        let arguments: FluentArgs =
            arguments.iter().map(|&(name, one)| (name, one.value())).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Safe::trusted(text)
    }

    pub fn duration(&self, time: Duration) -> Safe {
        let seconds = format!("{:.2}", time.as_secs_f64());
        let seconds = Safe::new(seconds.trim_end_matches('0').trim_end_matches('.'));
        match time.as_millis() {
            0..1000 => Safe::new(format_args!("{} ms", time.as_millis().max(1))),
            _ => say!(self, "seconds", seconds = seconds),
        }
    }

    /// "archers in columns 1, 2, 4"
    pub fn archers(&self, columns: &[usize]) -> Safe {
        say!(self, "in-columns", list = column_list(columns))
    }
}

/// Columns as users count them, from 1.
pub fn column_list(columns: &[usize]) -> Safe {
    Safe::join(columns.iter().map(|column| Safe::new(column + 1)), ", ")
}

pub fn megabytes(bytes: u64) -> Safe {
    Safe::new(format_args!("{} MB", bytes.div_ceil(1 << 20)))
}
