//! One line of `solve`.

use std::cell::OnceCell;
use std::io::{self, Write};

use castle_defense::Solution;
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::say;
use castle_defense_tutor::words::Words;
use serde::{Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Kills,
    WithPlacement,
    Json,
}

#[derive(Serialize)]
struct Json<'a> {
    kills: usize,
    #[serde(serialize_with = "counted_from_one")]
    archers: &'a [usize],
    optimal: bool,
    upper_bound: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    recorded: Option<usize>,
}

fn counted_from_one<S: Serializer>(columns: &[usize], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(columns.iter().map(|column| column + 1))
}

pub struct AnswerWriter<'a> {
    format: Format,
    words: &'a Words,
    /// The words before and after a list of columns. Looking them up for each board would take
    /// half as long as solving it.
    around_columns: OnceCell<(String, String)>,
}

impl<'a> AnswerWriter<'a> {
    pub fn new(format: Format, words: &'a Words) -> Self {
        Self { format, words, around_columns: OnceCell::new() }
    }

    pub fn write(
        &self,
        out: &mut impl Write,
        solution: &Solution,
        recorded: Option<usize>,
    ) -> io::Result<()> {
        let &Solution { kills, upper_bound, .. } = solution;
        let (archers, optimal) = (solution.placement.columns(), solution.is_optimal());
        match self.format {
            Format::Json => {
                serde_json::to_writer(
                    &mut *out,
                    &Json { kills, archers, optimal, upper_bound, recorded },
                )?;
                out.write_all(b"\n")
            }
            // Never a bare number, which would be taken for the answer.
            _ if !optimal => {
                let archers = self.words.archers(archers);
                let line = say!(
                    self.words,
                    "unproved",
                    kills = kills,
                    bound = upper_bound,
                    archers = archers
                );
                writeln!(out, "{line}")
            }
            Format::Kills => writeln!(out, "{kills}"),
            Format::WithPlacement => {
                let (before, after) = self.around_columns();
                write!(out, "{kills} ({before}{}", archers[0] + 1)?;
                archers[1..].iter().try_for_each(|column| write!(out, ", {}", column + 1))?;
                writeln!(out, "{after})")
            }
        }
    }

    fn around_columns(&self) -> &(String, String) {
        self.around_columns.get_or_init(|| {
            let sentence = say!(self.words, "in-columns", list = Safe::new('@'));
            let (before, after) = sentence.split_once('@').expect("the sentence has its list");
            (before.into(), after.into())
        })
    }
}
