use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::support::*;

#[test]
fn with_no_arguments_it_is_a_submission() {
    let finished = run(&[], BOARD).exits(0);
    assert_eq!((finished.stdout.as_str(), finished.stderr.as_str()), ("4\n", ""));
}

#[test]
fn the_placement_and_the_json_count_columns_from_one() {
    assert_eq!(run(&["solve", "--placement"], BOARD).stdout, "4 (archers in columns 1, 2, 3)\n");
    let expected = json!({"kills": 4, "archers": [1, 2, 3], "optimal": true, "upper_bound": 4});
    assert_eq!(run(&["solve", "--json"], BOARD).json(), expected);
    assert_eq!(
        run(&words("solve --json --archers 1"), BOARD).json()["archers"].as_array().unwrap().len(),
        1
    );
}

#[test]
fn every_strategy_and_thread_count_prints_the_same() {
    let boards = run(&words("gen --count 40"), "").stdout
        + &run(&words("gen -n 6 -m 30 --count 2"), "").stdout;
    let expected = run(&["solve", "--json"], &boards).exits(0).stdout;
    assert_eq!(expected.lines().count(), 42);
    for option in [
        "--threads=1",
        "--threads=5",
        "--strategy=bfs",
        "--strategy=sorted-lists",
        "--strategy=distance-table",
    ] {
        assert_eq!(run(&["solve", "--json", option], &boards).stdout, expected, "{option}");
    }
}

#[test]
fn boards_before_a_faulty_one_keep_their_answers() {
    let home =
        Home::new().with("good", BOARD).with("bad", format!("{BOARD}2 3 1\n0 1 0\n1 7 0\n{BOARD}"));
    let finished = home
        .run(&words("solve good bad good"))
        .exits(2)
        .notes("bad:7: expected a cell, 0 or 1\n  7 | 1 7 0\n    |   ^\n");
    assert_eq!(finished.stdout, "4\n4\n");
    assert_eq!(
        run(&["solve"], format!("{BOARD}1 2 1\n0 1\n"))
            .exits(2)
            .notes(":5: 3 archers need 3 columns")
            .stdout,
        "4\n"
    );
    home.run(&["solve", "gone"]).refuses("cannot read gone: no such file");
    home.run(&["solve", "."]).refuses("cannot read .");
}

#[test]
fn an_error_shows_the_users_text_harmlessly() {
    run(&[], "1 3 1\n0 1 \x1b[2J0\n").refuses("\\x1b[2J");
}

#[test]
fn a_recorded_answer_that_differs_is_noted() {
    assert_eq!(run(&[], format!("{BOARD}정답: 4")).stderr, "");
    let finished = run(&["solve", "--json"], format!("{BOARD}정답: 5"))
        .exits(0)
        .notes("recorded answer is 5, but the answer is 4");
    assert_eq!(finished.json()["recorded"], 5);
}

#[test]
fn a_pipe_gets_each_answer_once_the_next_header_arrives() {
    let home = Home::new();
    let mut child = home.command(&["solve"]).spawn().unwrap();
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    writeln!(input, "{BOARD}1 3 1").unwrap();
    assert_eq!(answers.next().unwrap().unwrap(), "4");
    writeln!(input, "1 0 1").unwrap();
    drop(input);
    assert_eq!(answers.next().unwrap().unwrap(), "2");
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_stopped_search_is_never_shown_as_the_answer() {
    let board = hard_board();
    let found = run(&words("solve --archers 20 --stop-after 0.2 --json"), &board)
        .exits(3)
        .notes("stopped before")
        .json();
    assert_eq!(
        (&found["optimal"], found["archers"].as_array().unwrap().len()),
        (&json!(false), 20)
    );
    assert!(found["kills"].as_u64().unwrap() < found["upper_bound"].as_u64().unwrap());
    let finished = run(&words("solve --archers 20 --stop-after 0"), &board).exits(3);
    assert!(finished.stdout.starts_with("unproved: at least"));
    assert_eq!(run(&words("solve --stop-after 0"), BOARD).exits(0).stdout, "4\n");
}

#[cfg(unix)]
#[test]
fn a_long_search_shows_progress_and_ctrl_c_gives_the_best_so_far() {
    let home = Home::new().with("hard", hard_board());
    let mut child = home.command(&words("solve --archers 20 --json hard")).spawn().unwrap();
    let mut notes = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(notes.next().unwrap().unwrap().starts_with("searching: best so far"));
    signal(child.id(), rustix::process::Signal::INT);
    assert_eq!(Finished::of(child.wait_with_output().unwrap()).exits(3).json()["optimal"], false);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let home = Home::new().with("board", BOARD);
    for line in [
        "gen --count 999999999",
        "solve board",
        "replay board",
        "mistakes",
        "man",
        "completions zsh",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let finished = Finished::of(home.command(&words(line)).stdout(writer).output().unwrap());
        assert_eq!(finished.exits(0).stderr, "", "{line}");
    }
}
