//! The command in a real pseudo-terminal, read through a terminal emulator.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

use crate::support::*;

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    emulator: Arc<Mutex<vt100::Parser>>,
    modes_before: String,
}

impl Terminal {
    fn start(home: &Home, line: &str, variables: &[(&str, &str)]) -> Self {
        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(BINARY);
        command.args(line.split_whitespace());
        command.cwd(home.path(""));
        command.env_remove("NO_COLOR");
        for (name, value) in
            [("TERM", "xterm-256color"), ("LANGUAGE", "en")].iter().chain(variables)
        {
            command.env(name, value);
        }
        let modes_before = modes(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let emulator = Arc::new(Mutex::new(vt100::Parser::new(24, 80, 0)));
        let (mut output, screen) = (pair.master.try_clone_reader().unwrap(), emulator.clone());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                screen.lock().unwrap().process(&bytes[..count]);
            }
        });
        Self {
            child,
            keys: pair.master.take_writer().unwrap(),
            master: pair.master,
            emulator,
            modes_before,
        }
    }

    fn screen(&self) -> vt100::Screen {
        self.emulator.lock().unwrap().screen().clone()
    }

    #[track_caller]
    fn press(&mut self, keys: &str, then_shows: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
        assert!(
            eventually(|| self.screen().contents().contains(then_shows)),
            "no {then_shows:?} in:\n{}",
            self.screen().contents()
        );
    }

    fn has_colour(&self) -> bool {
        let screen = self.screen();
        (0..24).any(|row| {
            (0..80)
                .any(|column| screen.cell(row, column).unwrap().fgcolor() != vt100::Color::Default)
        })
    }

    #[track_caller]
    fn ends_restored(mut self, status: u32) {
        assert_eq!(self.child.wait().unwrap().exit_code(), status);
        assert!(eventually(|| !self.screen().alternate_screen() && !self.screen().hide_cursor()));
        assert_eq!(modes(&*self.master), self.modes_before);
    }
}

fn modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap().local_flags)
}

#[test]
fn a_typed_board_is_answered_at_its_last_row() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "", &[]);
    terminal.press("", "Type or paste a board");
    terminal.press(BOARD, "0 1 1 1\n4");
    terminal.ends_restored(0);

    let mut terminal = Terminal::start(&home, "solve -p", &[]);
    terminal.press(BOARD, "4 (archers");
    terminal.press("1 3 1\n1 0 1\n", "2 (archers");
    terminal.press("\x04", "");
    terminal.ends_restored(0);
}

#[test]
fn the_keys_step_and_play() {
    let home = Home::new().with("board", BOARD);
    let mut terminal = Terminal::start(&home, "replay board", &[]);
    terminal.press("", "q quit");
    assert!(terminal.screen().alternate_screen() && terminal.has_colour());
    terminal.press("\x1b[C", "share the target");
    terminal.press("\x1b[C\x1b[D", "the leftmost");
    terminal.press(" ", "Turn 2 of 2");
    terminal.press("\x1b[H", "Turn 1 of 2");
    terminal.press("q", "");
    terminal.ends_restored(0);
}

#[test]
fn ctrl_c_and_a_signal_restore_the_terminal_and_no_color_is_honoured() {
    let home = Home::new().with("board", BOARD);
    for is_signal in [false, true] {
        let mut terminal = Terminal::start(&home, "replay board", &[("NO_COLOR", "1")]);
        terminal.press("", "q quit");
        assert!(!terminal.has_colour());
        match is_signal {
            true => signal(terminal.child.process_id().unwrap(), rustix::process::Signal::TERM),
            false => terminal.press("\x03", ""),
        }
        terminal.ends_restored(if is_signal { 130 } else { 0 });
    }
}

#[test]
fn a_board_larger_than_the_screen_opens_on_the_archers_and_scrolls() {
    let home =
        Home::new().with("board", run(&words("gen -n 40 -m 60 -d 3 --density 0.3"), "").stdout);
    let mut terminal = Terminal::start(&home, "replay board --at 50,51,52", &[]);
    terminal.press("", "=A===B===C=");
    terminal.press(&"k".repeat(40), "49  50  51");
    terminal.press(&",".repeat(15), " 1   2   3   4");
    terminal.press("q", "");
    terminal.ends_restored(0);
}

#[test]
fn check_shows_a_progress_bar() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &format!("check --budget 600 -- {BINARY}"), &[]);
    terminal.press("", "random boards [");
    terminal.press("\x03", "Interrupted");
    terminal.ends_restored(130);
}

#[cfg(target_os = "linux")]
#[test]
fn a_replay_and_a_watch_end_when_their_terminal_closes() {
    ends_with_its_terminal("replay board.txt", b"Turn");
    ends_with_its_terminal("check --watch a.rs", b"Watching");
}

#[cfg(target_os = "linux")]
fn ends_with_its_terminal(line: &str, shown: &[u8]) {
    let home = Home::new().with("board.txt", BOARD).with("a.rs", "fn");
    let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new("sh");
    // With the hang-up ignored, only the terminal itself can tell it.
    command.args(["-c", &format!("trap '' HUP; exec '{BINARY}' {line} --lang en")]);
    command.cwd(home.path(""));
    command.env("TERM", "xterm");
    let mut child = pair.slave.spawn_command(command).unwrap();
    let (mut output, mut seen) = (pair.master.try_clone_reader().unwrap(), Vec::new());
    while !seen.ends_with(shown) {
        output.by_ref().take(1).read_to_end(&mut seen).unwrap();
    }
    drop(output);
    drop(pair);
    let has_ended = eventually(|| child.try_wait().unwrap().is_some());
    if !has_ended {
        signal(child.process_id().unwrap(), rustix::process::Signal::KILL);
    }
    assert!(has_ended);
}

#[test]
fn a_watched_file_is_checked_at_each_save_and_the_last_screen_says_what_to_do() {
    use crate::programs::{PYTHON, edited};

    if !has("python3") {
        return;
    }
    let home = Home::new().with("a.py", edited(PYTHON, &[("<= d", "< d")]));
    let mut terminal = Terminal::start(&home, "check --watch a.py --budget 0", &[]);
    terminal.press("", "Watching a.py");
    let screen = terminal.screen().contents();
    assert!(screen.contains("a.py: Wrong answer") && screen.contains("Next: "), "{screen}");
    assert!(!screen.contains("Usual cause"));
    terminal.press("h", "Usual cause");

    // As an editor does that saves by renaming.
    std::fs::write(home.path("new"), PYTHON).unwrap();
    std::fs::rename(home.path("new"), home.path("a.py")).unwrap();
    terminal.press("", "a.py: Accepted");
    terminal.press("", "The board that failed last time now passes.");
    terminal.press("", "Watching a.py");
    terminal.press("\x03", "Interrupted");
    terminal.ends_restored(130);
}
