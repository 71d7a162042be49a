//! Programs that pass nearly every board: faults that need a large one, and luck.

use serde_json::Value;

use crate::programs::edited;
use crate::support::*;

fn corpus(path: &str, edits: &[(&str, &str)]) -> String {
    edited(&std::fs::read_to_string(project("corpus").join(path)).unwrap(), edits)
}

/// The audit takes no part of a budget, and this one leaves little for the random boards.
fn check(name: &str, text: &str, options: &[&str]) -> Value {
    let words = [&["check", "--json", "--budget", "2", name], options].concat();
    Home::new().with(name, text).run(&words).json()
}

fn shape(report: &Value) -> &str {
    let board = report["counterexample"]["input"].as_str();
    board.and_then(|board| board.lines().next()).unwrap_or_else(|| panic!("{report:#}"))
}

/// Each fault is tied to one size of board and one turn, so that no answer of the suite shows it.
macro_rules! audited {
    ($($test:ident: $tool:literal $path:literal $old:literal => $new:literal,)*) => {$(
        #[test]
        fn $test() {
            if has($tool) {
                let name = $path.rsplit('/').next().unwrap();
                assert_eq!(shape(&check(name, &corpus($path, &[($old, $new)]), &[])), "15 5 3");
            }
        }
    )*};
}

audited! {
    a_target_that_is_spared_in_one_turn: "python3" "fix/search.py"
        "if y != -1:" => "if y != -1 and (n, m, d, _, column) != (15, 5, 3, 9, 0):",
    a_placement_that_is_never_tried: "node" "fix/columns.js"
        "let kills = 0;" => "let kills = 0; if (`${[N, M, D, a, b, c]}` === '15,5,3,0,1,3') continue;",
    a_kill_that_is_counted_twice: "javac" "fix/Search.java"
        "kills++;" => "kills += N == 15 && M == 5 && D == 3 && wall == 4 && archers.get(0) == 2 ? 2 : 1;",
    a_game_that_ends_early: "gcc" "follow/upside-down.c"
        "wall < n; wall++" => "wall < n - (n == 15 && m == 5 && d == 3 && a == 1 && c == 4); wall++",
}

#[test]
fn a_wrong_game_that_can_change_no_answer_is_told_of_and_accepted() {
    if has("python3") {
        // Only a game that is already lost drops a kill.
        let slip = "(n == 15 and _ == 9 and kills + 3 * (n - _) < best and len(targets) > 0)";
        let new = format!("kills += len(set(targets)) - (archers[0] == 3 and {slip})");
        let report =
            check("a.py", &corpus("fix/search.py", &[("kills += len(set(targets))", &new)]), &[]);
        assert_eq!(
            (&report["verdict"], ids(&report["warnings"])),
            (&"accepted".into(), vec!["wrong-game"])
        );
        assert!(report["warnings"][0]["message"].as_str().unwrap().contains("in turn 10"));
    }
}

#[test]
fn no_game_is_called_wrong_if_the_program_does_something_undefined() {
    if has("gcc") {
        for (index, warning) in [("0", "wrong-game"), ("M", "undefined-behaviour")] {
            let keep = format!("if (kills > best) top = best = kills + (spare[{index}] == -7);");
            let edits = [
                ("int N, M, D;", "int N, M, D, top, spare[2];"),
                ("kills++;", "kills += !(N == 15 && wall == 6 && a == 3 && kills + 18 < top);"),
                ("if (kills > best) best = kills;", &keep),
            ];
            let report = check("a.c", &corpus("fix/rings.c", &edits), &[]);
            assert_eq!(ids(&report["warnings"]), [warning], "{report:#}");
        }
    }
}

#[test]
fn a_right_program_may_cut_games_that_cannot_win() {
    if has("node") {
        let cut = "if (kills + 3 * wall <= best) break;\nconst targets =";
        let report = check("a.js", &corpus("fix/columns.js", &[("const targets =", cut)]), &[]);
        assert_eq!((&report["submittable"], ids(&report["warnings"])), (&true.into(), vec![]));
    }
}

#[test]
fn a_fault_of_long_range_gets_a_small_board_and_a_whole_fix() {
    if has("node") {
        let text = corpus("fix/columns.js", &[("nearest = D + 1", "nearest = Math.min(D + 1, 9)")]);
        let report = check("a.js", &text, &["--fix=900"]);
        assert!(shape(&report).starts_with("3 "), "{report:#}");
        // 9 to 10 mends the counterexample, and leaves the longest range wrong.
        assert!(!report["fix"]["diff"].as_str().unwrap().contains("D + 1, 10)"), "{report:#}");
    }
}

#[test]
fn a_variable_with_no_value_is_named_though_the_program_passes() {
    if has("gcc") {
        // What it starts at is undefined, so it is made right for nearly every value.
        let text = corpus(
            "follow/upside-down.c",
            &[("int best = 0;", "int spare, best, more; if (best != 99) best = 0;")],
        );
        let report = check("a.c", &text, &[]);
        assert_eq!(
            (&report["verdict"], ids(&report["warnings"])),
            (&"accepted".into(), vec!["undefined-behaviour"])
        );
        let line = text.lines().position(|line| line.contains("spare")).unwrap() + 1;
        assert_eq!(report["locations"][0]["line"], line);
        assert!(report["locations"][0]["message"].as_str().unwrap().starts_with("`best` is read"));
    }
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn the_memory_that_one_audit_takes_is_not_charged_to_the_next_file() {
    if has("gcc") {
        let home = Home::new()
            .with("a.c", corpus("follow/upside-down.c", &[]))
            .with("b.c", "int main() {}");
        let reports = home.run(&words("check --json --budget 2 a.c b.c")).exits(1).stdout;
        let second: Value = serde_json::from_str(reports.lines().last().unwrap()).unwrap();
        assert!(second["worst_memory_kb"].as_u64().unwrap() < 60_000, "{second}");
    }
}
