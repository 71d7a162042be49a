use std::collections::HashSet;

use super::candidate::{Candidate, candidates, proposed};
use super::table::{OPERATORS, Size};
use crate::dialect::Dialect;
use crate::instrument::Batch;
use crate::model::{Model, Tree};
use crate::syntax::{Grammar, Syntax};

fn parse(grammar: Grammar, source: &str) -> Tree {
    Tree::parse(Dialect::of(grammar).unwrap(), source)
}

const CORPUS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../corpus/fix");

fn read(file: &str) -> (Grammar, String) {
    let grammar = match file.rsplit('.').next().unwrap() {
        "py" => Grammar::Python,
        "java" => Grammar::Java,
        "js" => Grammar::Javascript,
        "c" => Grammar::C,
        _ => Grammar::Cpp,
    };
    let text = std::fs::read_to_string(format!("{CORPUS}/{file}")).unwrap();
    (grammar, text.replace("\r\n", "\n"))
}

/// Some of those that can share a build.
fn shared(model: &Model, all: &[Candidate]) -> Vec<Candidate> {
    all.iter().filter(|it| Batch::weight(model, it).is_some()).step_by(3).cloned().collect()
}

fn texts(grammar: Grammar, source: &str) -> Vec<(&'static str, String)> {
    let all = candidates(&Model::new(&parse(grammar, source)));
    all.iter().map(|candidate| (candidate.operator.id, candidate.apply(source))).collect()
}

/// Byte for byte, so the indentation and the line endings are tested too.
#[test]
fn every_operator_undoes_its_slip() {
    let (_, table) = read("slips.tsv");
    let (mut tested, mut missed) = (HashSet::new(), Vec::new());
    for (number, row) in table.lines().skip(1).enumerate() {
        let unescaped = |field: &str| {
            if field == "-" {
                String::new()
            } else {
                field.replace("\\n", "\n").replace("\\t", "\t")
            }
        };
        let row: Vec<String> = row.split('\t').map(unescaped).collect();
        let (grammar, right) = read(&row[0]);
        let wrong = row[2..].chunks(2).fold(right.clone(), |text, pair| {
            assert_eq!(text.matches(&pair[0]).count(), 1, "{pair:?}");
            text.replace(&pair[0], &pair[1])
        });
        let ending = ["\n", "\r\n"][number % 2];
        let [right, wrong] = [right, wrong].map(|text| text.replace('\n', ending));
        let operator = OPERATORS.iter().find(|operator| operator.id == row[1]).unwrap();
        let all = proposed(&Model::new(&parse(grammar, &wrong)), std::slice::from_ref(operator));
        missed.extend(
            (!all.iter().any(|one| one.apply(&wrong) == right))
                .then(|| format!("{} {}", row[0], operator.id)),
        );
        tested.insert(row[1].clone());
    }
    assert_eq!(missed, [""; 0]);
    assert_eq!(tested, OPERATORS.iter().map(|operator| operator.id.to_owned()).collect());
}

#[test]
fn a_break_becomes_a_continue_only_where_that_skips_something() {
    let continues = |after| {
        let source = format!("for i in range(3):\n    if i == 1:\n        break\n{after}");
        texts(Grammar::Python, &source)
            .iter()
            .any(|(id, text)| *id == "keyword" && text.contains("continue"))
    };
    assert!(continues("    print(i)\n") && !continues("print(i)\n"));
}

#[test]
fn a_wrong_record_of_a_choice_is_mended_and_not_overwritten() {
    let (grammar, right) = read("recursion.py");
    let all = texts(grammar, &right.replace("archers[count] = column", "archers[count] = first"));
    assert!(all.iter().any(|(_, text)| *text == right));
    assert!(!all.iter().any(|(_, text)| text.contains("= first\n        archers[count] =")));
}

#[test]
fn an_outer_variable_is_declared_with_the_word_for_its_scope() {
    let source = "a = b = 0\ndef f(b):\n    c = b = 1\n    def g():\n        a += 1\n        c += 1\n        d = 1\n";
    let all = texts(Grammar::Python, source);
    let added = all.iter().filter(|(id, _)| *id == "add-global");
    let lines: Vec<_> = added.map(|(_, text)| text.lines().nth(4).unwrap().trim()).collect();
    assert_eq!(lines, ["global a", "nonlocal c"]);
}

#[test]
fn candidates_and_their_batches_parse() {
    for file in ["sorting.py", "Search.java", "nearest.cpp", "rings.c", "columns.js", "layers.cpp"]
    {
        let (grammar, source) = read(file);
        let tree = parse(grammar, &source);
        let model = Model::new(&tree);
        let all = candidates(&model);
        let is_valid = |text: &str| !Syntax::parse(grammar, text).root().has_error();
        for candidate in all.iter().filter(|one| one.operator.size > Size::Token).step_by(3) {
            assert!(is_valid(&candidate.apply(&source)), "{file}: {candidate:?}");
        }
        // The batch is looked at on its way to its probes.
        let checked = |text: &str| {
            assert!(is_valid(text), "{file}: {text}");
            text.to_owned()
        };
        Batch::new(&model, None, &shared(&model, &all), &checked);
    }
}

#[test]
fn what_touches_files_or_processes_is_left_alone() {
    let python = "import os\nn = 1\nfor i in range(3):\n    if i > 5:\n        os.remove('a' + str(n + 1))\n    n += i\n";
    let c = "int main() {\n  int n = 1;\n  for (int i = 0; i < 3; i++) {\n    if (i > 5)\n      system(names[n + 1]);\n    n += i;\n  }\n}\n";
    for (grammar, source, call) in [
        (Grammar::Python, python, "os.remove('a' + str(n + 1))"),
        (Grammar::C, c, "system(names[n + 1]);"),
    ] {
        let all = texts(grammar, source);
        assert!(all.len() > 10);
        for (operator, text) in all {
            assert!(
                text.matches(call).count() == 1 && text.contains("i > 5"),
                "{operator}: {text}"
            );
        }
    }
}

#[test]
fn broken_and_odd_files_cause_no_panic() {
    for file in ["search.py", "Search.java", "nearest.cpp", "columns.js"] {
        let (grammar, source) = read(file);
        let source = source.replace("kills", "처치").replace("far", "거리");
        let cuts = (0..source.len()).step_by(701).filter(|&at| source.is_char_boundary(at));
        for text in cuts.map(|at| &source[..at]).chain([source.replace('\n', " ").as_str()]) {
            let tree = parse(grammar, text);
            let model = Model::new(&tree);
            let all = candidates(&model);
            assert!(all.iter().all(|it| it.apply(text) != text));
            Batch::new(&model, None, &shared(&model, &all), &str::to_owned);
        }
    }
}

#[test]
fn an_enemy_in_a_collection_is_removed_after_the_volley() {
    for (now, later) in [
        ("alive.remove(aim(a))", "alive.remove(hit)"),
        ("alive -= {aim(a)}", "alive -= {hit}"),
        ("alive = alive - {aim(a)}", "alive = alive - {hit}"),
    ] {
        let start = "alive = read()\nn = 0\n";
        let source = format!("{start}for a in team:\n    {now}\n    n += 1\n");
        let wanted = format!(
            "{start}hits = []\nfor a in team:\n    hits.append(aim(a))\nfor hit in hits:\n    \
             if hit in alive:\n        {later}\n        n += 1\n"
        );
        assert!(texts(Grammar::Python, &source).contains(&("defer-kills", wanted)), "{now}");
    }
}
