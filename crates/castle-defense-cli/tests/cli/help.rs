//! Usage, and the two languages.

use crate::support::*;

const COMMANDS: [&str; 8] =
    ["solve", "check", "replay", "mistakes", "gen", "validate", "completions", "man"];

fn has_hangul(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

#[test]
fn every_command_has_examples_and_a_korean_line_for_each_option() {
    for command in COMMANDS {
        assert!(!has_hangul(&run(&[command, "--help"], "").exits(0).says("Examples:").stdout));
        let korean = run(&["--lang", "ko", "help", command], "").exits(0).says("사용법:").stdout;
        let explained = |line: &&str| line.trim_start().starts_with('-') || line.ends_with(':');
        assert!(korean.lines().filter(explained).all(has_hangul), "{korean}");
    }
}

#[test]
fn bad_usage_is_explained_in_either_language() {
    for (line, english) in [
        ("solve --archers 65", "expected a whole number from 1 to 64"),
        ("solve --stop-after nan", "expected a number"),
        ("solve --strategy dfs", "distance-table"),
        ("solve --jsn", "Did you mean --json?"),
        ("solve --archers", "needs a value"),
        ("solve --json --json", "given twice"),
        ("chek", "Did you mean check?"),
        ("check", "give a file"),
        ("gen --suite a -n 3", "cannot be used with"),
        ("completions", "is required"),
    ] {
        run(&words(line), "").refuses(english);
        let korean = run(&words(&format!("{line} --lang=ko")), "").exits(2).stderr;
        assert!(korean.lines().all(has_hangul), "{korean}");
    }
    Home::new().with("my.py", "").run(&["my.py"]).refuses("castle-defense check my.py");
}

#[cfg(target_os = "linux")]
#[test]
fn the_language_follows_the_locale_unless_it_is_given() {
    let is_korean = |arguments: &[&str], variable, locale| {
        let home = Home::new();
        let mut command = home.command(arguments);
        command
            .env_remove("LANGUAGE")
            .env_remove("LC_ALL")
            .env_remove("LC_MESSAGES")
            .env_remove("LANG");
        has_hangul(&Finished::of(command.env(variable, locale).output().unwrap()).exits(2).stderr)
    };
    assert!(
        is_korean(&[], "LANG", "ko_KR.UTF-8") && is_korean(&["solve"], "LC_ALL", "ko_KR.eucKR")
    );
    assert!(
        !is_korean(&[], "LANG", "kok_IN") && !is_korean(&["--lang", "en"], "LANG", "ko_KR.UTF-8")
    );
    assert!(is_korean(&["--lang", "ko"], "LANG", "C"));
}

#[test]
fn json_differs_between_languages_in_its_messages_alone() {
    fn without_messages(value: &mut serde_json::Value) {
        match value {
            serde_json::Value::Object(object) => {
                object.remove("message");
                object.values_mut().for_each(without_messages);
            }
            serde_json::Value::Array(items) => items.iter_mut().for_each(without_messages),
            _ => {}
        }
    }
    for line in ["solve", "replay", "validate", "mistakes instant-kill"] {
        let [english, korean] = ["en", "ko"].map(|language| {
            let mut value =
                run(&words(&format!("{line} --json --lang {language}")), format!("{BOARD}\n"))
                    .json();
            without_messages(&mut value);
            value
        });
        assert_eq!(english, korean);
    }
}

#[test]
fn completions_and_the_manual_cover_every_command() {
    for line in
        ["completions bash", "completions zsh", "completions fish", "completions powershell", "man"]
    {
        let text = run(&words(line), "").exits(0).stdout.replace("\\-", "-");
        assert!(COMMANDS.iter().chain(&["stop-after"]).all(|word| text.contains(word)), "{line}");
    }
}

#[test]
fn every_mistake_is_listed_and_explained() {
    let list = run(&["mistakes"], "").exits(0).stdout;
    for line in run(&["mistakes", "--json"], "").stdout.lines() {
        let entry: serde_json::Value = serde_json::from_str(line).unwrap();
        let id = entry["id"].as_str().unwrap();
        assert!(list.contains(id));
        run(&["mistakes", id], "")
            .exits(0)
            .says("Advice:")
            .says(entry["forms"][0]["input"].as_str().unwrap());
    }
    run(&["mistakes", "placement-skipped"], "")
        .says("never tries the best placement: archers in columns 2, 3, 4");
    run(&["mistakes", "typo"], "").refuses("no mistake named typo");
}
