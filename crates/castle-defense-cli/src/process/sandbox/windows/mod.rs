//! An AppContainer, which has no network, and no files but Windows's own and those that name one of
//! its capabilities. Each sandbox makes up a capability of its own, and gives its files to that.
//!
//! The standard library cannot start a process in a container, so we start ourselves as a launcher.

mod container;

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::Mutex;
use std::{env, io};

use super::Rights;

/// Every container may read Windows and Program Files already.
pub const SYSTEM_FILES: &[&str] = &[];

/// Set only for the launcher. It holds the sandbox's own capability.
const REQUEST: &str = "CASTLE_DEFENSE_CAPABILITY";
/// The capability to read toolchains. To give a whole toolchain to it takes seconds, so that stays.
const TOOLS: &str = "S-1-15-3-1024-17135-1-1-1-1-1-1-1";

pub struct Walls {
    ourselves: PathBuf,
    capability: String,
    /// What is to be taken back from it.
    lent: Vec<PathBuf>,
}

impl Walls {
    pub fn new(rights: &Rights) -> io::Result<Self> {
        let parts = (0..7).map(|part| format!("-{}", RandomState::new().hash_one(part) as u32));
        let capability = format!("S-1-15-3-1024-17135{}", parts.collect::<String>());
        let walls = Self { ourselves: env::current_exe()?, capability, lent: rights.own.clone() };
        for tool in &rights.tools {
            // This fails in Program Files, where it is not needed.
            if !icacls(tool, &[])?.is_some_and(|listing| listing.contains(TOOLS)) {
                let _ = grant(tool, TOOLS, "RX");
            }
        }
        // A command's own executable may be in Program Files too.
        rights.own.iter().for_each(|path| drop(grant(path, &walls.capability, "RX")));
        let mut written = rights.streams.iter().chain([&rights.folder]);
        written.try_for_each(|path| grant(path, &walls.capability, "M"))?;
        Ok(walls)
    }

    pub fn command(&self, executable: &Path) -> Command {
        let mut command = Command::new(&self.ourselves);
        command.arg(executable).env_clear().env(REQUEST, &self.capability);
        command
    }

    pub fn spawn(&self, mut command: Command) -> io::Result<Child> {
        command.spawn()
    }
}

impl Drop for Walls {
    fn drop(&mut self) {
        for path in &self.lent {
            let _ = icacls(path, &["/remove", &format!("*{}", self.capability)]);
        }
    }
}

/// If we were started as the launcher, runs the program and ends as it does.
pub fn launch_if_asked() {
    if let Ok(capability) = env::var(REQUEST) {
        let status = container::run_rest_of_command_line([TOOLS, &capability]);
        std::process::exit(status.unwrap_or_else(|error| {
            eprintln!("AppContainer: {error}");
            1
        }));
    }
}

fn grant(path: &Path, capability: &str, what: &str) -> io::Result<()> {
    let inheritance = if path.is_dir() { "(OI)(CI)" } else { "" };
    let said = icacls(path, &["/grant", &format!("*{capability}:{inheritance}{what}")])?;
    said.map(drop).ok_or_else(|| io::Error::other(format!("icacls: {}", path.display())))
}

/// What it printed; `None` if it refused.
fn icacls(path: &Path, arguments: &[&str]) -> io::Result<Option<String>> {
    // It reads a file's list and writes it back, so two at once would lose an entry.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    let windows = env::var_os("SystemRoot").ok_or(io::ErrorKind::NotFound)?;
    let tool = Path::new(&windows).join(r"System32\icacls.exe");
    let output = Command::new(tool).arg(path).args(arguments).output()?;
    Ok(output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned()))
}
