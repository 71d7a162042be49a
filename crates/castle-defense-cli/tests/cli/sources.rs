//! Rules about the workspace's own source, which the compiler cannot hold it to.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use castle_defense_tutor::host::Stage;
use castle_defense_tutor::input::Layout;
use castle_defense_tutor::mistake::slips;
use castle_defense_tutor::words::Locale;
use regex::Regex;
use strum::VariantArray;

use crate::support::project;

/// Every file below `folder` with one of these extensions, with its text.
fn files(folder: &str, extensions: &[&str]) -> Vec<(PathBuf, String)> {
    let is_source = |entry: &walkdir::DirEntry| {
        !["node_modules", "dist"].iter().any(|it| entry.file_name() == *it)
    };
    let entries =
        walkdir::WalkDir::new(project(folder)).into_iter().filter_entry(is_source).flatten();
    let paths = entries.map(walkdir::DirEntry::into_path);
    let paths = paths
        .filter(|path| path.extension().is_some_and(|end| extensions.iter().any(|it| end == *it)));
    paths.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

/// Each sentence's key, with its text.
fn sentences(source: &str) -> BTreeMap<String, String> {
    let entry = Regex::new(r"(?m)^([a-z][\w-]*) =(.*(?:\n+[ }].*)*)").unwrap();
    entry.captures_iter(source).map(|found| (found[1].into(), found[2].into())).collect()
}

fn variables(text: &str) -> BTreeSet<String> {
    let names = text.split('$').skip(1);
    let names = names
        .filter_map(|rest| rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next());
    names.filter(|name| !name.is_empty()).map(str::to_owned).collect()
}

/// The names of the arguments in the rest of a `say!`, from just after its key.
fn arguments(rest: &str) -> BTreeSet<String> {
    let (mut depth, mut is_quoted, mut names) = (0, false, BTreeSet::new());
    for (at, c) in rest.char_indices() {
        match c {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                let name = rest[at + 1..].split_once(" =").map(|halves| halves.0.trim());
                names.extend(
                    name.filter(|name| name.chars().all(|c| c.is_alphanumeric() || c == '_'))
                        .map(str::to_owned),
                );
            }
            _ => {}
        }
    }
    names
}

#[test]
fn the_locales_have_the_same_sentences() {
    let (english, korean) = (sentences(Locale::En.source()), sentences(Locale::Ko.source()));
    assert_eq!(english.keys().collect::<Vec<_>>(), korean.keys().collect::<Vec<_>>());
    let words = Regex::new(r"[a-z]{2,} [a-z]{2,} [a-z]{2,}").unwrap();
    for (key, text) in &korean {
        assert!(!text.is_ascii() || !words.is_match(text), "{key} is not translated");
        // Korean has no plural, and so may leave out the count that chooses one.
        let mut missing = &variables(&english[key]) ^ &variables(text);
        missing.retain(|name| !english[key].contains(&format!("${name} ->")));
        assert_eq!(missing, BTreeSet::new(), "{key}");
    }
}

#[test]
fn the_playground_rewords_sentences_that_exist_and_names_no_flag() {
    let english = sentences(Locale::En.playground_source());
    for locale in Locale::VARIANTS {
        let (usual, own) = (sentences(locale.source()), sentences(locale.playground_source()));
        assert!(own.keys().eq(english.keys()));
        for (key, text) in &own {
            assert!(variables(text).is_subset(&variables(&usual[key])), "{key}");
        }
        // Only a host that can run PyPy, or a command after `--`, leads to these.
        let unreached = ["warning-pypy-passes", "next-command-confined"];
        let of_reports = ["warning-", "next-", "fix-", "habit-", "fault-", "clue-", "page-"];
        for (key, text) in &usual {
            if of_reports.iter().any(|it| key.starts_with(it)) && !unreached.contains(&&**key) {
                assert!(!own.get(key).unwrap_or(text).contains("--"), "{key}");
            }
        }
    }
}

#[test]
fn every_sentence_is_said_with_its_arguments() {
    let english = sentences(Locale::En.source());
    let sources =
        [files("crates", &["rs", "html", "svg", "md"]), files("web", &["ts", "tsx", "html", "js"])]
            .concat();
    let say = Regex::new(r#"say!\(\s*[\w.&()]+,\s*"([\w-]+)""#).unwrap();
    for (path, text) in sources.iter().filter(|file| !file.0.ends_with("sources.rs")) {
        for found in say.captures_iter(text) {
            let sentence =
                english.get(&found[1]).unwrap_or_else(|| panic!("{path:?}: no {}", &found[1]));
            let given = arguments(&text[found.get(0).unwrap().end()..]);
            assert_eq!(given, variables(sentence), "{path:?}: {}", &found[1]);
        }
    }

    let of_mistakes = slips().flat_map(|slip| {
        let ends = [format!("form-{}", slip.index + 1), "cause".into(), "fix".into()];
        ends.map(|end| format!("mistake-{}-{end}", slip.mistake.id))
    });
    let of_enums =
        Stage::VARIANTS.iter().map(<&str>::from).chain(Layout::VARIANTS.iter().map(<&str>::from));
    let computed: Vec<String> = of_mistakes.chain(of_enums.map(str::to_owned)).collect();
    assert_eq!(computed.iter().find(|key| !english.contains_key(*key)), None);

    // A key may also be put together from its start, as by `format!("verdict-{id}")`.
    let all: String = sources.into_iter().map(|file| file.1).collect();
    let is_used = |key: &&String| {
        let mut starts =
            key.match_indices('-').map(|(at, _)| &key[..=at]).filter(|&it| it != "mistake-");
        computed.contains(key)
            || all.contains(&format!("\"{key}\""))
            || starts.any(|start| {
                ["{", "${", "\""].iter().any(|next| all.contains(&format!("{start}{next}")))
            })
    };
    assert_eq!(english.keys().filter(|key| !is_used(key)).collect::<Vec<_>>(), [""; 0]);
}

/// Each module's path from its crate, with the paths that it names from `crate` or `super`.
fn imports(root: &str) -> Vec<(Vec<String>, Vec<String>)> {
    let path = Regex::new(r"\b((?:crate|super)(?:::\w+)*)(?:::\{([^;]*)\})?").unwrap();
    let mut all = Vec::new();
    for (file, text) in
        files(root, &["rs"]).into_iter().filter(|(file, _)| !file.ends_with("tests.rs"))
    {
        let inner = file.strip_prefix(project(root)).unwrap().with_extension("");
        let module: Vec<String> =
            inner.iter().map(|it| it.to_string_lossy().into()).filter(|it| it != "mod").collect();
        let code = text
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .split("#[test]")
            .next()
            .unwrap();
        let code: String =
            code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        for found in path.captures_iter(&code) {
            for last in found.get(2).map_or("", |list| list.as_str()).split(',') {
                let mut named = module.clone();
                for part in found[1].split("::").chain(last.trim().split("::")) {
                    match part {
                        "crate" => named.clear(),
                        "super" => drop(named.pop()),
                        _ => named.push(part.to_owned()),
                    }
                }
                all.push((module.clone(), named));
            }
        }
    }
    all
}

/// In any folder, counting a folder inside it as one module.
#[test]
fn no_modules_form_a_cycle() {
    for name in ["tutor", "cli", "syntax", "web"] {
        let mut edges = BTreeSet::new();
        for (module, named) in imports(&format!("crates/castle-defense-{name}/src")) {
            if let Some(at) = module.iter().zip(&named).position(|(own, other)| own != other) {
                edges.insert((module[..=at].join("/"), named[..=at].join("/")));
            }
        }
        assert!(edges.len() > 5);
        // An import of a module that imports nothing more is in no cycle.
        while let Some(last) =
            edges.iter().find(|(_, to)| edges.iter().all(|(from, _)| from != to)).cloned()
        {
            edges.remove(&last);
        }
        assert_eq!(edges, BTreeSet::new(), "{name}");
    }
}
