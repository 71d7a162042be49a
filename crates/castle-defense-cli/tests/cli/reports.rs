//! Rules that hold for every report, and the ladder of hints.

use regex::Regex;
use unicode_width::UnicodeWidthStr;

use castle_defense_tutor::mistake::CATALOGUE;

use crate::support::*;

fn numbers(pattern: &str, text: &str) -> Vec<u64> {
    let pattern = Regex::new(pattern).unwrap();
    pattern.captures_iter(text).map(|it| it[1].parse().unwrap()).collect()
}

/// The rules that the reports on one program of the corpus break.
fn broken_rules(file: &str) -> Vec<String> {
    let name = file.rsplit('/').next().unwrap();
    let home = Home::new().with(name, std::fs::read(project(file)).unwrap());
    let json = home.run(&["check", name, "--json"]).exits(1).json();
    let board = json["counterexample"]["input"].as_str().unwrap();
    let is_small = board.split_whitespace().take(2).all(|it| it.parse::<u8>().unwrap() <= 6);
    let (played, first) = (&json["played"], &json["locations"][0]);
    let code = Regex::new(r"(?s)<(pre|script|style)\b.*?</(pre|script|style)>").unwrap();
    let mut broken = Vec::new();
    for (locale, turn) in [("en", r"\bturn\s(\d+)"), ("ko", r"(\d+)번째\s턴")] {
        let text =
            home.run(&["check", name, "--lang", locale, "--html", "a.html", "--force"]).stdout;
        let (told, page) = (text.replacen(name, "", 1), home.read("a.html"));
        let shown = numbers(r"(?m)^ *(\d+) \|", &text);
        let is_mark = first.is_object() && first["evidence"] != "region";
        let rules = [
            ("it fits one screen", !is_small || text.lines().count() <= 32),
            ("it has 80 columns", text.lines().all(|line| line.width() <= 80)),
            ("it has the board once", text.matches(board).count() == 1),
            ("the step is on that board", played.is_null() || played["input"] == board),
            ("it names one turn", numbers(turn, &text).iter().all(|&it| played["turn"] == it)),
            ("it shows code only for a mark", is_mark != shown.is_empty()),
            ("it shows the marked line", !is_mark || shown.iter().any(|&it| first["line"] == it)),
            ("it shows no line twice", shown.is_sorted_by(|a, b| a < b)),
            ("it has no id", CATALOGUE.iter().all(|it| !told.contains(it.id))),
            ("its page has no backtick", !code.replace_all(&page, "").contains('`')),
        ];
        let failed = rules.into_iter().filter(|(_, holds)| !holds);
        broken.extend(failed.map(|(rule, _)| format!("{file}: not so that {rule}:\n{text}")));
    }
    broken
}

fn assert_rules_hold(files: impl IntoIterator<Item = String>) {
    let broken: Vec<String> = files.into_iter().flat_map(|file| broken_rules(&file)).collect();
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

#[test]
fn some_reports_keep_the_rules() {
    if has("python3") && has("node") {
        let files = [
            "examples/wrong.py",
            "corpus/single/instant-kill.py",
            "corpus/follow/hits-counted-twice.js",
        ];
        assert_rules_hold(files.map(String::from));
    }
}

#[test]
#[ignore = "takes minutes; .ci/run --full includes it"]
fn every_report_keeps_the_rules() {
    let wrong = ["single", "pair", "blind"].into_iter().flat_map(crate::corpus::programs);
    // How far a slow program gets differs from run to run.
    let steady = wrong.filter(|it| !it.verdicts.contains("limit") && has(it.tool()));
    assert_rules_hold(steady.map(|it| format!("corpus/{}/{}", it.folder, it.file)));
}

#[test]
fn a_report_with_no_place_to_show_says_so() {
    if has("g++") {
        let source = project("corpus/blind/greedy_archer_by_archer.cpp");
        let home = Home::new().with("a.cpp", std::fs::read(source).unwrap());
        let text = home.run(&["check", "a.cpp"]).exits(1).stdout;
        assert!(text.contains("Next: No line was found"), "{text}");
    }
}

/// A piece of what each rung tells of `examples/wrong.py`.
const RUNGS: [(&str, &str); 4] = [
    ("board", "0 1 1 1"),
    ("turn", "goes wrong in turn 2"),
    ("line", "before the next archer aims"),
    ("cure", "All archers aim first"),
];

fn with_wrong_py() -> Home {
    Home::new().with("class/a.py", std::fs::read(project("examples/wrong.py")).unwrap())
}

#[test]
fn each_rung_adds_to_those_below_and_a_page_to_hand_back_holds_none_above() {
    if !has("python3") {
        return;
    }
    let home = with_wrong_py();
    for (at, (hint, _)) in RUNGS.into_iter().enumerate() {
        let line = format!("check class/a.py --hint {hint} --reports {hint}");
        let text = home.run(&words(&line)).exits(1).stdout;
        let page = home.read(&format!("{hint}/a.py.html"));
        for (rung, (_, piece)) in RUNGS.into_iter().enumerate() {
            assert_eq!(unwrapped(&text).contains(piece), rung <= at, "{piece} in:\n{text}");
            assert_eq!(page.contains(piece), rung <= at, "{piece} in the page for {hint}");
        }
    }
}

#[test]
fn json_is_whole_at_any_rung_and_a_learners_own_page_has_buttons() {
    if has("python3") {
        let home = with_wrong_py();
        let json = home.run(&words("check class/a.py --hint board --json --html a.html")).json();
        assert_eq!(ids(&json["diagnosis"]["mistakes"]), ["instant-kill"]);
        assert!(json["locations"][0].is_object() && json["played"].is_object());
        assert_eq!(home.read("a.html").matches("<details class=\"rung\">").count(), 3);
    }
}

#[test]
fn a_draft_is_told_its_next_step() {
    if !has("python3") {
        return;
    }
    let read = "n, m, d = map(int, input().split())\nrows = [list(map(int, input().split())) for _ in range(n)]\n";
    let placed = format!(
        "{read}import itertools\nfor team in itertools.combinations(range(m), 3):\n    pass\n"
    );
    for (text, so_far, next) in [
        ("# later\n", "Nothing to judge yet", "Next: Read N, M and D"),
        (read, "Right so far: the input is read.", "Next: Go through every choice"),
        (&placed, "every placement is tried.", "Next: For each placement"),
    ] {
        let told = Home::new().with("a.py", text).run(&words("check a.py")).exits(1);
        assert!(!told.says(so_far).says(next).stdout.contains("smaller board"));
    }
}

#[test]
fn a_right_program_is_told_of_games_that_it_plays_again() {
    if has("python3") {
        let text = crate::programs::PYTHON.replace("combinations", "permutations");
        let told = Home::new().with("a.py", text).run(&words("check a.py --time-limit 60"));
        told.exits(0).says("% of the limit").says("games, though there are only");
    }
}
