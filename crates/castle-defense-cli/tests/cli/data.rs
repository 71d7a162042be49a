//! `gen` and `validate`.

use crate::support::*;

#[test]
fn a_seed_gives_these_boards_for_good() {
    assert_eq!(
        run(&words("gen -n 3 -m 4 --seed 7"), "").stdout,
        "3 4 5\n1 1 1 1\n1 0 1 1\n1 1 1 1\n"
    );
    // FNV-1a, which unlike the standard hasher is the same in every release of Rust.
    let digest = |text: String| {
        text.bytes().fold(0xcbf2_9ce4_8422_2325u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
    };
    let families = ["uniform", "tiny", "ties", "sparse", "crowded", "tall", "wide", "edges"];
    let boards = families
        .map(|family| run(&["gen", "--count", "50", "--family", family], "").exits(0).stdout);
    assert_eq!(digest(boards.concat()), 0x783d_81d0_0c61_a0e0);
}

#[test]
fn what_is_asked_for_is_what_is_made() {
    assert_eq!(
        run(&words("gen -n 3 -m 3 -d 2 --density 1"), "").stdout,
        "3 3 2\n1 1 1\n1 1 1\n1 1 1\n"
    );
    assert_eq!(
        run(&words("gen -n 1 -m 2 -d 99 --density 0 --count 2"), "").notes("outside").stdout,
        "1 2 99\n0 0\n".repeat(2)
    );
    run(&words("gen -n 99999 -m 99999"), "").refuses("too large");
    run(&words("gen --density 1.5"), "").refuses("from 0 to 1");
}

#[test]
fn a_suite_is_valid_and_right_and_overwrites_nothing_unasked() {
    let home = Home::new();
    home.run(&words("gen --suite test --count 5")).exits(0);
    let mut inputs: Vec<String> = home
        .path("test")
        .read_dir()
        .unwrap()
        .map(|file| format!("test/{}", file.unwrap().file_name().display()))
        .collect();
    inputs.retain(|name| name.ends_with(".in"));
    inputs.sort();
    assert!(inputs.len() > 100);
    let names: Vec<&str> = inputs.iter().map(String::as_str).collect();
    home.run(&[&["validate"], &names[..]].concat()).exits(0);
    let answers: String =
        inputs.iter().map(|name| home.read(&name.replace(".in", ".out"))).collect();
    assert_eq!(home.run(&[&["solve", "--strategy", "bfs"], &names[..]].concat()).stdout, answers);

    std::fs::remove_file(home.path(&inputs[0])).unwrap();
    let home = home.with(&inputs[9], "mine");
    let before = home.contents();
    home.run(&words("gen --suite test")).refuses("already exists");
    assert_eq!(home.contents(), before);
    home.run(&words("gen --suite test --force")).exits(0);
    assert_ne!(home.read(&inputs[9]), "mine");
}

#[test]
fn validate_takes_the_exact_format_and_nothing_else() {
    run(&["validate"], BOARD).exits(0).says("valid");
    for (text, line, id) in [
        ("2 3 1\n0 0 0\n1 1 1\n".to_owned(), 1, "out-of-limits"),
        (BOARD.replace("3 4 2", "3 4 11"), 1, "out-of-limits"),
        (BOARD.replace('\n', "\r\n"), 1, "carriage-return"),
        (format!("\u{feff}{BOARD}"), 1, "encoding"),
        (BOARD.replace("1 1 0 0", "1 1 0 0 "), 3, "trailing-space"),
        (BOARD.trim_end().to_owned(), 4, "no-final-newline"),
        (format!("{BOARD}\n"), 5, "surplus"),
        (format!("{BOARD}4\n"), 5, "surplus"),
        (format!("1\n{BOARD}"), 1, "layout"),
        (BOARD.replace("1 1 0 0", "1100"), 3, "layout"),
        (BOARD.replace("3 4 2", "03 4 2"), 1, "layout"),
        (BOARD.repeat(2), 5, "unreadable"),
        (String::new(), 1, "unreadable"),
    ] {
        let reason = run(&["validate", "--json"], &text).exits(1).json()["reason"].take();
        assert_eq!(
            (reason["line"].as_u64(), reason["id"].as_str()),
            (Some(line), Some(id)),
            "{text:?}"
        );
    }
    run(&["validate"], "2 3 1\n0 0 0\n1 1 1\n").says("N is 2, but the judge's is from 3 to 15");
    run(&["validate", "gone", "-"], BOARD)
        .exits(2)
        .notes("cannot read gone")
        .says("standard input: valid");
}

/// `.ci/package` runs the package's own programs, under `verifyproblem`.
#[test]
fn a_package_has_no_board_twice_and_tells_of_what_would_fail_it() {
    let home = Home::new();
    let line = words("gen --suite castle --format kattis --count 300");
    assert!(!home.run(&line).exits(0).stderr.contains("note"));
    let files = home.contents();
    let with_extension = |wanted: &str| {
        let files =
            files.iter().filter(|(path, _)| path.extension().is_some_and(|it| it == wanted));
        files.map(|(_, bytes)| bytes.clone().unwrap()).collect::<Vec<_>>()
    };
    let boards = with_extension("in");
    assert!(boards.len() > 400);
    assert_eq!(boards.iter().collect::<std::collections::HashSet<_>>().len(), boards.len());
    let answers = run(&words("solve --strategy bfs"), boards.concat()).stdout;
    assert_eq!(answers.as_bytes(), with_extension("ans").concat());

    home.run(&line).refuses("already exists");
    home.run(&words("gen --suite castle --format kattis --count 298 --force")).notes("boards (2)");
    home.run(&words("gen --suite My-Castle --format kattis --count 0")).notes("a-z and 0-9");
    home.run(&words("gen --format kattis")).refuses("--suite");
}
