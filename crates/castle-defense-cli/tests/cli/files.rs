//! Nothing of the user's is lost, and nothing hangs on a file.

use std::fs::{self, File};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::support::*;

#[test]
fn an_input_is_not_overwritten_under_any_name() {
    let home = Home::new().with("b.txt", BOARD).with("w.cpp", "theirs");
    fs::hard_link(home.path("w.cpp"), home.path("hard")).unwrap();
    symlink("w.cpp", home.path("soft")).unwrap();
    let before = home.contents();
    let mut replay = home.command(&words("replay --html b.txt --force"));
    Finished::of(replay.stdin(File::open(home.path("b.txt")).unwrap()).output().unwrap())
        .refuses("one of the inputs");
    for link in ["hard", "soft"] {
        home.run(&["check", "w.cpp", "--save", link, "--force"]).refuses("one of the inputs");
    }
    assert_eq!(home.contents(), before);
}

#[test]
fn two_outputs_are_not_one_file() {
    let home = Home::new().with("w.cpp", "").with("a/old", "theirs");
    fs::hard_link(home.path("a/old"), home.path("hard")).unwrap();
    symlink("new", home.path("soft")).unwrap();
    for [save, html] in [["o", "./o"], ["o", "a/../o"], ["a/old", "hard"], ["new", "soft"]] {
        home.run(&["check", "w.cpp", "--save", save, "--html", html, "--force"])
            .refuses("both name");
    }
}

#[test]
fn a_target_that_cannot_be_written_is_refused_before_the_work() {
    let home = Home::new().with("a/keep", "");
    let unwritable = cfg!(target_os = "linux").then_some("/proc/new");
    for target in ["a", "gone/new", "a/keep/new"].into_iter().chain(unwritable) {
        home.run(&["check", "--html", target, "--force", "--", "no-such-command"])
            .refuses("cannot write");
    }
}

#[test]
fn a_write_that_fails_leaves_the_old_file() {
    let home = Home::new().with("b.txt", BOARD).with("old.html", "theirs");
    let before = home.contents();
    let script = format!(
        "trap '' XFSZ; ulimit -f 1; exec '{BINARY}' replay b.txt --html old.html --force --lang en"
    );
    let output = Command::new("sh").args(["-c", &script]).current_dir(home.path("")).output();
    Finished::of(output.unwrap()).refuses("cannot write to old.html");
    assert_eq!(home.contents(), before);
}

#[test]
fn a_file_is_replaced_through_its_link_and_keeps_its_permissions() {
    let home = Home::new().with("b.txt", BOARD).with("old.html", "");
    fs::set_permissions(home.path("old.html"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("old.html", home.path("link")).unwrap();
    home.run(&words("replay b.txt --html link --force")).exits(0);
    assert!(home.path("link").is_symlink() && home.read("old.html").contains("<html"));
    assert_eq!(home.path("old.html").metadata().unwrap().permissions().mode() & 0o777, 0o640);
    home.run(&words("replay b.txt --html /dev/stdout --force")).exits(0).says("<html");
}

#[test]
fn a_pipe_that_nobody_writes_to_is_not_waited_for() {
    let home = Home::new();
    assert!(Command::new("mkfifo").arg(home.path("a.py")).status().unwrap().success());
    home.run(&["check", "a.py"]).refuses("a pipe that nothing writes to");
    home.run(&words("solve a.py --stop-after 0")).exits(3).notes("waiting for more input");

    let mut child = home.command(&words("solve --stop-after 0")).spawn().unwrap();
    let _held_open = child.stdin.take();
    Finished::of(child.wait_with_output().unwrap()).exits(3).notes("waiting for more input");
}
