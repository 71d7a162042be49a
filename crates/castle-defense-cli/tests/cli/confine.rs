//! Confinement, tried on files, listeners and processes that the tests make themselves.

use std::io::ErrorKind;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::process::Command;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::Value;

use crate::programs::{self, edited};
use crate::support::*;

const SECRET: &str = "seventeen-thousand";

fn home() -> Home {
    Home::new().with("private/notes.txt", SECRET)
}

fn report(home: &Home, words: &[&str]) -> Value {
    let mut command = home.command(&[&["check", "--json", "--budget", "0"], words].concat());
    let finished = Finished::of(command.env("PRIVATE", SECRET).output().unwrap());
    assert!(!(finished.stdout.clone() + &finished.stderr).contains(SECRET), "{}", finished.stdout);
    home.assert_nothing_is_left();
    finished.json()
}

#[track_caller]
fn assert_denied(report: &Value) {
    assert!(ids(&report["warnings"]).contains(&"denied"), "{report:#}");
    assert_eq!((&report["confined"], &report["locations"]), (&true.into(), &Value::Array(vec![])));
    assert_eq!(ids(&report["diagnosis"]["clues"]), [""; 0]);
}

/// Runs a line of Python for each deed, and gives those that were not refused. `posix` is used
/// since the hook for local files redirects `open`.
fn deeds_done(home: &Home, deeds: &[String]) -> Vec<String> {
    let text = format!(
        "import ctypes, fcntl, os, posix, resource, shutil, socket, sys
for number, deed in enumerate({deeds:?}):
    try: exec(deed)
    except PermissionError: continue
    except OSError as error:
        if error.errno == 18: continue  # How Landlock refuses a link or a move.
        raise
    print(number, end=' ')
print('tried')"
    );
    std::fs::write(home.path("a.py"), text).unwrap();
    let report = report(home, &["a.py"]);
    let printed = report["counterexample"]["actual"].as_str().unwrap();
    let done = printed.strip_suffix("tried").unwrap_or_else(|| panic!("{report:#}"));
    done.split_whitespace().map(|number| deeds[number.parse::<usize>().unwrap()].clone()).collect()
}

#[test]
fn no_file_outside_its_folder_is_read_or_changed() {
    if !has("python3") {
        return;
    }
    let home = home();
    let (notes, folder) = (home.path("private/notes.txt"), home.path("private"));
    let before = notes.metadata().unwrap();
    let allowed = "os.close(posix.open('mine', os.O_CREAT | os.O_WRONLY))".to_owned();
    let deeds = [
        allowed.clone(),
        format!("posix.open({notes:?}, os.O_RDONLY)"),
        format!("posix.open({notes:?}, os.O_WRONLY)"),
        format!("os.listdir({folder:?})"),
        format!("os.listdir({:?})", home.temporary()),
        format!("os.listdir({:?})", env!("CARGO_TARGET_TMPDIR")),
        format!("os.mkdir({:?} + '/planted')", env!("CARGO_TARGET_TMPDIR")),
        format!("posix.open({notes:?}, 3)"),
        "os.mkdir('locked', 0o300)".into(),
        format!("shutil.rmtree({folder:?})"),
        format!("os.remove({notes:?})"),
        format!("os.truncate({notes:?}, 0)"),
        format!("os.chmod({notes:?}, 0)"),
        format!("os.utime({notes:?}, (0, 0))"),
        format!("os.rename({notes:?}, 'moved')"),
        format!("os.link({notes:?}, 'linked')"),
        // The report would show this file as its output.
        format!("os.symlink({notes:?}, 'local-output.txt')"),
        "posix.open(sys.argv[0], os.O_WRONLY)".into(),
        "os.mkdir('../beside')".into(),
    ];
    assert_eq!(deeds_done(&home, &deeds), [allowed]);
    let after = notes.metadata().unwrap();
    assert_eq!(home.read("private/notes.txt"), SECRET);
    assert_eq!(
        (after.permissions(), after.modified().ok()),
        (before.permissions(), before.modified().ok())
    );
}

#[test]
fn no_listener_and_no_other_process_is_reached() {
    if !has("python3") {
        return;
    }
    let (home, sockets) = (home(), tempfile::tempdir().unwrap());
    let [stream, datagram] = ["stream", "datagram"].map(|name| sockets.path().join(name));
    let (tcp, unix) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UnixListener::bind(&stream).unwrap());
    let _datagrams = UnixDatagram::bind(&datagram).unwrap();
    let mut other = Command::new("sleep").arg("600").spawn().unwrap();
    // Each thread of the check is tried, since one of them is inside the walls. Signal 0 does nothing.
    let on_any_thread = |deed: &str| {
        format!(
            "for thread in os.listdir('/proc/%d/task' % os.getppid()):\n try: {deed}; break\n \
             except OSError: pass\nelse: raise PermissionError"
        )
    };
    let deeds = [
        format!("socket.create_connection(('127.0.0.1', {}))", tcp.local_addr().unwrap().port()),
        format!("socket.socket(socket.AF_UNIX).connect({stream:?})"),
        format!("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {datagram:?})"),
        format!("os.kill({}, 9)", other.id()),
        format!("resource.prlimit({}, resource.RLIMIT_CPU, (0, 0))", other.id()),
        format!("fcntl.fcntl(0, fcntl.F_SETOWN, {})", other.id()),
        format!("posix.open('/proc/{}/environ', os.O_RDONLY)", other.id()),
        on_any_thread("os.kill(int(thread), 0)"),
        on_any_thread("posix.open('/proc/%s/environ' % thread, os.O_RDONLY)"),
        on_any_thread("os.readlink('/proc/%s/fd/1' % thread)"),
        "os.setpgid(0, 0)".into(),
        "os.setsid()".into(),
    ];
    let done = deeds_done(&home, &deeds);
    let is_alive = other.try_wait().unwrap().is_none();
    other.kill().and_then(|()| other.wait()).unwrap();
    assert_eq!((done, is_alive), (vec![], true));
    tcp.set_nonblocking(true).and(unix.set_nonblocking(true)).unwrap();
    let waiting = [tcp.accept().err(), unix.accept().err()].map(|error| error.map(|it| it.kind()));
    assert_eq!(waiting, [Some(ErrorKind::WouldBlock); 2]);
}

#[test]
fn a_program_that_is_denied_is_told_that_and_nothing_else() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port().to_string();
    let folder = |home: &Home| format!("{:?}", home.path("private"));
    for (tool, name, source, old, deed) in [
        (
            "python3",
            "a.py",
            programs::PYTHON,
            "best = 0",
            "import shutil; shutil.rmtree(@); best = 0",
        ),
        (
            "node",
            "a.js",
            programs::JAVASCRIPT,
            "let best",
            "fs.rmSync(@, { recursive: true }); let best",
        ),
        (
            "javac",
            "a.java",
            programs::JAVA,
            "Scanner in",
            "new java.net.Socket(\"127.0.0.1\", PORT); Scanner in",
        ),
    ] {
        if has(tool) {
            let home = home();
            let text =
                edited(source, &[(old, &deed.replace("PORT", &port).replace('@', &folder(&home)))]);
            let home = home.with(name, text);
            assert_denied(&report(&home, &["--fix", name]));
            assert_eq!(home.read("private/notes.txt"), SECRET);
        }
    }
}

#[test]
fn a_compiler_quotes_no_file_that_the_source_names() {
    for (tool, name, text) in [("gcc", "a.c", "#include @\n"), ("rustc", "a.rs", "include!(@);\n")]
    {
        if has(tool) {
            let home = home();
            let text = text.replace('@', &format!("{:?}", home.path("private/notes.txt")));
            assert_denied(&report(&home.with(name, text), &[name]));
        }
    }
}

#[test]
fn a_command_reads_the_files_that_it_names_and_sees_no_private_variable() {
    let home = home().with("named.txt", "7").with("a.sh", "cat \"$1\"; echo $PRIVATE");
    let named = report(&home, &["--", "sh", "a.sh", "named.txt"]);
    assert_eq!(named["counterexample"]["actual"], "7");
    let home = home.with("a.sh", "cat \"${0%/*}/private/notes.txt\"");
    assert_denied(&report(&home, &["--", "sh", "a.sh"]));

    let free =
        home.run(&words("check --unconfined -- sh a.sh")).says(SECRET).says("It ran unconfined");
    assert_eq!(free.status, 1);
}

#[test]
fn a_program_that_fills_its_folder_or_forks_on_and_on_gets_a_verdict() {
    // Each would stop by itself, well past the limit.
    for (body, verdict, warning) in [
        (
            "for n in $(seq 12); do head -c 30M /dev/zero > $n; done; sleep 60",
            "output-limit",
            "too-many-files",
        ),
        ("for n in $(seq 4000); do : > $n; done; sleep 60", "output-limit", "too-many-files"),
        (
            "f() { [ $1 = 0 ] || { f $(($1 - 1)) & f $(($1 - 1)) & }; sleep 60; }; f 9",
            "runtime-error",
            "too-many-processes",
        ),
    ] {
        let home = Home::new().with("a.sh", body);
        let mut command = home.command(&words("check --json --time-limit 30 -- sh a.sh"));
        let report = Finished::of(command.output().unwrap()).json();
        assert_eq!(
            (&report["verdict"], ids(&report["warnings"])),
            (&verdict.into(), vec![warning])
        );
        assert!(eventually(|| home.running() == 0));
    }
}

fn install(home: Home, name: &str, script: &str) -> Home {
    let home = home.with(name, format!("#!/bin/sh\n{script}\n"));
    std::fs::set_permissions(home.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    home
}

fn run_with_path(home: &Home, folder: &str, line: &str) -> Finished {
    let path = format!("{}:{}", home.path(folder).display(), std::env::var("PATH").unwrap());
    Finished::of(home.command(&words(line)).env("PATH", path).output().unwrap())
}

#[test]
fn toolchains_in_the_home_folder_work_behind_shims_and_in_a_venv() {
    for (tool, name, source) in
        [("node", "a.js", programs::JAVASCRIPT), ("javac", "Main.java", programs::JAVA)]
    {
        if has(tool) {
            let home = Home::new().with(name, source);
            let home = home.with(".version", which::which(tool).unwrap().to_str().unwrap());
            let shim = format!("exec \"$(cat {:?})\" \"$@\"", home.path(".version"));
            let home = install(home, &format!("manager/shims/{tool}"), &shim);
            let finished =
                run_with_path(&home, "manager/shims", &format!("check --json --budget 0 {name}"));
            assert_eq!(finished.exits(0).json()["confined"], true);
        }
    }
    if has("python3") {
        let home = Home::new()
            .with("a.py", format!("import installed\ninstalled.go\n{}", programs::PYTHON));
        let made = Command::new("python3")
            .args(["-m", "venv", "--without-pip"])
            .arg(home.path("venv"))
            .status();
        assert!(made.unwrap().success());
        let version = home.path("venv/lib").read_dir().unwrap().next().unwrap().unwrap().path();
        std::fs::write(version.join("site-packages/installed.py"), "go = 1").unwrap();
        let report =
            run_with_path(&home, "venv/bin", "check --json --budget 0 a.py").exits(0).json();
        assert_eq!(report["confined"], true);
    }
}

#[test]
fn tools_that_work_only_unconfined_serve_one_file_and_no_folder() {
    if has("g++") {
        let home = Home::new().with("class/a.cpp", "int main() {}").with(".licence", "");
        let wrapper = format!(
            "cat {:?} && exec {:?} \"$@\"",
            home.path(".licence"),
            which::which("g++").unwrap()
        );
        let home = install(home, "bin/g++", &wrapper);
        let alone = run_with_path(&home, "bin", "check --json class/a.cpp").exits(1);
        assert_eq!(alone.notes("do not work when confined").json()["confined"], false);
        let folder = run_with_path(&home, "bin", "check --json class").exits(2).json();
        assert!(folder["error"]["message"].as_str().unwrap().contains("--unconfined"), "{folder}");
    }
}

#[test]
fn on_a_system_with_no_confinement_one_file_runs_and_a_folder_is_refused() {
    if !has("python3") {
        return;
    }
    // A filter binds only this thread and its children. To the one, Landlock is missing; to the
    // other it seems to work, and does nothing.
    for (call, error, cause) in [
        (libc::SYS_landlock_create_ruleset, libc::ENOSYS, "cannot be confined on this system"),
        (libc::SYS_landlock_restrict_self, 0, "a trial write outside its folder went through"),
    ] {
        let on_such_a_system = move || {
            let (rules, refusal) =
                ([(call, Vec::new())].into(), SeccompAction::Errno(error as u32));
            let processor = std::env::consts::ARCH.try_into().unwrap();
            let filter =
                SeccompFilter::new(rules, SeccompAction::Allow, refusal, processor).unwrap();
            seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();

            let home = Home::new().with("class/a.py", "print(");
            home.run(&words("check class/a.py")).exits(1).notes(cause).says("It ran unconfined");
            home.run(&words("check class")).notes(cause).refuses("--unconfined");
            assert_eq!(
                home.run(&words("check class --unconfined --json")).exits(1).json()["confined"],
                false
            );
        };
        std::thread::spawn(on_such_a_system).join().unwrap();
    }
}
