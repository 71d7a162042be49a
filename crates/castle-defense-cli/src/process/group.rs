//! A process group that outlives the programs in it.
//!
//! A sandbox lets a process join this one group and no other, so one signal reaches all that a
//! program has started, however fast it forks. A group lasts only while it has a member, so its
//! leader is a shell that ends at once and is left unreaped.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use super::orphans;

pub struct Group {
    leader: Child,
}

impl Group {
    pub fn new() -> io::Result<Self> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", ""]).env_clear().process_group(0);
        Ok(Self { leader: orphans::spawn_spared(|| shell.spawn())? })
    }

    pub fn id(&self) -> u32 {
        self.leader.id()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // It may have been stopped along with a program.
        let _ = self.leader.kill();
        let _ = self.leader.wait();
        orphans::forget(self.id() as i32);
    }
}
