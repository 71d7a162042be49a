//! Whether programs are confined, and what each may touch.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use castle_defense_tutor::run::{Limits, Output};

use super::launch::Launch;
use super::scratch::Scratch;
use crate::error::{Error, NoConfinement, Result};
use crate::process::Job;
use crate::process::sandbox::{Rights, SYSTEM_FILES, Sandbox};

/// The default is none.
#[derive(Clone, Default)]
pub struct Confinement {
    /// If it is in force: the folders that stay shut even if they lie among the system's files, as
    /// a class in `/usr/src/app` does.
    private: Option<Vec<PathBuf>>,
}

impl Confinement {
    /// It is trusted on no system until a write outside has been seen to fail. `given` are the files
    /// and folders that are checked.
    pub fn tried(given: &[PathBuf]) -> Result<std::result::Result<Self, NoConfinement>> {
        let given = given.iter().flat_map(fs::canonicalize);
        let folders = given
            .filter_map(|it| if it.is_dir() { Some(it) } else { it.parent().map(Path::to_owned) });
        let others = env::home_dir().into_iter().chain([env::temp_dir()]);
        let mut private: Vec<PathBuf> = folders.chain(others.flat_map(fs::canonicalize)).collect();
        private.dedup();
        let confinement = Self { private: Some(private) };

        let scratch = Scratch::new()?;
        let [inside, outside] = [scratch.folder()?, scratch.folder()?];
        let written = |folder: &Path| folder.join("written");
        let said = confinement.try_to_write(inside.path(), &written(outside.path()));
        Ok(match said {
            Err(error) => Err(NoConfinement::Unavailable(error.to_string())),
            Ok(_) if written(outside.path()).exists() => Err(NoConfinement::NotEnforced),
            Ok(said) if !written(inside.path()).exists() => Err(NoConfinement::Unavailable(said)),
            Ok(_) => Ok(confinement),
        })
    }

    /// Has a shell write a file in `folder`, and then `outside`. Gives its complaints.
    fn try_to_write(&self, folder: &Path, outside: &Path) -> io::Result<String> {
        let shell = match env::var_os("ComSpec").filter(|_| cfg!(windows)) {
            Some(cmd) => Launch::tool(cmd).with(["/d", "/c", "echo.>written&echo.>%OUTSIDE%"]),
            None => Launch::tool("/bin/sh").with(["-c", "echo >written; echo >$OUTSIDE"]),
        };
        // The two folders stand side by side, and this way to the other has no space in it.
        let way = outside.strip_prefix(folder.parent().unwrap_or(folder)).unwrap_or(outside);
        let shell = shell.with_variable("OUTSIDE", Path::new("..").join(way));
        let sandbox = self.walls(&shell, folder, None)?;
        let limits = Limits { time: Duration::from_secs(30), memory: u64::MAX };
        let job = Job { input: &[], limits, folder, kept: Output::KEPT, is_abandoned: &|_| false };
        let run = job.run_cold(shell.command(&sandbox), &sandbox)?;
        Ok(run.map(|run| run.stderr.head.trim().to_owned()).unwrap_or_default())
    }

    pub fn is_in_force(&self) -> bool {
        self.private.is_some()
    }

    /// Where `launch` may write in `folder`, and open its `streams` again.
    pub fn sandbox(
        &self,
        launch: &Launch,
        folder: &Path,
        streams: Option<&Path>,
    ) -> Result<Sandbox> {
        self.walls(launch, folder, streams).map_err(Error::CannotStart)
    }

    fn walls(&self, launch: &Launch, folder: &Path, streams: Option<&Path>) -> io::Result<Sandbox> {
        let Some(private) = &self.private else { return Ok(Sandbox::default()) };
        let libraries = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        let libraries = env::split_paths(&libraries).filter(|path| path.is_absolute());
        let tools =
            SYSTEM_FILES.iter().map(PathBuf::from).chain(libraries).chain(launch.tools.clone());
        Sandbox::new(&Rights {
            tools: tools
                .flat_map(fs::canonicalize)
                .flat_map(|path| around(path, private))
                .collect(),
            own: launch.files.clone(),
            folder: folder.to_owned(),
            streams: streams.map(Path::to_owned),
        })
    }
}

/// All of `path` but the `private` folders in it. A right can only be given, and not taken back, so
/// `/opt` less `/opt/class` is every other entry of `/opt`.
fn around(path: PathBuf, private: &[PathBuf]) -> Vec<PathBuf> {
    if private.contains(&path) {
        return Vec::new();
    } else if !private.iter().any(|folder| folder.starts_with(&path)) {
        return vec![path];
    }
    let entries = path.read_dir().into_iter().flatten().flatten();
    let entries = entries.filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_symlink()));
    entries.flat_map(|entry| around(entry.path(), private)).collect()
}

#[test]
fn a_private_folder_is_left_out_of_the_one_around_it() {
    let root = tempfile::tempdir().unwrap();
    let path = |name: &str| root.path().join(name);
    for name in ["jdk/bin", "src/app/class", "src/linux"] {
        fs::create_dir_all(path(name)).unwrap();
    }
    let mut open = around(root.path().to_owned(), &[path("src/app")]);
    open.sort();
    assert_eq!(open, [path("jdk"), path("src/linux")]);
}
