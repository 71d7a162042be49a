//! How course sites name what students upload.

use std::sync::LazyLock;

use regex_lite::Regex;

/// What a site has put into a name.
#[derive(Debug, Default, PartialEq)]
pub struct Label {
    pub student: String,
    pub id: String,
    /// The student's own name for the file. It is empty for a folder, and for a site's own page.
    pub original: String,
    /// Only a student's last attempt counts.
    pub attempt: String,
    /// Of two files with one original name, the higher is the later.
    pub number: u64,
    pub is_late: bool,
}

const PATTERNS: [&str; 5] = [
    // Moodle
    r"^(?<student>.+?)_(?<id>\d+)_assignsubmission_(?:file_?(?<original>.*)|onlinetext.*)$",
    // Blackboard, where the name that ends with the time is a receipt
    r"^.*_(?<student>[^_]+)_attempt_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<original>.+)|\.txt)$",
    // Canvas, anonymous and by name
    r"^(?<late>LATE_)?(?<student>anon_[A-Za-z0-9]+)_(?:text\.html|(?<number>\d+)_(?<original>.+))$",
    r"^(?<student>[^A-Z .]+?)(?<late>_LATE|_late)?_(?<id>\d+)_(?:(?:text|link)\.html|(?<number>\d+)_(?<original>.+))$",
    // Google Forms
    r"^(?<original>.+) - (?<student>[^.]+?) ?(?:\((?<number>\d+)\))?(?<extension>\.\w+)$",
];

/// Learners put it into their own names, where it looks like a site's number.
const PROBLEM: &str = "17135";

impl Label {
    pub fn of(name: &str) -> Option<Self> {
        static SITES: LazyLock<[Regex; 5]> =
            LazyLock::new(|| PATTERNS.map(|it| Regex::new(it).expect("a fixed pattern")));
        let found = SITES.iter().find_map(|site| site.captures(name))?;
        let part = |name| found.name(name).map_or("", |it| it.as_str());
        let mut original = format!("{}{}", part("original"), part("extension"));
        if !part("number").is_empty() && part("extension").is_empty() {
            original = without_repeat(&original);
        }
        [part("id"), part("number"), part("student")].iter().all(|it| *it != PROBLEM).then(|| {
            Self {
                student: part("student").to_owned(),
                id: part("id").to_owned(),
                original,
                attempt: part("attempt").to_owned(),
                number: part("number").parse().unwrap_or(0),
                is_late: !part("late").is_empty(),
            }
        })
    }
}

/// Canvas makes `Main-1.java` of a file that is uploaded again.
fn without_repeat(name: &str) -> String {
    static REPEAT: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^([^.]+?)(?:-\d{1,2})+(\.|$)").expect("a fixed pattern"));
    REPEAT.replace(name, "$1$2").into_owned()
}

#[test]
fn each_sites_names_give_the_student_and_the_original_name() {
    let read = |name| {
        Label::of(name)
            .map(|it| format!("{}|{}|{}|{}", it.student, it.original, it.number, it.is_late))
    };
    for (name, expected) in [
        ("kimminjun_LATE_41_907_Main-1.java", "kimminjun|Main.java|907|true"),
        ("김민준_41_907_boj_17135_2_a.py", "김민준|boj_17135_2_a.py|907|false"),
        ("kim_41_text.html", "kim||0|false"),
        ("LATE_anon_a1B_907_a.py", "anon_a1B|a.py|907|true"),
        ("Kim Minjun_52_assignsubmission_file_", "Kim Minjun||0|false"),
        ("Kim Minjun_52_assignsubmission_file_a.py", "Kim Minjun|a.py|0|false"),
        ("HW 1_kim7_attempt_2026-03-02-10-11-12_a_b.py", "kim7|a_b.py|0|false"),
        ("HW 1_kim7_attempt_2026-03-02-10-11-12.txt", "kim7||0|false"),
        ("my - castle - Minjun Kim(2).py", "Minjun Kim|my - castle.py|2|false"),
    ] {
        assert_eq!(read(name).as_deref(), Some(expected));
    }
    assert_eq!(
        ["boj_17135_2_castle.py", "Main_3_4_a.java", "kim.py"].map(read),
        [None, None, None]
    );
}
