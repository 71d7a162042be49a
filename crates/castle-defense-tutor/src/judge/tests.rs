//! The judge's decisions, on the scripted host.

use std::cell::Cell;
use std::time::Duration;

use castle_defense::Board;
use pollster::block_on;
use serde_json::{Value, json};

use super::*;
use crate::host::{Stop, ToolFault};
use crate::language::Prepared;
use crate::language::python::{PYPY, PYTHON};
use crate::mistake::{Mistake, Theory};
use crate::replay::answer;
use crate::run::Run;
use crate::script::{Script, crashing, printing, right};
use crate::source::Source;
use crate::verdict::Plan;
use crate::words::{Locale, Words};

const SECOND: Duration = Duration::from_secs(1);

fn as_json(report: Report) -> Value {
    crate::render::json::report(&Words::new(Locale::En), &report)
}

fn try_check(host: &Script, options: &Options) -> Result<Value> {
    let source = Source::new("my.py", b"import winreg\nfile = open('in.txt')\n").unwrap();
    block_on(check(host, "my.py", Submission::new(source, &PYTHON), options)).map(as_json)
}

fn report(host: &Script) -> Value {
    try_check(host, &Options::default()).unwrap()
}

/// Those that come of runs, since every script has the same source.
fn warnings(report: &Value) -> Vec<&str> {
    let ids = report["warnings"].as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap());
    ids.filter(|&id| id != "third-party-package").collect()
}

fn with_mistake(id: &str, board: &Board) -> Run {
    printing(Theory::from(Mistake::named(id).unwrap().slips().next().unwrap()).answer(board))
}

#[test]
fn a_right_program_passes_hundreds_of_boards_nearly_all_warm() {
    let host = Script::new(|board, _| right(board));
    let report = report(&host);
    assert_eq!(report["verdict"], "accepted");
    assert!(report["boards_run"].as_u64().unwrap() >= 750);
    assert!(host.starts.borrow().iter().filter(|&&start| start == Start::Cold).count() < 10);
}

#[test]
fn a_busy_machine_gets_the_same_report() {
    let [idle, busy] = [1, 13].map(|load| {
        let slow = Script::new(|board, _| with_mistake("instant-kill", board).taking(SECOND / 50));
        report(&Script { load, ..slow })
    });
    assert_eq!(idle, busy);
    assert_eq!(idle["diagnosis"]["mistakes"], json!(["instant-kill"]));
    assert_eq!(idle["diagnosis"]["complete"], true);
}

#[test]
fn a_diagnosis_that_runs_out_of_time_says_so_and_claims_nothing() {
    let slow = Script::new(|board, _| with_mistake("instant-kill", board).sleeping(SECOND));
    let report = report(&Script { load: 4, ..slow });
    let diagnosis = &report["diagnosis"];
    assert_eq!(report["verdict"], "wrong-answer");
    assert_eq!(
        [&diagnosis["complete"], &diagnosis["mistakes"], &diagnosis["clues"]],
        [&json!(false), &json!([]), &json!([])]
    );
}

#[test]
fn a_budget_is_the_time_of_the_whole_suite() {
    let run_for = |budget| {
        let host = Script::new(|board, _| right(board));
        let options = Options {
            plan: Plan { budget: Some(budget), ..Plan::default() },
            ..Options::default()
        };
        let boards = try_check(&host, &options).unwrap()["boards_run"].as_u64().unwrap();
        (boards, host.clock.get())
    };
    let (fixed, _) = run_for(Duration::ZERO);
    let (boards, time) = run_for(SECOND);
    assert!((280..400).contains(&fixed) && boards > 900, "{fixed}, {boards}");
    assert!(time.abs_diff(SECOND) < SECOND / 10, "{time:?}");
}

#[test]
fn a_fault_on_one_board_in_a_thousand_is_caught_and_not_named() {
    let hash = |input: &str| {
        input.bytes().fold(7u64, |hash, byte| (hash * 31 + u64::from(byte)) % 1_000_003)
    };
    let host = Script::new(|board, asked| {
        printing(answer(board) + usize::from(hash(asked.input) % 1000 == 17))
    });
    let report = as_json(
        block_on(check_program(&host, "a", host.runner().program, None, &Options::default()))
            .unwrap(),
    );
    assert_eq!(
        [&report["verdict"], &report["diagnosis"]["mistakes"]],
        [&json!("wrong-answer"), &json!([])]
    );
}

#[test]
fn a_crash_is_shrunk_to_its_threshold() {
    let host =
        Script::new(
            |board, _| if board.enemy_count() >= 202 { crashing("Main.py") } else { right(board) },
        );
    let report = report(&host);
    let cells = report["counterexample"]["input"].as_str().unwrap().split_once('\n').unwrap().1;
    assert_eq!(cells.matches('1').count(), 202);
    assert_eq!(report["counterexample"]["crash"]["stderr"], "my.py");
    let clues = report["diagnosis"]["clues"].as_array().unwrap();
    let ids = Vec::from_iter(clues.iter().map(|it| &it["id"]));
    assert_eq!(ids, ["only-from-enemies", "nearest-passing-board"]);
}

#[test]
fn a_warm_run_alone_accuses_no_one() {
    let host = Script::new(
        |board, asked| if asked.start == Start::Warm { printing(99) } else { right(board) },
    );
    assert_eq!(report(&host)["verdict"], "accepted");

    // Wrong either way, but only warm runs are wrong on the smallest boards.
    let host = Script::new(|board, asked| {
        let is_wrong = board.enemy_count() > 4 || asked.start == Start::Warm && asked.number > 60;
        printing(answer(board) + usize::from(is_wrong))
    });
    let board: Board = report(&host)["counterexample"]["input"].as_str().unwrap().parse().unwrap();
    assert_eq!(board.enemy_count(), 5);
}

#[test]
fn a_time_out_that_does_not_happen_again_fails_no_one() {
    let hiccup = Script::new(|board, asked| {
        right(board).sleeping(SECOND * if asked.number == 9 { 600 } else { 0 })
    });
    assert_eq!(report(&hiccup)["verdict"], "accepted");
    let crowded = Script::new(|board, asked| {
        right(board)
            .taking(SECOND * if board.enemy_count() == 45 && !asked.is_alone { 9 } else { 0 })
    });
    assert_eq!(report(&crowded)["verdict"], "accepted");
}

#[test]
fn sleeping_counts_as_time() {
    let report = report(&Script::new(|board, _| right(board).sleeping(9 * SECOND)));
    assert_eq!(
        [&report["verdict"], &report["diagnosis"]["clues"][0]["id"]],
        ["time-limit", "waits"]
    );
}

#[test]
fn a_slow_program_meets_the_whole_limit_once_and_is_tried_in_pypy() {
    let slow = |board: &Board, asked: &crate::script::Asked| {
        let is_slow =
            board.rows() * board.columns() == 225 && asked.prepared.unwrap().language != &PYPY;
        right(board).taking(if is_slow { 60 * SECOND } else { Duration::ZERO })
    };
    let host = Script::new(slow);
    assert_eq!(warnings(&report(&host)), ["try-pypy"]);
    // Two runs to see how its time grows, and a probed one, are each cut off well before the limit.
    assert!(host.clock.get() < PYTHON.limits.time + 6 * SECOND, "{:?}", host.clock.get());

    let host = Script::new(|board, _| {
        right(board).taking(9 * SECOND * u32::from(board.rows() * board.columns() == 225))
    });
    assert_eq!(warnings(&report(&host)), ["pypy-too-slow"]);
}

#[test]
fn pypy_runs_beside_the_slowest_board_only_if_that_has_no_hope() {
    // 455 placements take 4.6 s in the one case, and 14 s in the other.
    for (placement, is_early) in [(SECOND / 100, false), (3 * SECOND / 100, true)] {
        let (has_pypy, had_pypy) = (Cell::new(false), Cell::new(None));
        let mut host = Script::new(|board, _| {
            let is_slowest = board.rows() * board.columns() == 225;
            had_pypy.set(had_pypy.get().or(is_slowest.then(|| has_pypy.get())));
            right(board).taking(if is_slowest { 60 * SECOND } else { placement })
        });
        host.compiler = Box::new(|prepared| {
            has_pypy.set(has_pypy.get() || prepared.language == &PYPY);
            Ok(None)
        });
        assert_eq!(warnings(&report(&host)), ["pypy-too-slow"]);
        assert_eq!(had_pypy.get(), Some(is_early));
    }
}

#[test]
fn answers_that_vary_are_not_taken_for_a_habit() {
    for seed in 0..40u64 {
        let coin = |number: usize| {
            ((seed * 7919 + number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40).count_ones()
                % 2
        };
        let host =
            Script::new(|board, asked| printing(answer(board) + coin(asked.number) as usize));
        assert_eq!(warnings(&report(&host)), ["unstable-answers"], "{seed}");
    }
}

#[test]
fn a_local_file_is_found_by_trial_and_given_its_line() {
    let host =
        Script::new(|board, asked| if asked.has_local_file { right(board) } else { printing(0) });
    let report = report(&host);
    assert_eq!(warnings(&report)[0], "reads-local-file");
    assert_eq!(report["warnings"][0]["lines"], json!([2]));
    assert_eq!([&report["verdict"], &report["submittable"]], [&json!("accepted"), &json!(false)]);
}

#[test]
fn a_program_that_fails_only_on_the_final_newline_is_told_just_that() {
    let host = Script::new(
        |board, asked| if asked.input.ends_with('\n') { printing(1) } else { right(board) },
    );
    let report = report(&host);
    assert_eq!(warnings(&report), ["input-layout"]);
    assert_eq!([&report["diagnosis"]["mistakes"], &report["diagnosis"]["clues"]], [&json!([]); 2]);
}

#[test]
fn an_unused_import_that_fails_is_dropped() {
    let host = Script::new(|board, asked| match asked.prepared.unwrap().text.contains("winreg") {
        true => crashing(
            "  File \"Main.py\", line 1, in <module>\nModuleNotFoundError: No module named 'winreg'",
        ),
        false => right(board),
    });
    let report = report(&host);
    assert_eq!(warnings(&report), ["unused-import"]);
    assert_eq!(report["warnings"][0]["lines"], json!([1]));
}

#[test]
fn a_broken_toolchain_is_not_the_learners_fault() {
    let compiler = Box::new(|_: &Prepared| Ok(Some("libz.so: not found".to_owned())));
    let runtime = Script::new(|_, _| crashing("libz.so: not found"));
    for host in [Script { compiler, ..Script::new(|board, _| right(board)) }, runtime] {
        let stop = try_check(&host, &Options::default()).unwrap_err();
        assert!(
            matches!(stop, Stop::Tools(ToolFault::Broken { output, .. }) if output.contains("libz"))
        );
    }
}

#[test]
fn the_last_counterexample_is_tried_first() {
    let previous: Board = "3 9 9 101100000/000000000/000000001".parse().unwrap();
    let options = Options { previous: Some(previous.clone()), ..Options::default() };
    let host = Script::new(|board, _| printing(answer(board) + usize::from(*board == previous)));
    assert_eq!(try_check(&host, &options).unwrap()["boards_run"], 1);

    let host = Script::new(|board, _| with_mistake("range-short", board));
    let source = Submission::new(Source::new("my.py", b"").unwrap(), &PYTHON);
    let options = Options { previous: Board::empty(3, 3, 1).ok(), ..options };
    assert!(block_on(check(&host, "my.py", source, &options)).unwrap().passes_previous);
}

#[test]
fn the_host_can_cancel_at_any_run() {
    for patience in [1, 5, 30, 60] {
        let host =
            Script { patience, ..Script::new(|board, _| with_mistake("instant-kill", board)) };
        assert!(matches!(try_check(&host, &Options::default()), Err(Stop::Cancelled)));
        assert_eq!(host.starts.borrow().len(), patience);
    }
}

#[test]
fn a_count_of_steps_that_the_clock_ends_is_not_called_complete() {
    for (probed_time, is_complete) in [(Duration::ZERO, true), (60 * SECOND, false)] {
        let host =
            Script::new(|board, asked| match asked.prepared.unwrap().text.contains("_cd_at") {
                true => right(board).taking(probed_time),
                false => right(board)
                    .taking(9 * SECOND * u32::from(board.rows() * board.columns() == 225)),
            });
        assert_eq!(report(&host)["diagnosis"]["complete"], is_complete);
    }
}

#[test]
fn a_source_that_is_too_long_or_too_deep_is_judged_and_told_why_it_gets_no_line() {
    for text in ["#".repeat(70_000), format!("a = {}{}", "[".repeat(300), "]".repeat(300))] {
        let host = Script::new(|board, asked| {
            assert!(!asked.prepared.unwrap().text.contains("_cd_at"));
            with_mistake("range-short", board)
        });
        let source = Submission::new(Source::new("my.py", text.as_bytes()).unwrap(), &PYTHON);
        let report = as_json(block_on(check(&host, "my.py", source, &Options::default())).unwrap());
        assert_eq!(
            (&report["verdict"], warnings(&report)),
            (&json!("wrong-answer"), vec!["too-large-to-follow"])
        );
    }
}
