//! Tools and settings that are not the judge's. `.ci/versions` runs these with other toolchains too.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::{Value, json};

use crate::programs::*;
use crate::support::*;

fn check(home: &Home, line: &str, set_up: impl FnOnce(&mut Command) -> &mut Command) -> Finished {
    Finished::of(
        set_up(&mut home.command(&words(&format!("check {line} --budget 0")))).output().unwrap(),
    )
}

fn report(name: &str, source: &str) -> Value {
    check(&Home::new().with(name, source), &format!("{name} --json"), |it| it).json()
}

#[track_caller]
fn assert_right(report: &Value, warnings: &[&str], is_submittable: bool) {
    assert_eq!(report["verdict"], "accepted", "{report}");
    assert_eq!(
        (&ids(&report["warnings"])[..], &report["submittable"]),
        (warnings, &json!(is_submittable))
    );
}

/// Puts a script first on the path, and gives that path.
fn with_tool(home: Home, name: &str, script: &str) -> (Home, String) {
    let home = home.with(&format!("tools/bin/{name}"), format!("#!/bin/sh\n{script}\n"));
    let folder = home.path("tools/bin");
    std::fs::set_permissions(folder.join(name), PermissionsExt::from_mode(0o755)).unwrap();
    (home, format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()))
}

#[test]
fn a_newer_language_is_judged_and_named() {
    if has("node") {
        let edits = [
            ("board.map(() => 0)", "structuredClone(board).fill(0).toReversed()"),
            ("died.filter(Boolean).length", "(Object.groupBy(died, Boolean).true ?? []).length"),
        ];
        assert_right(&report("a.js", &edited(JAVASCRIPT, &edits)), &["newer-javascript"; 3], false);
    }
    if has("javac") {
        let edits = [
            ("public class Main {", ""),
            ("public static void main(String[] args)", "void main()"),
            ("System.out.println(best);\n    }", "IO.println(best);"),
        ];
        assert_right(&report("Main.java", &edited(JAVA, &edits)), &["newer-java"], false);
    }
    let right = include_str!("../../../castle-defense/examples/submission.rs");
    let chained = format!("{right}fn f(a: Option<u8>) {{ if let Some(a) = a && a > 0 {{}} }}");
    assert_right(&report("a.rs", &chained), &["needs-rust-2024"], true);
}

#[test]
fn what_the_judges_gcc_only_warns_of_is_accepted() {
    if has("g++") {
        let loose = "int zero(int *cells); int check() { return zero(board) + below(); } int below() { return 0; } int zero(int *cells) { return 0; }";
        assert_right(&report("a.c", &format!("{C}{loose}")), &[], true);
        let narrow = "int f(std::size_t i) { struct P { int a, b; }; std::vector<P> v; v.push_back({i, i}); return std::__gcd(4, 6) + std::mt19937()(); }";
        assert_right(
            &report("a.cpp", &format!("#include <bits/stdc++.h>\n{C}{narrow}")),
            &[],
            true,
        );
    }
}

#[test]
fn an_exception_is_a_crash_and_not_undefined_behaviour() {
    if has("g++") {
        let report = report(
            "a.cpp",
            "#include <vector>\nint main() {\n    return std::vector<int>().at(3);\n}\n",
        );
        assert_eq!(
            (&report["verdict"], ids(&report["warnings"])),
            (&json!("runtime-error"), vec![])
        );
    }
}

#[test]
fn the_users_variables_change_no_verdict_even_unconfined() {
    if has("node") {
        let home = Home::new().with("a.js", JAVASCRIPT);
        check(&home, "a.js --unconfined", |it| it.env("FORCE_COLOR", "1")).exits(0);
    }
    if has("gcc") {
        let script = format!(
            "[ \"$LC_MESSAGES$LANGUAGE$LC_ALL\" = C ] && exec {:?} \"$@\"",
            which::which("gcc").unwrap()
        );
        let (home, path) = with_tool(Home::new().with("a.c", C), "gcc", &script);
        let korean = ["LANG", "LANGUAGE", "LC_ALL"].map(|name| (name, "ko_KR.UTF-8"));
        check(&home, "a.c --unconfined", |it| it.env("PATH", path).envs(korean)).exits(0);
    }
}

#[test]
fn endless_recursion_has_its_line_under_a_small_stack() {
    if has("node") {
        let home = Home::new().with("a.js", "\nconst f = () => 1 + f();\nf();\n");
        let mut shell = Command::new("sh");
        let shell = shell.args(["-c", "ulimit -s 8000 && exec \"$0\" check a.js --json", BINARY]);
        let report = Finished::of(shell.current_dir(home.path("")).output().unwrap()).json();
        assert_eq!(report["locations"][0]["line"], 2, "{report}");
    }
}

#[test]
fn a_stub_of_javac_counts_as_none() {
    let script = "echo 'Unable to locate a Java Runtime.' >&2; exit 1";
    let (home, path) = with_tool(Home::new().with("Main.java", JAVA), "javac", script);
    check(&home, "Main.java", |it| it.env("PATH", path)).refuses("Install JDK");
}

#[test]
#[ignore = "takes minutes; .ci/run --full includes it"]
fn a_sanitizer_that_dies_at_random_does_not_stop_a_fix() {
    if !has("gcc") {
        return;
    }
    let dying = "#include <time.h>\n__attribute__((constructor)) static void die(void) {\n\
        struct timespec now; clock_gettime(CLOCK_MONOTONIC, &now);\n\
        if (now.tv_nsec / 1000 % 4 == 0) __builtin_trap(); }\n";
    let home = Home::new().with("tools/include/dying.h", dying);
    let script = format!(
        "case \"$*\" in *-fsanitize*) set -- -include {:?} \"$@\";; esac; exec {:?} \"$@\"",
        home.path("tools/include/dying.h"),
        which::which("gcc").unwrap()
    );
    // Only the sanitizers show this fault, so every candidate runs under them.
    let source = edited(
        C,
        &[("int team[3];", "int team[3], seen[2]; seen[n - 1] = 0; best = seen[n - 1];")],
    );
    let source = edited(&source, &[("kills > best", "kills < best")]);
    let (home, path) = with_tool(home.with("a.c", source), "gcc", &script);
    let report =
        check(&home, "a.c --fix=300 --json --unconfined", |it| it.env("PATH", path)).json();
    assert_eq!(report["fix_search"]["result"], "found", "{report}");
}

#[test]
fn a_header_that_is_cut_short_in_the_cache_is_made_again() {
    if has("g++") {
        let home = Home::new().with("a.cpp", format!("#include <iostream>\n{C}"));
        let run = || {
            check(&home, "a.cpp --json", |it| it.env("XDG_CACHE_HOME", home.path("cache"))).json()
        };
        run();
        for entry in walkdir::WalkDir::new(home.path("cache")).into_iter().flatten() {
            if entry.path().extension().is_some_and(|it| it == "gch") {
                std::fs::File::options()
                    .write(true)
                    .open(entry.path())
                    .unwrap()
                    .set_len(1 << 20)
                    .unwrap();
            }
        }
        assert_right(&run(), &[], true);
    }
}

#[test]
fn a_limit_on_a_files_size_gives_a_message_and_leaves_nothing() {
    let home = Home::new().with("board.txt", BOARD);
    let before = home.contents();
    let mut shell = Command::new("sh");
    let shell = shell.args([
        "-c",
        "ulimit -f 1 && exec \"$0\" replay board.txt --html a.html --lang en",
        BINARY,
    ]);
    Finished::of(shell.current_dir(home.path("")).output().unwrap())
        .exits(2)
        .notes("cannot write to a.html");
    assert_eq!(home.contents(), before);
}
