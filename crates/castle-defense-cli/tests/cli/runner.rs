//! The ways in which other runners go wrong, each tried on real processes.

use rustix::process::Signal;
use serde_json::Value;

use crate::support::*;

/// Checks a shell script in which `answer` is a right solution.
fn script(body: &str) -> Home {
    Home::new().with("my script.sh", format!("solver=$1\nanswer() {{ \"$solver\"; }}\n{body}"))
}

/// The words that check the script.
fn checking(options: &str) -> Vec<&str> {
    let options = options.split_whitespace();
    ["check", "--budget", "0"]
        .into_iter()
        .chain(options)
        .chain(["--", "sh", "my script.sh", BINARY])
        .collect()
}

fn check(home: &Home, options: &str) -> Finished {
    home.run(&checking(options))
}

/// The report on a script, which must have left no process and no file.
fn judged(body: &str, options: &str) -> Value {
    let home = script(body);
    let report = check(&home, &format!("--json {options}")).json();
    home.assert_nothing_is_left();
    report
}

/// Only where it is not confined can a child leave its group.
const BOTH_WAYS: [&str; 2] = ["", "--unconfined"];
const STUBBORN: &str =
    "trap '' TERM INT HUP; sleep 600 & setsid sleep 600 & sleep 600 & while :; do :; done";

#[test]
fn a_program_that_ignores_signals_is_killed_with_its_children() {
    for way in BOTH_WAYS {
        assert_eq!(judged(STUBBORN, &format!("--time-limit 0.2 {way}"))["verdict"], "time-limit");
    }
}

#[test]
fn nothing_survives_ctrl_c_or_termination() {
    // Under `nohup` the command would inherit an ignored SIGHUP. A handled one is not inherited.
    signal_hook::flag::register(Signal::HUP.as_raw(), Default::default()).unwrap();
    for (stop, way) in
        [Signal::INT, Signal::TERM, Signal::HUP].into_iter().zip(BOTH_WAYS.iter().cycle())
    {
        let home = script(STUBBORN);
        let child = home.command(&checking(&format!("--time-limit 600 {way}"))).spawn().unwrap();
        assert!(eventually(|| home.running() >= 3));
        signal(child.id(), stop);
        assert_eq!(Finished::of(child.wait_with_output().unwrap()).exits(130).stdout, "");
        home.assert_nothing_is_left();
    }
}

#[test]
fn a_child_that_holds_the_output_open_delays_nothing_and_is_killed() {
    for way in BOTH_WAYS {
        assert_eq!(judged("sleep 600 & setsid sleep 600 & answer", way)["verdict"], "accepted");
    }
}

#[test]
fn a_flood_on_any_stream_is_an_output_limit_in_bounded_memory() {
    for flood in ["yes", "yes >&2"] {
        let note = r#"echo $(grep VmHWM /proc/$PPID/status | tr -dc 0-9) >> "${0%/*}/peaks""#;
        let home = script(&format!("{note}; {flood}"));
        let report = check(&home, "--json --time-limit 20 --unconfined").json();
        assert_eq!(report["verdict"], "output-limit");
        assert!(report["counterexample"]["actual"].as_str().unwrap().len() < 300);
        // Each run notes our peak so far, in kilobytes, so the last has seen several floods.
        let peaks: Vec<u64> =
            home.read("peaks").lines().map(|peak| peak.parse().unwrap()).collect();
        assert!(peaks.len() > 2 && peaks.iter().all(|&peak| peak < 30_000), "{peaks:?}");
    }
}

#[test]
fn output_past_a_pipes_capacity_blocks_nothing() {
    let report = judged("yes debug | head -n 50000; answer", "");
    assert_eq!(
        (&report["verdict"], ids(&report["warnings"])),
        (&"accepted".into(), vec!["debug-output"])
    );
}

#[test]
fn sleeping_counts_as_time() {
    let report = judged("sleep 1; answer", "--time-limit 0.3");
    assert_eq!(
        (&report["verdict"], ids(&report["diagnosis"]["clues"])),
        (&"time-limit".into(), vec!["waits"])
    );
}

#[test]
fn running_out_of_memory_is_no_crash_even_in_a_child() {
    assert_eq!(
        judged("tail /dev/zero", "--memory-limit 64 --time-limit 20")["verdict"],
        "memory-limit"
    );
    assert_eq!(
        judged("exec tail /dev/zero", "--memory-limit 64 --time-limit 20")["verdict"],
        "memory-limit"
    );
}

#[test]
fn our_own_memory_is_not_charged_to_the_program() {
    let report = judged("echo 0", "--memory-limit 3");
    assert_eq!(report["verdict"], "wrong-answer");
}

#[test]
fn white_space_and_standard_error_are_forgiven_and_no_more() {
    let report = judged(r#"echo noise >&2; printf '%s \r\n\r\n' "$(answer < /dev/stdin)""#, "");
    assert_eq!((&report["verdict"], &report["submittable"]), (&"accepted".into(), &true.into()));
    for wrong in [r#"echo "1 $(answer)""#, r#"echo "$(answer).0""#, "answer; echo 99", ""] {
        assert_eq!(judged(wrong, "")["verdict"], "wrong-answer", "{wrong}");
    }
}

#[test]
fn a_crash_gives_its_signal_or_status_even_after_a_right_answer() {
    check(&script("kill -SEGV $$"), "").exits(1).says("Runtime error").says("killed by SIGSEGV");
    check(&script("answer; echo oops >&2; exit 3"), "")
        .exits(1)
        .says("exited with status 3.\noops");
}

#[test]
fn a_right_answer_that_is_spoiled_afterwards_is_told_how() {
    for (body, warning) in
        [("answer; echo time: 0", "trailing-output"), ("answer; exit 2", "exit-status")]
    {
        assert_eq!(ids(&judged(body, "")["warnings"]), [warning]);
    }
}

#[test]
fn control_characters_are_shown_harmlessly() {
    let home = script(r"printf '\033[2J\a'; printf '\033]0;title\a\377' >&2; exit 1");
    let mut command = home.command(&checking(""));
    // With colour on, nothing downstream strips what slips through.
    let finished =
        Finished::of(command.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR").output().unwrap());
    let shown = finished.says("\\x1b[2J\\x07").says("\\x1b]0;title").stdout;
    assert!(!shown.contains("\x1b[2J") && !shown.contains('\x07'));
}

#[test]
fn a_program_whose_answers_vary_is_told_so_and_not_diagnosed() {
    let report = judged("echo $$", "");
    assert_eq!(
        (ids(&report["warnings"]), ids(&report["diagnosis"]["mistakes"])),
        (vec!["unstable-answers"], vec![])
    );
}

#[test]
fn json_escapes_what_a_terminal_would_act_on() {
    let finished = check(&script(r"printf 'a\302\233b\342\200\256c'"), "--json");
    assert_eq!(finished.json()["counterexample"]["actual"], "a\u{9b}b\u{202e}c");
    finished.says(r"a\u009bb\u202ec");
}

#[test]
fn the_work_of_a_wrappers_child_is_counted() {
    let report = judged("sh -c 'while :; do :; done'; true", "--time-limit 0.3");
    assert_eq!(ids(&report["diagnosis"]["clues"]), ["hangs"]);
    check(&script("exec sleep 9"), "").says("name that with --runtime");
}

#[test]
fn a_killed_check_ends_its_program_and_the_next_clears_its_folder() {
    let home = script("sleep 600 & wait").with("other.sh", "");
    let mut child = home.command(&checking("--time-limit 600")).spawn().unwrap();
    assert!(
        eventually(|| home.running() >= 2 && home.temporary().read_dir().unwrap().count() == 1)
    );
    // Another check leaves the folder of one that is running alone.
    home.run(&words("check -- sh other.sh")).exits(1);
    assert_eq!(home.temporary().read_dir().unwrap().count(), 1);

    child.kill().unwrap();
    child.wait().unwrap();
    assert!(eventually(|| home.running() == 0));
    home.run(&words("check -- sh other.sh")).exits(1);
    home.assert_nothing_is_left();
}

#[test]
fn under_nohup_a_hang_up_is_ignored() {
    let home = script("kill -HUP $PPID; answer");
    let mut command = std::process::Command::new("nohup");
    command.arg(BINARY).args(checking("--unconfined"));
    Finished::of(command.current_dir(home.path("")).output().unwrap()).exits(0);
}
