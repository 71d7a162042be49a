//! What the engine and the page say to each other in a check. Times are in milliseconds and sizes in
//! bytes. A test writes the same types for TypeScript, to `web/src/host/wire.ts`.

#![cfg_attr(test, expect(dead_code, reason = "only their shapes are tested"))]

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Gives each type serde's derive and, for the test, TypeScript's; and lists them all.
macro_rules! types {
    ($($way:ident $name:ident: $item:item)*) => {
        $(#[derive($way)] #[cfg_attr(test, derive(ts_rs::TS))] $item)*

        #[cfg(test)]
        fn declarations() -> Vec<String> {
            let config = ts_rs::Config::new();
            vec![$(<$name as ts_rs::TS>::decl(&config)),*]
        }
    };
}

types! {
    Deserialize Request:
    #[serde(tag = "do", rename_all = "kebab-case")]
    pub enum Request {
        Open { name: String, bytes: Vec<u8> },
        Recognise { name: String, runtime: String, text: String },
        Check(Check),
        Answer { answer: Answer },
    }

    Deserialize Check:
    pub struct Check {
        pub name: String,
        pub runtime: String,
        pub text: String,
        /// The file as it was saved, if the text is still the file's.
        pub bytes: Option<Vec<u8>>,
        pub previous: Option<String>,
        pub fix: bool,
        /// How many times slower than the judge this device is.
        pub slowness: u32,
    }

    Serialize Language:
    pub struct Language {
        pub id: &'static str,
        pub title: &'static str,
        pub extension: &'static str,
        /// None if only the command can run it.
        pub runtime: Option<RuntimeId>,
    }

    Serialize RuntimeId:
    #[serde(rename_all = "kebab-case")]
    pub enum RuntimeId { Python, Javascript, Clang }

    Serialize Step:
    #[serde(rename_all = "kebab-case")]
    pub enum Step { Question(Question), Report(Box<Report>), Refusal(Refusal) }

    Serialize Progress:
    pub struct Progress {
        /// The key of the stage's sentence.
        pub stage: &'static str,
        pub runs: u32,
        pub share: Option<f64>,
        /// The counterexample and its right answer, while its line is still looked for.
        pub found: Option<(String, usize)>,
    }

    Serialize Question:
    #[serde(tag = "ask", rename_all = "kebab-case")]
    pub enum Question {
        Build { program: u32, source: Source },
        Start { program: u32, inputs: Vec<Input>, conditions: Conditions },
        More,
        Finish,
    }

    Serialize Source:
    #[serde(rename_all = "camelCase")]
    pub struct Source {
        pub file: &'static str,
        pub text: String,
        pub prelude: String,
        pub is_newer: bool,
        pub mode: Mode,
        pub memory: usize,
    }

    Serialize Mode:
    #[serde(rename_all = "kebab-case")]
    pub enum Mode { Judge, Quick, Checked }

    Serialize Input:
    pub struct Input {
        pub text: String,
        /// For a probed program, the text of the order file.
        pub order: Option<String>,
    }

    Serialize Conditions:
    #[serde(rename_all = "camelCase")]
    pub struct Conditions {
        pub time: f64,
        pub memory: usize,
        pub has_local_file: bool,
        /// How much to keep of each end of each stream.
        pub kept: usize,
        /// The most that a stream may hold.
        pub output: usize,
        pub local_input: &'static str,
        pub local_output: &'static str,
        pub order_file: &'static str,
        /// Whether the run only searches, and so may see a little of the one before.
        pub is_warm: bool,
    }

    Deserialize Answer:
    #[serde(rename_all = "kebab-case")]
    pub enum Answer { Built { warnings: String }, Errors(String), Runs(Vec<Run>), Done }

    Deserialize Run:
    pub struct Run {
        pub ending: Ending,
        pub stdout: Output,
        pub stderr: Output,
        pub file: Option<Output>,
        pub time: f64,
        /// An upper bound, or 0 if the runtime cannot tell.
        pub memory: f64,
    }

    Deserialize Ending:
    #[serde(rename_all = "kebab-case")]
    pub enum Ending {
        Exited(i32),
        Killed(String),
        /// The program needs something that the judge has and this runtime lacks.
        Lacks(String),
        TimeLimit,
        MemoryLimit,
        OutputLimit,
    }

    Deserialize Output:
    #[serde(rename_all = "camelCase")]
    pub struct Output { pub head: String, pub tail: String, pub is_cut: bool }

    Serialize Report:
    #[serde(rename_all = "camelCase")]
    pub struct Report {
        pub verdict: &'static str,
        /// In each language, so that changing it needs no new check.
        pub told: Translations,
        pub counterexample: Option<String>,
        pub mistakes: Vec<&'static str>,
        pub may_fix: bool,
        /// The whole program with the fix made.
        pub fixed: Option<String>,
    }

    Serialize Translations:
    pub struct Translations { pub en: Translation, pub ko: Translation }

    Serialize Translation:
    pub struct Translation {
        pub verdict: String,
        pub heading: String,
        pub caveat: Option<String>,
        pub article: String,
        pub marks: Vec<EditorMark>,
    }

    Serialize EditorMark:
    #[serde(rename_all = "camelCase")]
    pub struct EditorMark { pub line: usize, pub end_line: usize, pub is_error: bool, pub message: String }

    Serialize Refusal:
    /// A reason that there is no report: the key of a sentence, and what goes into it.
    pub struct Refusal { pub key: &'static str, pub values: BTreeMap<String, String> }
}

#[test]
fn the_pages_types_are_these() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/host/wire.ts");
    let exports: String = declarations().iter().map(|it| format!("\nexport {it}\n")).collect();
    let text = format!(
        "// Written by the test in `crates/castle-defense-web/src/wire.rs`. Change that file.\n{exports}"
    );
    let old = std::fs::read_to_string(path).unwrap_or_default().replace("\r\n", "\n");
    if old != text {
        std::fs::write(path, text).unwrap();
        panic!("{path} was out of date, and has been written anew");
    }
}
