//! The usual ways to keep a placement, and the search for those that a program may be using.

use crate::follow::record::{Archers, Pass, Recording, Runs, Value};
use castle_defense_syntax::model::{Outline, VariableId};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    /// Three numbers in a list, after `skipped` others.
    List {
        skipped: usize,
    },
    /// One field of three pairs or objects.
    Fields {
        field: usize,
        skipped: usize,
    },
    /// A flag for each column. The three are those that hold `mark`.
    Flags {
        mark: i32,
    },
    /// The same, in the row of a grid that is the wall.
    Wall {
        mark: i32,
        below: usize,
    },
    Bits,
    /// Three variables: this one and two more.
    Loose([VariableId; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placements {
    variable: VariableId,
    form: Form,
    first_column: i32,
}

impl Placements {
    pub fn renumbered(self, number: impl Fn(VariableId) -> VariableId) -> Self {
        let form = if let Form::Loose(others) = self.form {
            Form::Loose(others.map(&number))
        } else {
            self.form
        };
        Self { variable: number(self.variable), form, ..self }
    }

    pub fn variables(&self) -> Vec<VariableId> {
        let others = if let Form::Loose(others) = &self.form { &others[..] } else { &[] };
        [&[self.variable], others].concat()
    }

    /// Where the archers stand as a game starts.
    pub fn read(&self, recording: &Recording, game: &Pass) -> Option<Archers> {
        let value = |variable| recording.trace.value(variable, game.times[0]);
        let items = value(self.variable).items();
        let flagged = |flags: &[Value], mark| {
            let columns =
                (0..).zip((0..recording.board.columns()).map(|at| at + self.first_column as usize));
            // C's arrays come without their last zeros.
            let holds = |at: usize| flags.get(at).map_or(Some(0), Value::number) == Some(mark);
            let beyond = (recording.board.columns() + self.first_column as usize..flags.len())
                .filter(|&at| mark != 0 && holds(at))
                .map(|at| at as i32);
            columns
                .filter(|&(_, at)| holds(at))
                .map(|(column, _): (i32, _)| column + self.first_column)
                .chain(beyond)
                .collect()
        };
        let columns: Vec<i32> = match self.form {
            Form::List { skipped } => {
                items.iter().skip(skipped).take(3).filter_map(Value::number).collect()
            }
            Form::Fields { field, skipped } => {
                let three = items.iter().skip(skipped).take(3);
                three.filter_map(|item| item.field(field)).collect()
            }
            Form::Flags { mark } => flagged(items, mark),
            Form::Wall { mark, below } => {
                flagged(items.get(recording.board.rows() + below)?.items(), mark)
            }
            Form::Bits => {
                let word = value(self.variable).number()?;
                (0..17).filter(|bit| word >> bit & 1 == 1).collect()
            }
            Form::Loose(_) => {
                self.variables().into_iter().filter_map(|at| value(at).number()).collect()
            }
        };
        let mut archers: Archers = columns.try_into().ok()?;
        archers.sort_unstable();
        Some(archers.map(|column| column.saturating_sub(self.first_column)))
    }

    /// The readings that give the most different placements on the board, the plainest first.
    pub fn likeliest(outline: &Outline, runs: &Runs) -> Vec<Self> {
        const KEPT: usize = 24;
        const MOST_LOOSE: usize = 16;
        let starts = |variable| {
            let games =
                runs.iter().flat_map(|(run, games)| games.iter().map(move |game| (run, game)));
            games.map(move |(run, game)| {
                (run.trace.value(variable, game.times[0]), run.board.columns())
            })
        };
        let (mut forms, mut loose) = (Vec::new(), Vec::new());
        for variable in outline.variables.indices() {
            if starts(variable).any(|(start, _)| !start.items().is_empty()) {
                let marks = [1, 0, 2, 3, -1, 9, 5, 7, 4];
                let lists = [0, 1].map(|skipped| Form::List { skipped });
                let fields = [0, 1]
                    .into_iter()
                    .flat_map(|skipped| (0..3).map(move |field| Form::Fields { field, skipped }));
                let flags = marks.into_iter().flat_map(|mark| {
                    [
                        Form::Flags { mark },
                        Form::Wall { mark, below: 0 },
                        Form::Wall { mark, below: 1 },
                    ]
                });
                forms.extend(
                    lists.into_iter().chain(fields).chain(flags).map(|form| (variable, form)),
                );
                continue;
            }
            forms.push((variable, Form::Bits));
            // A column changes from game to game, and is set before the first.
            let is_column =
                |(value, _): (&Value, usize)| value.number().is_some_and(|n| (0..=16).contains(&n));
            let varies = runs.iter().any(|(run, games)| {
                let value = |game: &Pass| run.trace.value(variable, game.times[0]);
                games.iter().any(|game| value(game) != value(&games[0]))
            });
            if varies && starts(variable).all(is_column) && loose.len() < MOST_LOOSE {
                loose.push(variable);
            }
        }
        for (c, &third) in loose.iter().enumerate() {
            for (b, &second) in loose[..c].iter().enumerate() {
                forms.extend(loose[..b].iter().map(|&first| (first, Form::Loose([second, third]))));
            }
        }
        let all = forms.into_iter().flat_map(|(variable, form)| {
            [0, 1].map(|first_column| Self { variable, form, first_column })
        });
        // Most forms read nothing at all, and the first games show that.
        let reads = |one: &Self| {
            runs.iter()
                .any(|(run, games)| games.first().is_some_and(|game| one.read(run, game).is_some()))
        };
        let mut counted: Vec<(usize, Self)> =
            all.filter(reads).map(|one| (one.variety(runs), one)).collect();
        counted.sort_by_key(|&(variety, _)| std::cmp::Reverse(variety));
        let most = counted.first().map_or(0, |&(variety, _)| variety);
        let mut shown = BTreeSet::new();
        let is_new = |one: &Self| {
            let games =
                runs.iter().flat_map(|(run, games)| games.iter().map(|game| one.read(run, game)));
            shown.insert(games.collect::<Vec<_>>())
        };
        let varied =
            counted.into_iter().filter(|&(variety, _)| 2 * variety > most && variety > runs.len());
        varied.map(|(_, one)| one).filter(is_new).take(KEPT).collect()
    }

    fn variety(&self, runs: &Runs) -> usize {
        let variety = |(run, games): &(&Recording, Vec<Pass>)| {
            let seen = games.iter().filter_map(|game| self.read(run, game));
            seen.filter(|archers| run.right.contains_key(archers)).collect::<BTreeSet<_>>().len()
        };
        runs.iter().map(variety).sum()
    }
}
