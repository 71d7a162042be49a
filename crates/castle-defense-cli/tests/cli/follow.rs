//! Following a program's own game to a line.
//!
//! A faulty line in `corpus/follow/` ends with `expect: STEP VARIABLE`. `upside-down.c` is right,
//! and the tests spoil it in several ways.

use serde_json::Value;

use crate::programs;
use crate::support::{Home, has, ids, project};

fn source(name: &str) -> String {
    std::fs::read_to_string(project("corpus/follow").join(name)).unwrap()
}

/// `name` with one piece of it replaced.
fn edited(name: &str, old: &str, new: &str) -> String {
    let text = source(name);
    assert_eq!(text.matches(old).count(), 1, "{old}");
    text.replace(old, new)
}

fn check(name: &str, text: &str, options: &[&str]) -> Value {
    Home::new().with(name, text).run(&[&["check", "--json", name], options].concat()).json()
}

/// The first location must be of this kind and evidence, and cover the line that has `piece`.
#[track_caller]
fn points_at(report: &Value, [kind, evidence]: [&str; 2], text: &str, piece: &str) {
    let line = text.lines().position(|line| line.contains(piece)).unwrap() as u64 + 1;
    let locations = report["locations"].as_array().unwrap();
    let lines = |it: &Value| it["line"].as_u64().unwrap()..=it["end_line"].as_u64().unwrap();
    let first = locations.first().filter(|it| it["kind"] == kind && lines(it).contains(&line));
    let is_so = first.is_some_and(|it| evidence.split('|').any(|one| it["evidence"] == one));
    assert!(is_so, "no {kind} by {evidence} at line {line} in {report:#}");
    let marks = locations.iter().filter(|it| it["evidence"] != "region");
    assert!(marks.flat_map(lines).count() <= 3, "{report:#}");
}

#[track_caller]
fn message(report: &Value) -> &str {
    report["locations"][0]["message"].as_str().unwrap()
}

#[track_caller]
fn finds_the_marked_step(name: &str, text: &str) -> Value {
    let report = check(name, text, &[]);
    points_at(&report, ["divergence", "edit|flip|restore"], text, "expect: ");
    let expected = text.split("expect: ").nth(1).unwrap().lines().next().unwrap();
    let [step, variable] = ["step", "variable"].map(|key| report["played"][key].as_str().unwrap());
    assert_eq!(format!("{step} {variable}"), expected, "{report:#}");
    report
}

macro_rules! corpus {
    ($($test:ident: $tool:literal $name:literal,)*) => {$(
        #[test]
        fn $test() {
            if has($tool) {
                finds_the_marked_step($name, &source($name));
            }
        }
    )*};
}

corpus! {
    a_set_of_the_dead_in_an_object: "python3" "set-of-the-dead-kept.py",
    a_grid_that_shrinks: "python3" "rows-of-visited-shared.py",
    a_list_of_objects: "javac" "objects-skipped-in-a-move.java",
    structs_and_loop_macros: "g++" "structs-tied-by-row.cpp",
    a_list_that_is_made_anew: "node" "hits-counted-twice.js",
}

#[test]
fn a_wrong_move_is_shown_with_its_boards_and_its_code_as_text() {
    if !has("python3") {
        return;
    }
    // The file is saved as on Windows, with a comment that would clear a terminal or start a tag.
    let text = edited("grid-moved-from-the-top.py", "1][:]", "1][:]  # \x1b[2J<img>");
    let home = Home::new().with("a.py", text.replace('\n', "\r\n"));
    let shown = home.run(&["check", "a.py", "--html", "a.html"]).exits(1);
    let shown = shown.says("your enemies move wrongly in turn 1").says("your `field`");
    shown.says("    field[r] = field[r - 1][:]  # \\x1b[2J<img>");

    let page = home.read("a.html");
    assert!(page.contains("field[r - 1]") && !page.contains("<img>"));
}

#[test]
fn a_placement_that_is_never_tried() {
    if has("gcc") {
        let text = edited("upside-down.c", "a < m; a++", "a < m; a += 2");
        let report = check("a.c", &text, &[]);
        points_at(&report, ["divergence", "edit"], &text, "a += 2");
        assert_eq!(report["played"]["step"], "placements");
        assert_eq!(report["played"]["archers"][0], 2);
    }
}

#[test]
fn right_games_and_a_wrong_answer() {
    if has("gcc") {
        let new = "if (kills) best = kills; // expect: answer kills";
        finds_the_marked_step(
            "a.c",
            &edited("upside-down.c", "if (kills > best) best = kills;", new),
        );
    }
}

#[test]
fn a_right_program_gets_no_location_unless_its_behaviour_is_undefined() {
    if !has("gcc") {
        return;
    }
    let report = check("a.c", &source("upside-down.c"), &[]);
    assert_eq!(report["verdict"], "accepted");
    assert_eq!((&report["locations"], &report["played"]), (&Value::Array(vec![]), &Value::Null));

    // Of the tools that the tests run with, only Linux's have sanitizers for sure.
    if cfg!(target_os = "linux") {
        let text = edited("upside-down.c", "up < 0 ||", "first[1][x - 1] > 1 || up < 0 ||");
        let report = check("a.c", &text, &[]);
        assert_eq!(report["verdict"], "accepted");
        assert_eq!(ids(&report["warnings"]), ["undefined-behaviour"]);
        points_at(&report, ["undefined-behaviour", "observed"], &text, "[x - 1]");
    }
}

#[test]
fn a_crash_gets_its_line_its_cause_and_the_size_that_is_too_small() {
    if has("python3") {
        let text =
            edited("rows-of-visited-shared.py", "[[0] * m] * n", "[[0] * n for _ in range(n)]");
        let report = check("a.py", &text, &[]);
        points_at(&report, ["crash", "edit"], &text, "queued = ");
        assert_eq!(report["locations"][1]["evidence"], "observed");
        assert!(message(&report).starts_with("An index is outside its array or list."));
    }
}

#[test]
fn a_search_that_revisits_is_counted() {
    if has("python3") {
        let text = edited("rows-of-visited-shared.py", "queued[v][u] = 1", "pass");
        let report = check("a.py", &text, &["--time-limit", "1"]);
        points_at(&report, ["slow", "edit"], &text, "queue.append");
        assert!(message(&report).starts_with("One search visits at least"), "{report:#}");
    }
}

#[test]
fn a_program_that_is_slow_to_trace_is_counted_to_the_last_step() {
    // Tracing looks for changes in every array, so these two use up the traced run's time.
    let arrays = "int spare[18][18][18], more[18][18][18];\nint main() {\n\
                  memset(spare, 1, sizeof spare);\nmemset(more, 1, sizeof more);";
    for (tool, name, visits) in
        [("javac", "search-revisits.java", "23,079"), ("g++", "search-revisits.cpp", "67,611")]
    {
        if has(tool) {
            let text = std::fs::read_to_string(project("corpus/single").join(name)).unwrap();
            let report = check(name, &text.replace("int main() {", arrays), &[]);
            assert!(message(&report).contains(&format!("at least {visits} cells")), "{report:#}");
            assert_eq!(ids(&report["diagnosis"]["mistakes"]), ["search-revisits"]);
        }
    }
}

#[test]
fn a_slow_script_that_plays_each_placement_six_times_is_told_so() {
    if has("python3") {
        // Slow on the largest boards alone, whatever the machine.
        let slow = "import time\ntime.sleep(9 * (n * m == 225))\nbest = 0";
        let text = programs::edited(programs::PYTHON, &[("best = 0", slow)]);
        let text = text.replace("combinations", "permutations");
        let report = check("a.py", &text, &["--time-limit", "1"]);
        points_at(&report, ["slow", "edit"], &text, "permutations(");
        assert!(
            message(&report).contains("plays 60 games, though there are only 10"),
            "{report:#}"
        );
    }
}

fn of_corpus(file: &str) -> (Value, String) {
    let text = std::fs::read_to_string(project("corpus").join(file)).unwrap();
    (check(file.rsplit('/').next().unwrap(), &text, &[]), text)
}

#[test]
fn a_test_that_decides_the_turn_is_marked_with_its_values_and_the_edit_is_kept_back() {
    if has("python3") {
        let text = std::fs::read_to_string(project("corpus/fix/search.py"))
            .unwrap()
            .replace("far > d", "far >= d");
        let report = check("a.py", &text, &[]);
        points_at(&report, ["divergence", "flip"], &text, "far >= d");
        assert!(
            message(&report).contains("true here, with far = 1, d = 1. If that test is false"),
            "{report:#}"
        );
        assert!(!report.to_string().contains("far > d"));
    }
}

#[test]
fn what_is_left_over_is_marked_where_it_should_be_cleared() {
    if has("g++") {
        let (report, _) = of_corpus("blind/bfs_queue_never_cleared.cpp");
        assert_eq!(report["locations"][0]["evidence"], "restore");
        assert!(message(&report).contains("still holds"), "{report:#}");
    }
}

#[test]
fn a_wrong_volley_is_told_as_one_archers_choice() {
    if has("python3") {
        let (report, _) = of_corpus("blind/tie_prefers_lower_row.py");
        assert!(message(&report).contains("should hit"), "{report:#}");
    }
}

#[test]
fn of_two_bugs_one_is_marked_and_then_the_other() {
    if has("gcc") {
        let right = std::fs::read_to_string(project("corpus/fix/rings.c")).unwrap();
        let mut slips = vec![("far <= D", "far < D"), ("c < M; c++) {", "c < N; c++) {")];
        while !slips.is_empty() {
            let text = slips.iter().fold(right.clone(), |text, (old, new)| text.replace(old, new));
            let line = check("a.c", &text, &[])["locations"][0]["line"].as_u64().unwrap() as usize;
            let marked = text.lines().nth(line - 1).unwrap();
            let found = slips.iter().position(|(_, slip)| marked.contains(slip));
            slips.remove(found.unwrap_or_else(|| panic!("{marked}")));
        }
    }
}

#[test]
fn an_enemy_that_dies_before_the_next_archer_aims_is_seen_to() {
    if has("gcc") {
        let (report, _) = of_corpus("pair/instant-kill+row-before-distance.c");
        assert_eq!(
            (&report["locations"][0]["evidence"], &report["locations"][0]["line"]),
            (&"observed".into(), &10.into())
        );
    }
}

#[test]
fn with_no_proof_there_is_a_region_and_no_mark() {
    if has("python3") {
        let (report, text) = of_corpus("blind/square_range.py");
        points_at(&report, ["divergence", "region"], &text, "def attack");
        assert!(message(&report).contains("The line was not found. This happens in `attack`"));
    }
}

#[test]
fn a_game_that_was_not_played_is_not_shown() {
    if has("g++") {
        let (report, _) = of_corpus("blind/greedy_archer_by_archer.cpp");
        assert_eq!(
            (&report["played"], &report["locations"]),
            (&Value::Null, &Value::Array(vec![]))
        );
    }
}

#[test]
fn an_endless_loop_gets_its_line_and_no_advice_on_pypy() {
    if has("python3") {
        let text = programs::edited(
            programs::PYTHON,
            &[("best = 0", "best = 0\nwhile best < 1: abs(best)")],
        );
        let report = check("a.py", &text, &["--time-limit", "1"]);
        points_at(&report, ["slow", "edit|observed"], &text, "best < 1");
        assert_eq!(ids(&report["warnings"]), [""; 0]);
    }
}

#[test]
fn debug_prints_and_a_count_of_cases_have_their_lines() {
    if has("python3") {
        let text = programs::edited(programs::PYTHON, &[("best = 0", "print('go')\nbest = 0")]);
        let text = format!("cases = int(input())\n{text}");
        let report = check("a.py", &text, &["--budget", "0.2"]);
        let print = text.lines().position(|line| line.contains("'go'")).unwrap() + 1;
        let lines = |id| {
            &report["warnings"].as_array().unwrap().iter().find(|it| it["id"] == id).unwrap()["lines"]
        };
        assert_eq!(
            (lines("expects-case-count"), lines("debug-output")),
            (&vec![1].into(), &vec![print].into())
        );
    }
}
