//! `/dev/stdin` and its kin, which the judge has and Windows lacks.
//!
//! A run's streams are files beside its working folder, so a program can be given their names:
//!
//! ```text
//!   freopen("/dev/stdin", "r", stdin)  →  freopen("../stdin"  , "r", stdin)
//! ```

use castle_defense_tutor::language::{Prepared, Toolchain};

pub const ARE_MISSING: bool = cfg!(windows);

const STAND_INS: [(&str, &str); 8] = [
    ("/dev/stdin", "../stdin"),
    ("/dev/stdout", "../stdout"),
    ("/dev/stderr", "../stderr"),
    ("/dev/fd/0", "../stdin"),
    ("/dev/fd/1", "../stdout"),
    ("/dev/fd/2", "../stderr"),
    ("/proc/self/fd/0", "../stdin"),
    ("/dev/null", "NUL"),
];

/// The text to compile on this system. Python and Node have hooks that see to this as they run.
pub fn text_for_here(prepared: &Prepared) -> String {
    let has_hook = matches!(prepared.language.toolchain, Toolchain::Python | Toolchain::Node);
    if ARE_MISSING && !has_hook { with_stand_ins(&prepared.text) } else { prepared.text.clone() }
}

/// Each is padded to the length that it had, so that an error's column is still the learner's.
fn with_stand_ins(text: &str) -> String {
    STAND_INS.iter().fold(text.to_owned(), |text, (device, file)| {
        let (device, file) = (format!("\"{device}\""), format!("\"{file}\""));
        text.replace(&device, &format!("{file:0$}", device.len()))
    })
}

#[test]
fn only_whole_strings_are_replaced_and_no_column_moves() {
    assert_eq!(
        with_stand_ins(r#"f("/dev/stdin", "/dev/null", "/dev/stdin.txt");"#),
        r#"f("../stdin"  , "NUL"      , "/dev/stdin.txt");"#
    );
}
