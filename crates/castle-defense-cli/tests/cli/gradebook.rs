//! From a course site's download to a sheet, and checking again.
//!
//! Most solutions here do not compile, since that verdict is quick.

use std::io::{Cursor, Write};

use crate::class::sheet;
use crate::programs::PYTHON;
use crate::support::*;

const BROKEN: &[u8] = b"input() def";
const CHECK: &str = "--csv grades.csv --reports pages --budget 0";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn check(home: &Home, given: &str) -> Finished {
    home.run(&words(&format!("check {given} {CHECK}")))
}

/// Each row as `student: cell`.
fn rows(home: &Home, title: &str) -> Vec<String> {
    sheet(home, "grades.csv")
        .iter()
        .map(|row| format!("{}: {}", row["student"], row[title]))
        .collect()
}

#[test]
fn every_student_of_a_download_has_a_row() {
    if !has("python3") {
        return;
    }
    let mut download = zip(&[
        ("hw1/ZZZZZZ/a.py", BROKEN),
        ("hw1/\u{1100}\u{1161}\u{11bc}/a.py", BROKEN),
        (
            "hw1/nested.zip",
            &zip(&[("src/a.py", BROKEN), ("src/util.py", b"x = 1"), ("tests/check.py", BROKEN)]),
        ),
        ("hw1/report/a.hwp", b"\0"),
        ("hw1/seven.7z", b"\0"),
        ("hw1/empty/.DS_Store", b""),
        ("hw1/../../escaped/a.py", BROKEN),
        ("__MACOSX/hw1/._a.py", b"\0"),
    ]);
    // As Korean Windows writes a name: in CP949, with no flag to say so.
    while let Some(at) = download.windows(6).position(|it| it == b"ZZZZZZ") {
        download[at..at + 6].copy_from_slice(&encoding_rs::EUC_KR.encode("김민준").0);
    }
    let roster =
        encoding_rs::EUC_KR.encode("학번,이름,학과\r\n1,김민준,컴공\r\n2,한도윤,컴공\r\n").0;
    let home = Home::new().with("download.zip", download).with("roster.csv", roster);
    check(&home, "download.zip --roster roster.csv").exits(1).says("Not handed in");
    let expected = [
        "empty: Empty folder",
        "escaped: Compile error",
        "nested: Compile error",
        "report: No program",
        "seven: Archive not opened",
        "강: Compile error",
        "김민준: Compile error",
        "2 한도윤: Not handed in",
    ];
    assert_eq!(rows(&home, "result"), expected);
    assert_eq!(home.temporary().read_dir().unwrap().count(), 0);
    assert!(home.read("pages/index.html").contains("한도윤"));

    let home = home.with("late/한도윤/a.py", BROKEN);
    check(&home, "late").exits(1);
    assert_eq!(rows(&home, "result")[..7], expected[..7]);
    assert_eq!(rows(&home, "result")[7..], ["한도윤: Compile error"]);
}

#[test]
fn the_latest_of_a_sites_uploads_counts_and_may_be_in_several_files() {
    if !has("python3") {
        return;
    }
    let home = Home::new()
        .with("in/kim_11_100_main.py", BROKEN)
        .with("in/kim_LATE_11_102_main-1.py", "import game\nprint(game.best)\n")
        .with("in/kim_11_101_game.py", PYTHON.replace("print(best)", ""))
        .with("in/kim_12_103_a.py", BROKEN)
        .with("in/HW_lee_attempt_2026-03-01-10-00-00_old.py", BROKEN)
        .with("in/HW_lee_attempt_2026-03-02-10-00-00_new.py", BROKEN)
        .with("in/HW_lee_attempt_2026-03-02-10-00-00.txt", PYTHON)
        .with("in/Park Jiwoo_7_assignsubmission_file/a.py", BROKEN)
        .with("in/Park Jiwoo_7_assignsubmission_file/b.py", BROKEN);
    check(&home, "in").exits(1);
    let names = rows(&home, "file")
        .iter()
        .map(|it| it.replace('\\', "/").replace("in/", ""))
        .collect::<Vec<_>>();
    let expected = [
        "Park Jiwoo: Park Jiwoo_7_assignsubmission_file/a.py",
        "Park Jiwoo: Park Jiwoo_7_assignsubmission_file/b.py",
        "kim (11): kim_LATE_11_102_main-1.py",
        "kim (12): kim_12_103_a.py",
        "lee: HW_lee_attempt_2026-03-02-10-00-00_new.py",
    ];
    assert_eq!(names, expected);
    let kim = &sheet(&home, "grades.csv")[2];
    assert!(kim["verdict"] == "accepted" && kim["remarks"].ends_with("handed in late."), "{kim:?}");
    assert_eq!(kim["memory"].starts_with("under"), kim["worst_memory_kb"].is_empty());
}

#[test]
fn checking_again_changes_only_what_has_changed() {
    if !has("python3") {
        return;
    }
    let home = Home::new()
        .with("class/kim/a.py", BROKEN)
        .with("class/lee/a.py", BROKEN)
        .with("class/park/a.py", BROKEN);
    check(&home, "class").exits(1);
    // Excel saves it in CP949, with a column of the instructor's.
    let text = home.read("grades.csv").replace('\u{feff}', "");
    let graded = text
        .lines()
        .zip(["점수", "=1+1", "7", "8"])
        .map(|(row, grade)| format!("{grade},{row}\r\n"));
    let home = home.with("grades.csv", encoding_rs::EUC_KR.encode(&graded.collect::<String>()).0);
    let home =
        home.with("pages/kim_a.py.html", "not written again").with("late/lee/b.py", "input()");

    check(&home, "class").exits(1).says("3 of 3");
    check(&home, "late --force").exits(1);
    assert_eq!(rows(&home, "점수"), ["kim: =1+1", "lee: 7", "park: 8"]);
    assert_eq!(
        rows(&home, "result"),
        ["kim: Compile error", "lee: Wrong answer", "park: Compile error"]
    );
    assert_eq!(home.read("pages/kim_a.py.html"), "not written again");
    assert_eq!(home.read("pages/index.html").matches(".py.html\"").count(), 3);
    assert!(
        home.path("pages/lee_b.py.html").exists() && !home.path("pages/lee_a.py.html").exists()
    );

    let home = home.with("class/kim/a.py", "input()");
    check(&home, "class/kim").exits(1);
    assert_eq!(rows(&home, "result")[0], "kim: Wrong answer");
    assert!(home.read("pages/kim_a.py.html").contains("Wrong answer"));
}

#[test]
fn a_stray_solution_does_not_make_the_class_one_students_folder() {
    if has("python3") {
        let home = Home::new().with("class/main.py", BROKEN).with("class/kim/a.py", BROKEN);
        check(&home, "class").exits(1);
        let home = home.with("class/lee/a.py", BROKEN);
        check(&home, "class").exits(1);
        assert_eq!(rows(&home, "line"), ["class: ", "kim: ", "lee: "]);
    }
}

#[test]
fn a_record_of_version_1_opens_and_a_later_one_is_left_alone() {
    if !has("python3") {
        return;
    }
    let record = include_str!("../record-1.jsonl");
    let home = Home::new().with("pages/.castle-defense.record", record).with("in/lee/a.py", BROKEN);
    check(&home, "in").exits(1);
    assert_eq!(
        rows(&home, "result"),
        ["kim: Wrong answer", "park: Not handed in", "lee: Compile error"]
    );
    assert!(home.read("pages/index.html").contains("too soon</strong>: kim"));

    let home =
        home.with("pages/.castle-defense.record", record.replace("\"version\":1", "\"version\":2"));
    let before = home.contents();
    check(&home, "in --force").refuses("later version");
    assert_eq!(home.contents(), before);
}

#[test]
fn an_archive_past_a_limit_is_refused_or_gets_a_row() {
    let mut bomb = zip(&[("a.py", b"x")]);
    // The size that its directory declares.
    let at = bomb.windows(4).position(|it| it == b"PK\x01\x02").unwrap() + 24;
    bomb[at..at + 4].copy_from_slice(&(3_u32 << 30).to_le_bytes());
    let deep = (0..3).fold(zip(&[("a.rs", b"fn main(")]), |inner, _| zip(&[("deep.zip", &inner)]));
    let home = Home::new()
        .with("in/bomb.zip", bomb)
        .with("in/deep.zip", deep)
        .with("in/kim.rs", "fn main(");
    check(&home, "in/bomb.zip").refuses("more than 2048 MB");
    check(&home, "in").exits(1);
    assert_eq!(
        rows(&home, "result"),
        ["bomb: Archive not opened", "deep: Archive not opened", "kim: Compile error"]
    );
}
