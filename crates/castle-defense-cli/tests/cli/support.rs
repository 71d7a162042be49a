use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_castle-defense");

/// Its answer is 4, from columns 1, 2 and 3. Most mistakes show on it.
pub const BOARD: &str = "3 4 2\n0 0 0 0\n1 1 0 0\n0 1 1 1\n";

pub struct Finished {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    pub fn of(output: std::process::Output) -> Self {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap_or(-1), stdout, stderr }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        let is_said = self.stdout.contains(words) || unwrapped(&self.stdout).contains(words);
        assert!(is_said, "no {words:?} in:\n{}", self.stdout);
        self
    }

    #[track_caller]
    pub fn notes(self, words: &str) -> Self {
        assert!(self.stderr.contains(words), "no {words:?} in:\n{}", self.stderr);
        self
    }

    /// Exit status 2, with nothing on standard output.
    #[track_caller]
    pub fn refuses(self, words: &str) {
        assert_eq!(self.exits(2).notes(words).stdout, "");
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("{}{}", self.stdout, self.stderr))
    }
}

/// A user's folder to run in, with a temporary folder of its own beside it.
pub struct Home(tempfile::TempDir);

impl Home {
    pub fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        for folder in [home.path(""), home.temporary()] {
            std::fs::create_dir(folder).unwrap();
        }
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("내 풀이 (1)").join(name)
    }

    pub fn temporary(&self) -> PathBuf {
        self.0.path().join("임시 폴더")
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Every file, temporary ones included, with its contents.
    pub fn contents(&self) -> Vec<(PathBuf, Option<Vec<u8>>)> {
        let entries =
            walkdir::WalkDir::new(self.0.path()).sort_by_file_name().into_iter().flatten();
        entries.map(|entry| (entry.path().to_owned(), std::fs::read(entry.path()).ok())).collect()
    }

    /// How many processes are at work in its temporary folder.
    #[cfg(target_os = "linux")]
    pub fn running(&self) -> usize {
        let processes = std::fs::read_dir("/proc").unwrap().flatten();
        let folders = processes.flat_map(|process| process.path().join("cwd").read_link());
        folders.filter(|folder| folder.starts_with(self.temporary())).count()
    }

    #[cfg(target_os = "linux")]
    #[track_caller]
    pub fn assert_nothing_is_left(&self) {
        assert_eq!((self.running(), self.temporary().read_dir().unwrap().count()), (0, 0));
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.args(arguments).current_dir(self.path("")).env("TMPDIR", self.temporary());
        command.env("LANGUAGE", "en").env_remove("CLICOLOR_FORCE").env_remove("RUST_BACKTRACE");
        command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn feed(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Finished {
        let mut child = self.command(arguments).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        // It may refuse before it has read everything.
        std::thread::spawn(move || stdin.write_all(&input));
        Finished::of(child.wait_with_output().unwrap())
    }

    pub fn run(&self, arguments: &[&str]) -> Finished {
        self.feed(arguments, "")
    }
}

pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Finished {
    Home::new().feed(arguments, input)
}

/// The text on one line, with one space between its words.
pub fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

/// A board on which 20 archers cannot be proved best in any reasonable time.
pub fn hard_board() -> String {
    run(&words("gen -n 200 -m 200 -d 30 --density 0.1"), "").stdout
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// Writes past the test harness, which hides what passing tests print.
pub fn announce(line: &str) {
    std::io::stderr().write_all(format!("{line}\n").as_bytes()).unwrap();
}

pub fn has(tool: &str) -> bool {
    let is_installed = which::which(tool).is_ok();
    if !is_installed {
        assert!(std::env::var_os("CASTLE_DEFENSE_TEST_ALL").is_none(), "{tool} is not installed");
        announce(&format!(
            "skipped {}: {tool} is not installed",
            std::thread::current().name().unwrap_or("a test")
        ));
    }
    is_installed
}

pub fn ids(list: &Value) -> Vec<&str> {
    list.as_array()
        .into_iter()
        .flatten()
        .map(|item| item.as_str().or(item["id"].as_str()).unwrap())
        .collect()
}

/// Waits for something that another process will do.
#[track_caller]
pub fn eventually(mut is_done: impl FnMut() -> bool) -> bool {
    (0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        is_done()
    })
}

#[cfg(unix)]
pub fn signal(pid: u32, signal: rustix::process::Signal) {
    rustix::process::kill_process(rustix::process::Pid::from_raw(pid as i32).unwrap(), signal)
        .unwrap();
}
