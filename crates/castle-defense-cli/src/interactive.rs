//! A replay that is stepped through with the keys.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use crate::error::Result;
use crate::interrupt;
use crate::keys::Keys;
use castle_defense_tutor::render::frames::{self, CELL_WIDTH, MARGIN};
use castle_defense_tutor::render::scene::{self, Scene};
use castle_defense_tutor::render::text::{DIM, paint};
use castle_defense_tutor::replay::Replay;
use castle_defense_tutor::safe::Safe;
use castle_defense_tutor::say;
use castle_defense_tutor::words::Words;

const TURN_TIME: Duration = Duration::from_millis(900);

/// The terminal, taken over. It is given back on drop, and before a panic's message.
pub struct Screen(#[expect(dead_code, reason = "held for its drop")] interrupt::Deferred);

impl Screen {
    /// `None` if there is no terminal that can do it.
    pub fn open() -> Option<Self> {
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        if !io::stdout().is_terminal() || is_dumb {
            return None;
        }
        let deferred = interrupt::defer();
        terminal::enable_raw_mode().ok()?;
        let screen = Self(deferred);
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )
        .ok()?;
        Some(screen)
    }

    /// Shows a game of at least one turn until the user leaves.
    pub fn show(self, words: &Words, replay: &Replay) -> Result<()> {
        let (scenes, archers) = (Scene::of(words, replay), replay.placement.columns());
        let middle = (archers[0] + archers[archers.len() - 1]) / 2;
        let mut view = View {
            summary: scene::summary(words, replay).into(),
            legend: frames::legend(&scenes),
            scenes,
            turn: 0,
            next_turn: None,
            top: None,
            middle,
        };
        let keys = Keys::listen();
        let mut is_stale = true;
        loop {
            if std::mem::take(&mut is_stale) {
                view.draw()?;
            }
            if let Some(event) = keys.poll()? {
                is_stale = true;
                match event {
                    Event::Key(key) if key.kind != KeyEventKind::Release => match key.code {
                        KeyCode::Char('c' | 'd')
                            if key.modifiers.contains(KeyModifiers::CONTROL) =>
                        {
                            return Ok(());
                        }
                        // `ㅂ` is the same key with Korean input on.
                        KeyCode::Char('q' | 'Q' | 'ㅂ') | KeyCode::Esc => return Ok(()),
                        code => view.press(code),
                    },
                    _ => {}
                }
            } else if view.next_turn.is_some_and(|due| Instant::now() >= due) {
                is_stale = true;
                view.go_to(view.turn + 1, true);
            }
        }
    }
}

fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(
            io::stdout(),
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

struct View<'a> {
    summary: String,
    legend: String,
    scenes: Vec<Scene<'a>>,
    turn: usize,
    /// Set while playing.
    next_turn: Option<Instant>,
    /// The first line shown, once the user has scrolled. Until then the wall is kept in sight.
    top: Option<usize>,
    /// The column that a board too wide for the screen is centred on.
    middle: usize,
}

impl View<'_> {
    fn go_to(&mut self, turn: usize, plays: bool) {
        self.turn = turn.min(self.scenes.len() - 1);
        self.next_turn =
            (plays && self.turn + 1 < self.scenes.len()).then(|| Instant::now() + TURN_TIME);
    }

    fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::Right | KeyCode::Enter | KeyCode::Char('l' | 'n') => {
                self.go_to(self.turn + 1, false)
            }
            KeyCode::Left | KeyCode::Backspace | KeyCode::Char('h' | 'p') => {
                self.go_to(self.turn.saturating_sub(1), false)
            }
            KeyCode::Home | KeyCode::Char('g') => self.go_to(0, false),
            KeyCode::End | KeyCode::Char('G') => self.go_to(usize::MAX, false),
            KeyCode::Char(' ') if self.turn + 1 == self.scenes.len() => self.go_to(0, true),
            KeyCode::Char(' ') => self.go_to(self.turn, self.next_turn.is_none()),
            KeyCode::Up | KeyCode::Char('k') => self.top = Some(self.top().saturating_sub(1)),
            KeyCode::Down | KeyCode::Char('j') => self.top = Some(self.top() + 1),
            KeyCode::Char(',') => self.middle = self.middle.saturating_sub(4),
            KeyCode::Char('.') => self.middle += 4,
            _ => {}
        }
    }

    /// Columns, and lines left for the frame between two lines above and two below.
    fn room() -> (usize, usize) {
        let (width, height) =
            terminal::size().ok().filter(|size| size.0 > 0 && size.1 > 0).unwrap_or((80, 24));
        (width.into(), usize::from(height).saturating_sub(4).max(1))
    }

    fn top(&self) -> usize {
        let (scene, height) = (&self.scenes[self.turn], Self::room().1);
        let (grid, story) = (scene.board.rows() + 2, scene.story().len());
        self.top
            .unwrap_or((grid + story.min(height / 2)).saturating_sub(height))
            .min((grid + story).saturating_sub(height))
    }

    fn draw(&mut self) -> io::Result<()> {
        let (scene, (width, height)) = (&self.scenes[self.turn], Self::room());
        let shown = (width.saturating_sub(MARGIN) / CELL_WIDTH).clamp(1, scene.columns());
        let first = self.middle.saturating_sub(shown / 2).min(scene.columns() - shown);
        self.middle = first + shown / 2;
        let frame = frames::frame(scene, first..first + shown);

        let mut keys = if self.next_turn.is_some() {
            say!(scene.words, "keys-playing")
        } else {
            say!(scene.words, "keys")
        };
        if frame.len() > height || shown < scene.columns() {
            keys = Safe::join([keys, say!(scene.words, "keys-scroll")], "  ");
        }
        let above = [self.summary.clone(), frames::title(&self.scenes, self.turn)];
        let body =
            frame.into_iter().skip(self.top()).chain(std::iter::repeat(String::new())).take(height);
        let lines = above.into_iter().chain(body).chain([self.legend.clone(), paint(DIM, keys)]);

        let has_colour =
            anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        let mut out = Vec::new();
        for (line, row) in lines.zip(0..) {
            queue!(out, cursor::MoveTo(0, row), Clear(ClearType::UntilNewLine))?;
            if has_colour {
                write!(out, "{line}")
            } else {
                write!(out, "{}", anstream::adapter::strip_str(&line))
            }?;
        }
        io::stdout().write_all(&out)?;
        io::stdout().flush()
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize};

    use super::Screen;

    /// No input makes the command panic, so this test runs itself again in a pseudo-terminal.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        const INSIDE: &str = "CASTLE_DEFENSE_TEST_PANIC";
        if std::env::var_os(INSIDE).is_some() {
            let _screen = Screen::open().unwrap();
            panic!("the last words");
        }

        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = || pair.master.get_termios().unwrap().local_flags;
        let modes_before = modes();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--no-capture", "a_panic_restores_the_terminal"]);
        for (name, value) in [(INSIDE, "1"), ("TERM", "xterm"), ("RUST_BACKTRACE", "0")] {
            command.env(name, value);
        }
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = Vec::new();
        pair.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());

        let mut emulator = vt100::Parser::new(60, 100, 0);
        emulator.process(&output);
        let screen = emulator.screen();
        // Anything printed on the alternate screen is gone by now.
        assert!(screen.contents().contains("the last words"), "{}", screen.contents());
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(modes(), modes_before);
    }
}
