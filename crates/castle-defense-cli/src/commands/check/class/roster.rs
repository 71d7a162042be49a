//! The instructor's list of students.

use std::path::Path;

use super::sheet::read_rows;
use super::work::{Content, Lack, Work};
use crate::error::{Error, Result};

/// A heading with one of these in it stands over names or ids.
const HEADINGS: [&str; 9] =
    ["name", "id", "student", "user", "login", "이름", "성명", "학번", "아이디"];

/// Each student's names and ids.
#[derive(Default)]
pub struct Roster(Vec<Vec<String>>);

fn plain(text: &str) -> String {
    text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

fn words(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphanumeric()).map(plain).filter(|it| !it.is_empty()).collect()
}

/// How well a roster's row fits a student: in how many of its cells, or by all of them at once.
fn fit(row: &[String], student: &str, id: &str) -> usize {
    let own = [words(student), vec![plain(student), plain(id)]].concat();
    let fits = |cell: &str| {
        let parts = words(cell);
        let reversed: String = parts.iter().rev().cloned().collect();
        !parts.is_empty()
            && (own.contains(&parts.concat())
                || own.contains(&reversed)
                || parts.iter().all(|it| own.contains(it)))
    };
    let is_whole = |cell: &&String| {
        plain(cell) == plain(student)
            || words(cell).len() >= words(student).len()
            || words(student).iter().any(|it| it.contains(|c: char| c.is_ascii_digit()))
    };
    let pairs = row.windows(2).filter(|pair| fits(&pair.join(" ")));
    row.iter().filter(|cell| fits(cell)).filter(is_whole).count() + 2 * pairs.count()
}

impl Roster {
    pub fn read(path: &Path) -> Result<Self> {
        let mut rows = read_rows(path)?;
        if rows.iter().flatten().any(|cell| cell.contains('\0')) {
            return Err(Error::NotARoster(path.into()));
        }
        let is_heading = |cell: &String| {
            words(cell).iter().any(|word| {
                HEADINGS.iter().any(|it| word == it || it.len() > 2 && word.ends_with(it))
            })
        };
        let wanted: Vec<bool> = rows.first().into_iter().flatten().map(is_heading).collect();
        let has_heading = wanted.contains(&true);
        let cells = |row: Vec<String>| {
            let cells = row
                .into_iter()
                .enumerate()
                .filter(|&(at, _)| !has_heading || wanted.get(at) == Some(&true));
            Vec::from_iter(
                cells
                    .map(|(_, cell)| super::archive::readable(cell.trim().as_bytes()))
                    .filter(|it| !it.is_empty()),
            )
        };
        rows = rows
            .into_iter()
            .skip(has_heading.into())
            .map(cells)
            .filter(|row| !row.is_empty())
            .collect();
        if rows.is_empty() { Err(Error::NotARoster(path.into())) } else { Ok(Self(rows)) }
    }

    pub fn of(rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        Self(rows.into_iter().collect())
    }

    /// Each row, with the student whom it is. Two rows with one name are not both that student.
    pub fn matched<'a>(
        &self,
        students: &[(&'a str, &'a str)],
    ) -> Vec<(&[String], Option<&'a str>)> {
        let mut found = vec![None; self.0.len()];
        let pairs = students.iter().flat_map(|&(student, id)| {
            self.0.iter().enumerate().map(move |(at, row)| (fit(row, student, id), at, student))
        });
        let mut pairs: Vec<_> = pairs.filter(|&(fit, ..)| fit > 0).collect();
        pairs.sort_by_key(|&(fit, ..)| std::cmp::Reverse(fit));
        for (_, at, student) in pairs {
            if found[at].is_none() && !found.contains(&Some(student)) {
                found[at] = Some(student);
            }
        }
        self.0.iter().map(Vec::as_slice).zip(found).collect()
    }
}

/// The row of a student who has handed in nothing.
pub fn absent(row: &[String]) -> Work {
    Work { student: row.join(" "), content: Content::Lacks(Lack::Upload), ..Work::default() }
}

#[test]
fn a_row_is_the_student_whom_it_fits_best() {
    let rows =
        ["20241,김민준", "20242,김민준", "Seoyeon Lee", "Park,Jiwoo", "Choi,Jiwoo", "77", "Han"];
    let roster = Roster::of(rows.map(|row| row.split(',').map(String::from).collect()));
    let students = [
        ("20242_김민준", ""),
        ("leeseoyeon", ""),
        ("Jiwoo Choi", ""),
        ("x", "77"),
        ("Han Doyun", ""),
    ];
    let found: Vec<_> = roster.matched(&students).into_iter().map(|(_, it)| it).collect();
    assert_eq!(
        found,
        [None, Some("20242_김민준"), Some("leeseoyeon"), None, Some("Jiwoo Choi"), Some("x"), None]
    );
}
