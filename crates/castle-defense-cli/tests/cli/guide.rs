//! The learner's pages, held against the product.
//!
//! `CASTLE_DEFENSE_UPDATE=1 cargo test --test cli guide` rewrites those that are generated.

use std::collections::HashMap;
use std::fs;

use castle_defense_tutor::mistake::CATALOGUE;
use castle_defense_tutor::render::blocks::Block;
use castle_defense_tutor::render::catalogue;
use castle_defense_tutor::render::page::svg;
use castle_defense_tutor::replay::Replay;
use castle_defense_tutor::words::{Locale, Words};
use regex::Regex;

use crate::support::*;

const FOLDERS: [(Locale, &str); 2] = [(Locale::En, "docs"), (Locale::Ko, "docs/ko")];
const METHODS: [&str; 3] = ["distance_table", "sorted_lists", "bfs"];

/// The page of mistakes is written by hand above this line.
const GENERATED: &str = "<!-- Generated from the catalogue by tests/cli/guide.rs. -->\n";

fn read(path: &str) -> String {
    fs::read_to_string(project(path)).unwrap()
}

#[track_caller]
fn keep_current(path: &str, text: &str) {
    if std::env::var_os("CASTLE_DEFENSE_UPDATE").is_some() {
        fs::write(project(path), text).unwrap();
    }
    assert!(read(path) == text, "{path} is stale: run this test with CASTLE_DEFENSE_UPDATE=1");
}

fn markdown(block: &Block) -> String {
    let lines: Vec<String> = match block {
        Block::Paragraph(text) => vec![text.to_string()],
        Block::Bullets(items) => items.iter().map(|item| format!("- {item}")).collect(),
        Block::Facts(facts) => {
            facts.iter().map(|fact| format!("- **{}:** {}", fact.label, fact.value)).collect()
        }
        Block::Input(lines) => vec![format!(
            "```text\n{}```",
            lines.iter().map(|line| format!("{line}\n")).collect::<String>()
        )],
        Block::Grids(grids) => Vec::from_iter(grids.iter().map(|grid| {
            let rows = grid.rows.iter().map(|row| row.iter().map(|cell| &*cell.text));
            let rows: String = rows.map(|row| Vec::from_iter(row).join(" ") + "\n").collect();
            format!("```text\n{}\n{rows}{}\n```", grid.title, grid.wall(" "))
        })),
        _ => panic!("the catalogue has no other kind of block"),
    };
    format!("\n{}\n", lines.join("\n"))
}

#[test]
fn the_generated_pages_and_pictures_are_current() {
    for (locale, folder) in FOLDERS {
        let (words, path) = (Words::new(locale), format!("{folder}/mistakes.md"));
        let links = CATALOGUE.iter().map(|mistake| format!("[{0}](#{0})", mistake.id));
        let mut page = read(&path).split_once(GENERATED).unwrap().0.to_owned() + GENERATED;
        page += &format!("\n{}\n", links.collect::<Vec<_>>().join(" ·\n"));
        for mistake in CATALOGUE {
            let example = &mistake.examples()[0];
            for (at, section) in catalogue::sections(&words, example).iter().enumerate() {
                page += &format!("\n{} {}\n", if at == 0 { "##" } else { "####" }, section.title);
                page.extend(section.blocks.iter().map(markdown));
            }
            if let Some(comparison) = catalogue::comparison(example) {
                let picture = format!("pictures/{}.svg", mistake.id);
                keep_current(&format!("{folder}/{picture}"), &svg::mistake(&words, example));
                page += &format!("\n![{}]({picture})\n", comparison.heading(&words));
            }
        }
        keep_current(&path, &page);
        let game = svg::game(&words, &Replay::best(BOARD.parse().unwrap()));
        keep_current(&format!("{folder}/pictures/rules.svg"), &game);
    }
}

/// The text of each block that is fenced as `language`.
fn fenced<'a>(page: &'a str, language: &'a str) -> Vec<&'a str> {
    let blocks = page.split("```").skip(1).step_by(2);
    blocks.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

#[test]
fn the_guides_code_is_that_of_the_examples_which_are_right() {
    let paths = METHODS.map(|name| format!("examples/{name}.py"));
    for (_, folder) in FOLDERS {
        let guide = read(&format!("{folder}/guide.md"));
        let blocks = fenced(&guide, "python");
        assert!(blocks.len() > METHODS.len());
        for code in blocks {
            assert!(paths.iter().any(|path| read(path).contains(code)), "{folder}:\n{code}");
        }
    }
    if has("python3") {
        let home = paths.iter().fold(Home::new(), |home, path| home.with(path, read(path)));
        home.run(&words("check examples --budget 0 --time-limit 60")).exits(0).says("3 of 3 ready");
    }
}

/// A `console` block is a command, run in a folder that has the examples, and what it prints. A line
/// of `…` stands for lines that are left out.
#[test]
fn every_console_example_is_what_the_command_prints() {
    if !has("python3") {
        return;
    }
    let examples = fs::read_dir(project("examples")).unwrap().flatten();
    let home = examples.filter(|it| it.path().is_file()).fold(Home::new(), |home, it| {
        home.with(&format!("examples/{}", it.file_name().display()), fs::read(it.path()).unwrap())
    });
    // Times and sizes differ from run to run, and counts of boards with the suite.
    let measure = Regex::new(r"(under )?[\d.]+ ?(ms|s|MB|%|초)( 이하)?|\d{3,}").unwrap();
    let plain = |text: &str| unwrapped(&measure.replace_all(text, "#"));
    let mut printed = HashMap::new();
    let docs =
        walkdir::WalkDir::new(project("docs")).into_iter().flatten().map(|it| it.into_path());
    let pages = docs.chain(["README.md", "README.ko.md"].map(project));
    for path in pages.filter(|it| it.extension().is_some_and(|it| it == "md")) {
        let is_korean = path.ends_with("README.ko.md") || path.parent().unwrap().ends_with("ko");
        let page = fs::read_to_string(&path).unwrap();
        for block in fenced(&page, "console") {
            let (command, shown) = block.split_once('\n').unwrap();
            let command = command.strip_prefix("$ castle-defense ").expect(command);
            let line = format!("{command} --lang {}", if is_korean { "ko" } else { "en" });
            let text =
                printed.entry(line.clone()).or_insert_with(|| home.run(&words(&line)).stdout);
            for part in shown.split("…\n") {
                assert!(plain(text).contains(&plain(part)), "{path:?}: no\n{part}\nin\n{text}");
            }
        }
    }
    assert!(printed.len() >= 4);
}
