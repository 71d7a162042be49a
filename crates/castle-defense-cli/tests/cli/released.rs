//! What the first release promised: flags, exit statuses, JSON fields and `gen`'s boards. Add to
//! these lists; never take from them. The library's side is in its own `tests/released.rs`.

use serde_json::Value;

use crate::support::*;

#[test]
fn every_flag_and_value_is_still_there() {
    for (command, flags) in [
        ("solve", "--archers -p --placement --strategy --stop-after --threads --json --lang"),
        (
            "check",
            "--runtime --time-limit --memory-limit --budget --seed --cases --strict --save --html --force --threads --json",
        ),
        ("replay", "--at --archers --plain --html --force --json"),
        ("mistakes", "--json"),
        (
            "gen",
            "-n --rows -m --columns -d --range --density --family --seed --count --suite --force",
        ),
        ("validate", "--json"),
    ] {
        let help = run(&[command, "--help"], "").exits(0).stdout;
        let listed: Vec<&str> = help.split([' ', ',', '\n']).collect();
        assert_eq!(flags.split(' ').find(|flag| !listed.contains(flag)), None, "{command}");
    }
    for runtime in words(
        "c cpp c++ java kotlin kt python py python3 pypy pypy3 javascript js node rust rs JAVA",
    ) {
        run(&["check", "--runtime", runtime, "gone"], "").refuses("cannot read gone");
    }
    for strategy in words("auto bfs distance-table sorted-lists") {
        assert_eq!(run(&["solve", "--strategy", strategy], BOARD).exits(0).stdout, "4\n");
    }
    run(&words("gen --cols 4"), "").exits(0);
    run(&["--version"], "").exits(0).says("castle-defense ");
}

#[test]
fn the_exit_statuses_keep_their_meanings() {
    run(&["validate"], BOARD).exits(0);
    run(&["validate"], BOARD.trim_end()).exits(1);
    run(&["solve"], "3 4").exits(2);
    run(&words("solve --archers 20 --stop-after 0"), hard_board()).exits(3);
}

/// `fields` are JSON pointers, each with a letter for its type.
#[track_caller]
fn assert_has(value: &Value, fields: &str) {
    for (pointer, expected) in fields.split_whitespace().map(|field| field.split_once(':').unwrap())
    {
        let kind = match value.pointer(&format!("/{pointer}")) {
            None => "missing",
            Some(Value::Null) => "-",
            Some(Value::Bool(_)) => "b",
            Some(Value::Number(_)) => "n",
            Some(Value::String(_)) => "s",
            Some(Value::Array(_)) => "a",
            Some(Value::Object(_)) => "o",
        };
        assert_eq!(kind, expected, "{pointer} in {value}");
    }
}

#[test]
fn every_json_field_is_still_there() {
    let of = |line: &str, input: &str| run(&words(line), input).json();
    assert_has(
        &of("solve --json", &format!("{BOARD}4")),
        "kills:n archers/0:n optimal:b upper_bound:n recorded:n",
    );
    assert_has(
        &of("validate --json", "3"),
        "file:s valid:b reason/id:s reason/line:n reason/message:s",
    );
    assert_has(
        &of("replay --json", BOARD),
        "rows:n columns:n range:n archers/0:n kills:n turns/0/turn:n turns/0/enemies/0/1:n
         turns/0/killed:a turns/0/escaped:a turns/0/score:n turns/0/shots/0/archer:n
         turns/0/shots/0/target/1:n turns/0/shots/0/distance:n turns/0/shots/0/reason:s
         turns/0/shots/0/tied:a turns/0/shots/0/shared:b",
    );
    assert_has(
        &of("mistakes instant-kill --json", ""),
        "id:s cause/message:s fix/message:s forms/0/message:s forms/0/input:s forms/0/expected:n forms/0/actual:n",
    );

    let source = r#"fn main() { println!("a\n1"); panic!() }"#;
    let home = Home::new().with("a.rs", source).with("b.md", "");
    let lines = home.run(&words("check a.rs b.md --json")).exits(2).stdout;
    let reports: Vec<Value> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_has(
        &reports[0],
        "file:s verdict:s submittable:b seed:n boards_run:n worst_time_ms:n worst_memory_kb:n
         warnings:a compile_errors:- counterexample/input:s counterexample/expected:n
         counterexample/actual:s counterexample/archers/0:n counterexample/crash/signal:-
         counterexample/crash/status:n counterexample/crash/stderr:s diagnosis/mistakes:a
         diagnosis/alternatives:a diagnosis/boards_compared:n diagnosis/clues/0/id:s
         diagnosis/clues/0/message:s",
    );
    assert_has(&reports[1], "file:s error/id:s error/message:s");
}

#[test]
fn a_seed_still_gives_the_same_suite() {
    let home = Home::new();
    home.run(&words("gen --suite test --seed 7")).exits(0);
    let files = home.contents().into_iter().filter_map(|(path, bytes)| Some((path, bytes?)));
    let bytes = files
        .flat_map(|(path, bytes)| [path.file_name().unwrap().as_encoded_bytes(), &bytes].concat());
    let checksum = bytes.fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(checksum, 1_722_656_974);
}
