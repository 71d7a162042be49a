//! Each sample's probed text is kept whole, less the harness. Review a change with `cargo insta review`.

use super::probes::Prober;
use super::{Batch, Focus};
use crate::dialect::Dialect;
use crate::edit::Edit;
use crate::model::{Model, Outline, Tree};
use crate::operators::{Candidate, OPERATORS};
use crate::syntax::Grammar;

/// The loop of turns is on line 3 of each.
const SAMPLES: [(Grammar, &str); 4] = [
    (
        Grammar::Python,
        "def play(a):\n    kills = 0\n    for t in range(3):\n        if a[t] > 0: a[t] = 0  # hit\n        elif t: kills += 1\n    return kills\nprint(play([1, 0, 1]))\n",
    ),
    (
        Grammar::Javascript,
        "function play(a) {\n  let kills = 0\n  for (const t of a)\n    if (t > 0) kills++ // hit\n  return kills\n}\nconsole.log(play([1]))\n",
    ),
    (
        Grammar::Java,
        "class Main { static int kills = 0;\n  public static void main(String[] s) { int n;\n    out: while (true)\n      if (kills > 0) break out; else Main.kills++;\n    System.out.println(kills); } }\n",
    ),
    (
        Grammar::Cpp,
        "struct P { int r, c[2]; }; int grid[2][2];\nint main() { int kills = 0, *p;\n  for (auto &row : grid)\n    if (row[0] > 0) kills++;\n  std::cout << kills; }\n",
    ),
];

#[test]
fn every_statement_reports() {
    let texts = SAMPLES.map(|(grammar, source)| {
        let tree = Tree::parse(Dialect::of(grammar).unwrap(), source);
        let model = Model::new(&tree);
        Prober::new(&model, &Outline::of(&model)).everywhere()
    });
    insta::assert_snapshot!(texts.join("\n"));
}

#[test]
fn a_batch_shows_its_focus_at_each_turn_of_each_candidate() {
    let texts = SAMPLES.map(|(grammar, source)| {
        let dialect = Dialect::of(grammar).unwrap();
        let tree = Tree::parse(dialect, source);
        let model = Model::new(&tree);
        let outline = Outline::of(&model);
        let turns = outline.matching(|it| *it.lines.start() == 3).next().unwrap();
        let kills = outline.variables.position(|it| it.name == "kills").unwrap();
        let at = source.find("> 0").unwrap();
        let candidate = Candidate {
            operator: &OPERATORS[0],
            rank: 1,
            edits: vec![Edit::new(at..at + 1, ">=")],
        };
        let focus = Focus::new(&outline, turns, &[kills]);
        let batch = Batch::new(&model, Some(&focus), &[candidate], &str::to_owned);
        let order = super::Order { steps: 9, room: 8, items: 7, flip: None, is_eager: false };
        let harness = (dialect.harness.program)("", 1, 2);
        let own = batch
            .text
            .lines()
            .filter(|line| !harness.lines().any(|it| it == *line) && !line.starts_with("run("));
        batch.order(Some(0), order) + &own.collect::<Vec<_>>().join("\n")
    });
    insta::assert_snapshot!(texts.join("\n\n"));
}
