//! A Seatbelt profile, through `sandbox-exec`. Any other Unix lacks that, and so has no walls.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use super::Rights;

pub const SYSTEM_FILES: &[&str] = &[
    "/usr",
    "/bin",
    "/sbin",
    "/opt",
    "/nix/store",
    "/System/Library",
    "/System/Volumes/Preboot/Cryptexes",
    "/Library/Apple",
    "/Library/Developer",
    "/Library/Frameworks",
    "/Library/Java",
    "/Applications/Xcode.app",
    "/private/etc",
    "/private/var/db/dyld",
    "/private/var/db/timezone",
    "/private/var/select",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
];

/// The network is denied with all else. The one service that is allowed looks up the user's name.
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-exec process-fork sysctl-read file-read-metadata file-map-executable)
(deny sysctl-read (sysctl-name-prefix "kern.procargs"))
(allow signal (target same-sandbox))
(allow process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/"))
(allow file-read* file-write-data (literal "/dev/null") (regex "^/dev/fd/[012]$"))
"#;

/// Of two rules that match, the later counts.
const NO_LINKS: &str = "(deny file-write-create (vnode-type SYMLINK))\n";

pub struct Walls {
    arguments: Vec<OsString>,
}

impl Walls {
    pub fn new(rights: &Rights) -> io::Result<Self> {
        let readable = rights.tools.iter().chain(&rights.own).map(|path| ("file-read*", path));
        let streams = rights.streams.iter().map(|path| ("file-read* file-write-data", path));
        let grants = readable.chain(streams).chain([("file-read* file-write*", &rights.folder)]);
        // A profile knows only real paths: `/tmp` is `/private/tmp`.
        let real = |(what, path): (_, &PathBuf)| Some((what, path.canonicalize().ok()?));
        let (mut profile, mut arguments) = (PROFILE.to_owned(), Vec::new());
        for (number, (what, path)) in grants.filter_map(real).enumerate() {
            // As a parameter, a path needs no quoting.
            profile += &format!("(allow {what} (subpath (param \"P{number}\")))\n");
            let mut parameter = OsString::from(format!("-DP{number}="));
            parameter.push(path);
            arguments.push(parameter);
        }
        arguments.extend(["-p".into(), (profile + NO_LINKS).into(), "--".into()]);
        Ok(Self { arguments })
    }

    pub fn command(&self, executable: &Path) -> Command {
        let mut command = Command::new("/usr/bin/sandbox-exec");
        command.args(&self.arguments).arg(executable).env_clear().env("LANG", "en_US.UTF-8");
        command
    }

    pub fn spawn(&self, mut command: Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn group(&self) -> Option<u32> {
        None
    }
}
