//! The scoreboard's sums, on a stand-in for `check` that prints the "program" that it is given.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

fn report(verdict: &str, [line, end_line]: [usize; 2]) -> String {
    format!(
        "{{\"verdict\": \"{verdict}\", \"counterexample\": {{}},\n\"locations\": [{{\"line\": {line}, \"end_line\": {end_line}}}]}}"
    )
}

fn score(folder: &Path, options: &[&str]) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    let output = command
        .args(["score", ".", "--binary", "check"])
        .args(options)
        .current_dir(folder)
        .output()
        .unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    (
        output.status.code(),
        text.split(' ').filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" "),
    )
}

#[test]
fn it_counts_by_language_and_then_shows_only_what_changed() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("check", "#!/bin/sh\ncat \"$4$6\"");
    fs::set_permissions(folder.path().join("check"), PermissionsExt::from_mode(0o755)).unwrap();
    write(
        "expected.tsv",
        "file\tlines\tverdict\nexact.py\t3,9\twrong-answer\nvague.py\t9\twrong-answer\n\
         unlabelled.py\t9\twrong-answer\nmissed.c\t-\truntime-error\nright.c\t\taccepted\n",
    );
    write("exact.py", &report("wrong-answer", [7, 9]));
    write("vague.py", &report("wrong-answer", [6, 9]));
    write("vague.py--fix", r#"{"fix": {"edits": [{"line": 9}]}}"#);
    write("unlabelled.py", &report("wrong-answer", [2, 2]));
    write("unlabelled.py--fix", r#"{"fix": {"edits": [{"line": 2}]}}"#);
    write("missed.c", r#"{"verdict": "accepted"}"#);
    write("right.c", r#"{"verdict": "accepted", "warnings": [{"id": "wrong-game"}]}"#);

    let (_, board) = score(folder.path(), &["--save", "baseline.tsv"]);
    assert!(board.contains("| C | 0 of 1 | 1 of 1 | 0 of 1 | - | - | - | - |"), "{board}");
    assert!(
        board.contains("| All | 3 of 4 | 1 of 1 | 3 of 4 | 2 of 3 | 2 of 3 | - | 2 |"),
        "{board}"
    );
    for same in ["baseline.tsv", "check"] {
        assert_eq!(score(folder.path(), &["--against", same]), (Some(0), String::new()));
    }

    write("vague.py", &report("wrong-answer", [9, 9]));
    let changes = "vague.py: first location: 6-9 → 9-9\nFirst location right: 2 of 3 → 3 of 3\n\
                   Marks right: 2 of 3 → 3 of 3\n";
    assert_eq!(score(folder.path(), &["--against", "baseline.tsv"]), (Some(1), changes.into()));
}
