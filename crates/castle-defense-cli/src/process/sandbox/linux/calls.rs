//! The system calls that reach past Landlock. Each fails with "Operation not permitted".

use std::collections::BTreeMap;

use libc::c_long;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, Error, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, apply_filter, sock_filter,
};

/// Calls that are newer than `libc`'s lists: `fchmodat2`, `setxattrat`, `removexattrat` and
/// `file_setattr`. Their numbers are the same on every processor.
const NEWER_ATTRIBUTES: &[c_long] = &[452, 463, 466, 469];

#[rustfmt::skip]
const FORBIDDEN: &[&[c_long]] = {
    use libc::*;
    &[
        // The network, and every named socket. A ring would make calls that no filter sees.
        &[SYS_socket, SYS_connect, SYS_bind, SYS_io_uring_setup],
        // What Landlock lets a program do to a file that it may only read, or only name.
        &[SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_truncate, SYS_openat2],
        &[SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr],
        NEWER_ATTRIBUTES,
        #[cfg(target_arch = "x86_64")]
        &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat],
        // Other processes, and what they share.
        &[SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev, SYS_pidfd_getfd, SYS_perf_event_open],
        &[SYS_pidfd_send_signal, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo],
        &[SYS_setpriority, SYS_ioprio_set, SYS_sched_setscheduler, SYS_sched_setparam, SYS_sched_setattr],
        &[SYS_shmget, SYS_shmat, SYS_shmctl, SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl],
        &[SYS_semget, SYS_semop, SYS_semtimedop, SYS_semctl, SYS_mq_open, SYS_mq_unlink],
        &[SYS_keyctl, SYS_add_key, SYS_request_key],
        // Ways out of its process group, and into the less trodden parts of the kernel.
        &[SYS_setsid, SYS_unshare, SYS_setns, SYS_bpf],
    ]
};

/// Calls, with the place of their flags or their mode.
const OPENING: &[(c_long, u8)] = &[
    (libc::SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
];
const MAKING_FOLDERS: &[(c_long, u8)] = &[
    (libc::SYS_mkdirat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_mkdir, 1),
];

/// `libc` lacks these. The first three choose who gets a file's signals.
const F_SETOWN_EX: u64 = 15;
const FIOSETOWN: u64 = 0x8901;
const SIOCSPGRP: u64 = 0x8902;
const FS_IOC_FSSETXATTR: u64 = 0x401c_5820;

/// Binds this thread, and all that it starts, to the process group `group`. `holds_signals` if
/// Landlock keeps signals inside the walls.
pub fn forbid(group: u32, holds_signals: bool) -> Result<(), Error> {
    use libc::*;
    let (process, thread) =
        (std::process::id().into(), rustix::thread::gettid().as_raw_pid() as u64);
    // Each is a call, the place of an argument, and when that is forbidden.
    let mut cases: Vec<(c_long, u8, SeccompCmpOp, u64)> = vec![
        (SYS_setpgid, 1, Ne, group.into()),
        (SYS_prlimit64, 0, Ne, 0),
        (SYS_sched_setaffinity, 0, Ne, 0),
        // A pair for datagrams can still send to any name.
        (SYS_socketpair, 1, MaskedEq(0b1110), SOCK_DGRAM as u64),
        (SYS_fcntl, 1, Eq, F_SETOWN as u64),
        (SYS_fcntl, 1, Eq, F_SETOWN_EX),
        (SYS_ioctl, 1, Eq, FIOSETOWN),
        (SYS_ioctl, 1, Eq, SIOCSPGRP),
        (SYS_ioctl, 1, Eq, FS_IOC_SETFLAGS as _),
        (SYS_ioctl, 1, Eq, FS_IOC_FSSETXATTR),
        // These two type into the user's terminal.
        (SYS_ioctl, 1, Eq, TIOCSTI as _),
        (SYS_ioctl, 1, Eq, TIOCLINUX as _),
    ];
    for &(call, flags) in OPENING {
        // With both bits of the mode set, a file is opened with no right at all. Before Linux 6.2,
        // the right to read it is enough to empty it.
        cases.push((call, flags, MaskedEq(O_ACCMODE as u64), O_ACCMODE as u64));
        cases.push((call, flags, MaskedEq((O_ACCMODE | O_TRUNC) as u64), O_TRUNC as u64));
    }
    // A folder that its owner may not enter could be neither measured nor removed.
    for right in [0o400, 0o200, 0o100] {
        cases.extend(MAKING_FOLDERS.iter().map(|&(call, mode)| (call, mode, MaskedEq(right), 0)));
        cases.push((SYS_umask, 0, MaskedEq(right), right));
    }
    cases.extend(match holds_signals {
        // This thread is inside the walls, and a signal to it is a signal to us.
        true => {
            [(SYS_kill, 0, Eq, thread), (SYS_tkill, 0, Eq, thread), (SYS_tgkill, 0, Eq, process)]
        }
        // A filter cannot tell a program's own tree from the rest, so it gets only its whole group.
        false => [SYS_kill, SYS_tkill, SYS_tgkill].map(|call| (call, 0, Ne, 0)),
    });

    let always = FORBIDDEN.concat().into_iter().map(|call| (call, Vec::new()));
    let mut rules: BTreeMap<c_long, Vec<SeccompRule>> = always.collect();
    for (call, argument, test, value) in cases {
        rules.entry(call).or_default().push(rule(argument, test, value)?);
    }
    apply_filter(&filter(rules, SeccompAction::Errno(EPERM as u32))?)?;
    if !holds_signals {
        // If it could not signal itself, `abort` would end in SIGSEGV. This ends it with SIGSYS,
        // which is reported as SIGABRT.
        let aborts = |call, signal| Ok((call, vec![rule(signal, Eq, SIGABRT as u64)?]));
        let aborts: Result<_, Error> =
            [aborts(SYS_tkill, 1), aborts(SYS_tgkill, 2)].into_iter().collect();
        apply_filter(&filter(aborts?, SeccompAction::KillProcess)?)?;
    }
    // It would fill a disk between two looks at the folder. Told this, its callers write instead.
    apply_filter(&filter(
        [(SYS_fallocate, Vec::new())].into(),
        SeccompAction::Errno(EOPNOTSUPP as u32),
    )?)
}

fn rule(argument: u8, test: SeccompCmpOp, value: u64) -> Result<SeccompRule, Error> {
    let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value)?;
    Ok(SeccompRule::new(vec![condition])?)
}

fn filter(
    rules: BTreeMap<c_long, Vec<SeccompRule>>,
    refusal: SeccompAction,
) -> Result<BpfProgram, Error> {
    use libc::{BPF_ABS, BPF_JGE, BPF_JMP, BPF_K, BPF_LD, BPF_RET, BPF_W};
    let processor = std::env::consts::ARCH.try_into()?;
    let listed = SeccompFilter::new(rules, SeccompAction::Allow, refusal.clone(), processor)?;
    // x86-64 may have every call a second time, from this number on, which no list above names.
    const X32_CALLS: u32 = 1 << 30;
    let step = |code: u32, k, skipped_if_not| sock_filter {
        code: code as u16,
        jt: 0,
        jf: skipped_if_not,
        k,
    };
    let second_numbers = vec![
        step(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        step(BPF_JMP | BPF_JGE | BPF_K, X32_CALLS, 1),
        step(BPF_RET | BPF_K, refusal.into(), 0),
    ];
    Ok([second_numbers, listed.try_into()?].concat())
}

/// With no Landlock at all, so that only the filter can be what refuses.
#[test]
fn on_an_older_kernel_the_filter_holds_signals_and_spares_files() {
    use std::os::unix::fs::OpenOptionsExt;
    use std::process::Command;

    use castle_defense_tutor::run::Ending;

    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    std::fs::write(path("abort.c"), "#include <stdlib.h>\nint main() { abort(); }").unwrap();
    assert!(Command::new("cc").arg("abort.c").current_dir(&folder).status().unwrap().success());
    let confined = || {
        forbid(0, false).unwrap();
        // Signal 0 does nothing, and we are the shell's parent.
        assert!(!Command::new("sh").args(["-c", "kill -0 $PPID 2>&-"]).status().unwrap().success());
        let aborted = Command::new(path("a.out")).current_dir(&folder).status().unwrap();
        assert_eq!(crate::process::platform::ending(aborted), Ending::Killed("SIGABRT".into()));
        let mut emptying = std::fs::File::options();
        assert!(emptying.read(true).custom_flags(libc::O_TRUNC).open(path("abort.c")).is_err());
    };
    std::thread::scope(|scope| scope.spawn(confined).join().unwrap());
    assert!(path("abort.c").metadata().unwrap().len() > 0);
}
