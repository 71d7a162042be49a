//! A tree is a job object, which Windows empties when its last handle closes, even if we are killed.

use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use wait4::{ResUse, Wait4};
use win32job::Job;
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::calls;
use crate::process::platform::{estimate_waited, poll_until};
use crate::process::sandbox::Sandbox;

pub struct Tree {
    child: Child,
    members: Members,
    /// Of the runs before this one.
    cpu_time_before: Duration,
}

/// The processes of a job, which are dead once it is dropped.
struct Members(Option<Job>);

impl Tree {
    pub fn spawn(mut command: Command, sandbox: &Sandbox) -> io::Result<Self> {
        calls::forbid_error_dialogs();
        let job = Job::create()?;
        calls::kill_on_close_or_crash(&job)?;
        // Suspended, it can start nothing before it is in the job. In a group of its own, it does
        // not get our Ctrl-C, which would look like its crash.
        command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP);
        let mut child = sandbox.spawn(command)?;
        let joined = job.assign_process(child.as_raw_handle() as isize).map_err(io::Error::from);
        if let Err(error) = joined.and_then(|()| calls::resume(child.as_handle())) {
            child.kill()?;
            return Err(error);
        }
        Ok(Self { child, members: Members(Some(job)), cpu_time_before: Duration::ZERO })
    }

    pub fn wait(&mut self, timeout: Duration) -> io::Result<bool> {
        poll_until(timeout, || Ok(self.child.try_wait()?.is_some()))
    }

    /// The job's own figure is of memory promised, and would count an array that is never touched.
    pub fn memory(&mut self) -> u64 {
        self.members.open().iter().map(|process| calls::resident_bytes(process.as_handle())).sum()
    }

    pub fn has_more_tasks_than(&mut self, most: usize) -> bool {
        let totals = self.members.0.iter().flat_map(Job::query_basic_and_io_accounting_info);
        totals.map(|it| it.active_processes as usize).sum::<usize>() > most
    }

    /// With that of its children, since a virtual environment's `python.exe` only starts the real one.
    pub fn cpu_time(&self) -> Duration {
        self.cpu_time_of_all()
    }

    pub fn cpu_time_of_all(&self) -> Duration {
        let totals = self.members.0.iter().flat_map(Job::query_basic_and_io_accounting_info);
        totals.map(|it| it.total_user_time + it.total_kernel_time).sum()
    }

    pub fn waited(&self, elapsed: Duration) -> Duration {
        estimate_waited(elapsed, self.cpu_time_of_all().saturating_sub(self.cpu_time_before))
    }

    /// Gives the processor time so far.
    pub fn restart_clocks(&mut self) -> Duration {
        self.cpu_time_before = self.cpu_time();
        self.cpu_time_before
    }

    /// A job cannot be paused.
    pub fn set_paused(&self, _: bool) {}

    pub fn finish(self) -> io::Result<ResUse> {
        let of_all = self.cpu_time_of_all();
        drop(self.members);
        let mut usage = self.child.wait4()?;
        // Unlike Unix, Windows leaves a child's time out of its parent's.
        usage.rusage.utime = usage.rusage.utime.max(of_all.saturating_sub(usage.rusage.stime));
        Ok(usage)
    }
}

impl Members {
    fn open(&self) -> Vec<OwnedHandle> {
        let ids = self.0.iter().flat_map(Job::query_process_id_list).flatten();
        ids.filter_map(|id| calls::open_process(id as u32)).collect()
    }
}

impl Drop for Members {
    /// Dying takes a moment, during which a process's folder cannot be removed.
    fn drop(&mut self) {
        let processes = self.open();
        self.0 = None;
        for process in processes {
            calls::wait_for_end(process.as_handle(), Duration::from_secs(5));
        }
    }
}
