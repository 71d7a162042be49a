//! A runtime that is kept alive must be a fresh process to the program.
//!
//! The engine falls back to cold runs whenever a warm one misleads, so a right verdict proves
//! little. These programs log their process ids, and the tests count them. Only an unconfined
//! program can keep such a log.

use std::collections::HashSet;

use crate::programs::*;
use crate::support::*;

/// Checks a right program in which LOG stands for the path of a file to add a process id to.
#[track_caller]
fn assert_stays_warm(name: &str, source: &str, options: &str) {
    // Node's hook leaves a `.json` file alone, since modules are loaded from those.
    let home = Home::new().with("ids.json", "");
    // In pieces, or it would be taken for one of the learner's paths, and redirected.
    let path = format!("{:?}", home.path("ids.json")).replace('/', "\" + \"/\" + \"");
    let home = home.with(name, source.replace("LOG", &path));
    let line = format!("check {name} --json --budget 0 --threads 1 --unconfined{options}");
    let report = home.run(&words(&line)).exits(0).json();
    let log = home.read("ids.json");
    let (runs, processes) = (log.lines().count(), log.lines().collect::<HashSet<_>>().len());
    assert!(runs > 100 && processes < 16, "{runs} runs in {processes} processes: {report}");
}

#[test]
fn python_gets_fresh_state_its_descriptors_and_exit() {
    let log = "import io, os\nwith io.FileIO(LOG, 'a') as log: log.write(b'%d\\n' % os.getpid())\nimport builtins, sys";
    let spoil = "assert not hasattr(builtins, 'spoiled') and sys.getrecursionlimit() < 9999\nbuiltins.spoiled = sys.setrecursionlimit(9999)\n\
        def typed(cell: int): pass\nassert typed.__annotations__['cell'] is int\nbest = 0";
    let exits = [
        ("sys.stdin.read()", "open(0).read()"),
        ("print(best)", "os.write(1, b'%d' % best)\nexit()\nprint(0)"),
    ];
    let threads = [
        ("sys.stdin.read()", "open('in.txt').read()"),
        ("print(best)", "import threading\nthreading.Timer(0.001, print, [best]).start()"),
    ];
    let detaches = [
        ("sys.stdin.read()", "io.TextIOWrapper(sys.stdin.detach()).read()"),
        ("print(best)", "sys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint(best)"),
    ];
    for (tool, options, edits) in [
        ("python3", "", exits),
        ("python3", "", threads),
        ("python3", "", detaches),
        ("pypy3", " --runtime pypy", exits),
    ] {
        if has(tool) {
            let source =
                edited(&edited(PYTHON, &[("import sys", log), ("best = 0", spoil)]), &edits);
            assert_stays_warm("a.py", &source, options);
        }
    }
}

#[test]
fn java_gets_fresh_statics_its_descriptors_and_exit() {
    let log = "try (RandomAccessFile log = new RandomAccessFile(LOG, \"rw\")) { log.seek(log.length()); log.writeBytes(java.lang.management.ManagementFactory.getRuntimeMXBean().getName() + \"\\n\"); } Scanner in";
    let exits = [
        ("(System.in)", "(new FileInputStream(FileDescriptor.in))"),
        (
            "System.out.println(best);",
            "try { System.out.println(best); System.exit(0); } finally { System.out.println(0L); }",
        ),
    ];
    let threads = [
        ("best = Math.max", "in.close(); best = Math.max"),
        (
            "System.out.println(best);",
            "new Thread(() -> { System.out.println(best); System.out.close(); }).start();",
        ),
    ];
    for edits in [exits, threads].iter().filter(|_| has("javac")) {
        assert_stays_warm("Main.java", &edited(&edited(JAVA, &[("Scanner in", log)]), edits), "");
    }
}

#[cfg(unix)]
#[test]
fn the_javac_command_builds_only_if_the_warm_compiler_dies() {
    use std::os::unix::fs::PermissionsExt;

    for dies in [false, true].into_iter().filter(|_| has("javac")) {
        let home = Home::new().with("Main.java", JAVA).with("bin/log", "");
        // They would be taken for shims, and passed by, if they said where the real ones are.
        let log = r#"echo "$@" >>"${0%/*}/log"; case "$*" in *showSettings*) exit ;; esac"#;
        let death = if dies { r#"case "$*" in *WarmCompiler*) exit 1 ;; esac"# } else { "" };
        for (tool, line) in [("javac", log), ("java", death)] {
            let (script, real) = (home.path("bin").join(tool), which::which(tool).unwrap());
            std::fs::write(&script, format!("#!/bin/sh\n{line}\nexec {real:?} \"$@\"")).unwrap();
            std::fs::set_permissions(script, PermissionsExt::from_mode(0o755)).unwrap();
        }
        let path = format!("{}:{}", home.path("bin").display(), std::env::var("PATH").unwrap());
        let mut command = home.command(&words("check Main.java --budget 0 --unconfined"));
        let output = command.env("PATH", path).env("XDG_CACHE_HOME", home.path("cache")).output();
        Finished::of(output.unwrap()).exits(0);
        assert_eq!(home.read("bin/log").contains("Main.java"), dies);
    }
}

#[test]
fn node_gets_fresh_globals_its_streams_and_exit() {
    let log = "const fs = require('fs'); if (globalThis.spoiled) throw 1; spoiled = true;\nfs.appendFileSync(LOG, process.pid + '\\n');";
    let source = edited(JAVASCRIPT, &[("const fs = require('fs');", log)]);
    let exits = edited(
        &source,
        &[
            ("'/dev/stdin'", "0"),
            (
                "console.log(best);",
                "fs.writeFileSync('/dev/stdout', `${best}`); process.exit(); console.log(0);",
            ),
        ],
    );
    let events = edited(
        &source,
        &[
            (
                "const [n,",
                "let text = ''; require('readline').createInterface({ input: process.stdin }).on('line', (line) => { text += line + ' '; }).on('close', () => { const [n,",
            ),
            ("fs.readFileSync('/dev/stdin', 'utf8')", "text"),
            ("console.log(best);", "console.log(best); });"),
        ],
    );
    for source in [exits, events].iter().filter(|_| has("node")) {
        assert_stays_warm("a.js", source, "");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_runtimes_stay_warm_when_they_are_confined_too() {
    // In a warm run, and only there, each leaves a mark in its folder and waits.
    let python =
        "import os, sys, time\nif sys._getframe().f_back: os.mkdir('mark'); time.sleep(60)";
    let node = "if (!process.execArgv.includes('--require')) { require('fs').mkdirSync('mark'); for (;;); }";
    let java = r#"public class Main { public static void main(String[] a) throws Exception {
        if (new Error().getStackTrace().length > 1) {
            java.nio.file.Files.createDirectory(java.nio.file.FileSystems.getDefault().getPath("mark"));
            Thread.sleep(60000);
        } } }"#;
    for (tool, name, text) in
        [("python3", "a.py", python), ("node", "a.js", node), ("javac", "Main.java", java)]
    {
        if has(tool) {
            let home = Home::new().with(name, text);
            let mut child = home.command(&["check", name]).spawn().unwrap();
            let files = || walkdir::WalkDir::new(home.temporary()).into_iter().flatten();
            let is_marked = eventually(|| files().any(|file| file.file_name() == "mark"));
            signal(child.id(), rustix::process::Signal::INT);
            child.wait().unwrap();
            assert!(is_marked, "{name}");
        }
    }
}

#[test]
fn the_limits_hold_in_a_warm_runtime() {
    for (fault, verdict) in [
        ("while True: pass", "time-limit"),
        ("while True: print('x' * 9999)", "output-limit"),
        ("hog = [b'x' * 9999999 + bytes(i) for i in range(99)]", "memory-limit"),
    ] {
        if has("python3") {
            // The boards that find out how it reads are 5×5, and run cold.
            let source =
                edited(PYTHON, &[("best = 0", &format!("best = 0\nif n == 3:\n    {fault}"))]);
            let limit = if verdict == "time-limit" { "1" } else { "20" };
            let line = format!("check a.py --json --memory-limit 100 --time-limit {limit}");
            assert_eq!(
                Home::new().with("a.py", source).run(&words(&line)).json()["verdict"],
                verdict
            );
        }
    }
}
