//! A folder of submissions, and what a teacher hands back.

use serde_json::Value;

use crate::programs::{PYTHON, edited};
use crate::support::*;

/// It kills each victim at once, and so fails within the first few boards.
fn instant_kill() -> String {
    std::fs::read_to_string(project("examples/wrong.py")).unwrap()
}

pub fn sheet(home: &Home, name: &str) -> Vec<std::collections::BTreeMap<String, String>> {
    let text = home.read(name);
    let text = text.strip_prefix('\u{feff}').expect("a byte-order mark");
    assert_eq!(text.matches('\n').count(), text.matches("\r\n").count());
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

#[test]
fn a_class_gets_rows_a_tally_a_spreadsheet_and_a_page_each() {
    if !has("python3") {
        return;
    }
    let home = Home::new()
        .with("반/김민준/main.py", instant_kill())
        .with("반/이서연/main.py", instant_kill())
        .with("반/최지우/main.py", "def")
        .with("반/최지우/__init__.py", "")
        .with("반/한도윤.zip", "")
        .with("반/notes.txt", "due on Friday")
        .with("반/.git/hook.py", "");
    let line = words("check 반 --csv out/all.csv --reports out");
    let finished = home.run(&line).exits(1).says("4 of 4").says("0 of 4 ready to submit");
    let finished = finished.says("2 files: Wrong answer");
    let finished = finished.says("Commonest mistakes\n  2 files: an enemy vanishes");
    for (why, name) in
        [("unpack", "한도윤.zip"), ("IDE", "__init__"), ("no program", "notes"), ("hidden", ".git")]
    {
        let is_told = finished.stderr.lines().any(|it| it.contains(why) && it.contains(name));
        assert!(is_told, "{name}: {}", finished.stderr);
    }

    let rows = sheet(&home, "out/all.csv");
    let column = |title: &str| rows.iter().map(|row| row[title].as_str()).collect::<Vec<_>>();
    assert_eq!(column("verdict"), ["wrong-answer", "wrong-answer", "compile-error", "not-judged"]);
    assert_eq!(column("mistakes"), ["instant-kill", "instant-kill", "", ""]);
    assert_eq!(column("student"), ["김민준", "이서연", "최지우", "한도윤"]);
    assert_eq!(column("same_code_as"), ["이서연", "김민준", "", ""]);
    assert!(rows[2]["remarks"].starts_with("It does not compile: SyntaxError"));
    let answer = format!("{}\n", rows[0]["expected"]);
    assert_eq!(run(&["solve"], &rows[0]["counterexample"]).stdout, answer);
    assert_eq!(home.run(&["solve", "out/김민준_main.py.txt"]).stdout, answer);

    let students = ["김민준", "이서연", "최지우"];
    for student in students {
        let page = home.read(&format!("out/{student}_main.py.html"));
        assert_eq!(students.map(|name| page.contains(name)), students.map(|name| name == student));
        assert!(!page.contains("index.html"));
    }
    let index = home.read("out/index.html");
    assert_eq!(index.matches("_main.py.html\"").count(), 3);
    assert!(index.contains("removes a victim too soon</strong>: 김민준, 이서연"));
}

#[test]
fn handouts_replace_nothing_unasked_and_leave_no_stale_counterexample() {
    if !has("python3") {
        return;
    }
    let home = Home::new().with("a.py", "def").with("out/a.py.txt", BOARD);
    let before = home.contents();
    home.run(&words("check a.py --reports out")).refuses("a.py.txt already exists");
    home.run(&words("check a.py --reports out --csv out/index.html --force")).refuses("both name");
    home.run(&words("check a.py --csv a.py --force")).refuses("one of the inputs");
    assert_eq!(home.contents(), before);
    home.run(&words("check a.py --reports out --force")).exits(1);
    assert!(home.path("out/a.py.html").exists() && !home.path("out/a.py.txt").exists());
}

#[test]
fn no_cell_is_a_formula() {
    if !has("python3") {
        return;
    }
    let home = Home::new().with("=1+1.py", "print('@SUM(1,\"2\")')").with(" +a.rb", "");
    home.run(&["check", "=1+1.py", " +a.rb", "--csv", "a.csv", "--lang", "ko"]).exits(2);
    let rows = sheet(&home, "a.csv");
    assert_eq!([&rows[0]["file"], &rows[0]["actual"]], ["'=1+1.py", "'@SUM(1,\"2\")"]);
    assert_eq!([&rows[1]["file"], &rows[1]["verdict"]], ["' +a.rb", "not-judged"]);
    assert_eq!([&rows[0]["result"], &rows[1]["result"]], ["틀렸습니다", "채점 불가"]);
}

#[test]
fn a_folder_with_no_solution_says_what_it_holds() {
    Home::new()
        .with("in/all.zip", "")
        .run(&["check", "in"])
        .notes("unpack")
        .refuses("found no file");
}

#[cfg(unix)]
#[test]
fn a_row_comes_as_it_finishes_and_outlasts_ctrl_c() {
    use std::io::{BufRead, BufReader};
    if !has("python3") {
        return;
    }
    let home = Home::new().with("in/a.py", "def").with("in/b.py", "import time\ntime.sleep(999)");
    let line = words("check in --json --time-limit 999 --csv a.csv --reports out");
    let mut child = home.command(&line).spawn().unwrap();
    let mut rows = BufReader::new(child.stdout.take().unwrap()).lines();
    let first: Value = serde_json::from_str(&rows.next().unwrap().unwrap()).unwrap();
    assert_eq!(first["file"], "in/a.py");
    signal(child.id(), rustix::process::Signal::INT);
    Finished::of(child.wait_with_output().unwrap()).exits(130).notes("after 1 of 2");
    let results =
        Vec::from_iter(sheet(&home, "a.csv").into_iter().map(|row| row["result"].clone()));
    assert_eq!(results, ["Compile error", "Not checked yet"]);
    assert!(home.read("out/index.html").contains("a.py.html"));
    assert!(home.path("out/a.py.html").exists() && !home.path("out/b.py.html").exists());
}

#[test]
fn a_patch_is_searched_for_and_written() {
    if !has("python3") {
        return;
    }
    let source = edited(PYTHON, &[("print(best)", "print(best + 1)")]);
    let home = Home::new().with("a.py", &source).with("b.py", "def");
    home.run(&words("check a.py b.py --patch a.diff")).refuses("--patch takes one");
    home.run(&words("check b.py --patch a.diff")).exits(1).notes("no patch");
    home.run(&words("check a.py --patch a.diff --fix=3000 --budget 0")).exits(1);
    assert!(home.read("a.diff").contains("-print(best + 1)\n+print(best"));
    assert_eq!(home.read("a.py"), source);
}

#[test]
fn pictures_are_written_and_replace_nothing_unasked() {
    let home = Home::new().with("board.txt", BOARD);
    for line in ["replay board.txt --svg a.svg", "mistakes instant-kill --svg b.svg --html b.html"]
    {
        assert_eq!(home.run(&words(line)).exits(0).stdout, "");
        home.run(&words(line)).refuses("already exists");
    }
    assert!(
        home.read("a.svg").contains("Turn 2 of 2") && home.read("b.svg").contains("Right game")
    );
    assert!(home.read("b.html").contains("All archers aim first"));
    home.run(&words("mistakes --svg c.svg")).refuses("is required");
    home.run(&words("replay board.txt --svg c --html c")).refuses("both name");
}
