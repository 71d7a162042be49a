"""Uses the command as a learner on Windows would. `CASTLE_DEFENSE` is the path of its .exe.

.ci/windows runs this in wine, and the release workflow on Windows itself.
"""

from __future__ import annotations

import ctypes
import json
import os
import queue
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

assert sys.platform == "win32"
PROJECT = Path(__file__).resolve().parent.parent
COMMAND = os.environ["CASTLE_DEFENSE"]
KERNEL = ctypes.windll.kernel32
IS_WINE = hasattr(ctypes.windll.ntdll, "wine_get_version")
KOREAN = 0x412
# Far more than anything needs, on a busy machine too.
PATIENCE = 300
QUICK = ["--budget", "0.1", "--time-limit", "30"]


def sample(path: str) -> str:
    return (PROJECT / path).read_text(encoding="utf-8")


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


def is_alive(pid: int) -> bool:
    synchronize, timed_out = 0x100000, 258
    handle = KERNEL.OpenProcess(synchronize, False, pid)
    answer = KERNEL.WaitForSingleObject(handle, 0)
    KERNEL.CloseHandle(handle)
    return bool(answer == timed_out)


class Learner(unittest.TestCase):
    """Every folder that the command uses has Hangul and a space in its path."""

    def setUp(self) -> None:
        self.home = Path(tempfile.mkdtemp(prefix="홍 길동 "))
        self.addCleanup(shutil.rmtree, self.home)
        self.temp, self.marks = self.home / "임시", self.home / "marks"
        self.temp.mkdir()
        self.marks.mkdir()
        self.env = dict(os.environ, TMP=str(self.temp), TEMP=str(self.temp), MARKS=str(self.marks))
        self.command = COMMAND

    def save(self, name: str, text: str) -> str:
        (self.home / name).write_text(text, encoding="utf-8")
        return name

    def start(self, *words: str) -> subprocess.Popen[str]:
        """Starts the command in a console of its own, with Windows's usual error dialogs."""
        process = subprocess.Popen(
            [self.command, *words],
            cwd=self.home,
            env=self.env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            creationflags=subprocess.CREATE_NO_WINDOW | subprocess.CREATE_DEFAULT_ERROR_MODE,
        )
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def finish(self, status: int, *words: str, typed: str = "") -> str:
        """What it printed: the result, or the complaint."""
        process = self.start(*words)
        stdout, stderr = process.communicate(typed, timeout=PATIENCE)
        self.assertEqual(process.returncode, status, stdout + stderr)
        self.assertEqual(list(self.temp.glob("castle-defense-*")), [])
        return stdout or stderr

    def check(self, verdict: str, *words: str) -> dict[str, Any]:
        status = 0 if verdict == "accepted" else 1
        options = QUICK[:2] if "--time-limit" in words else QUICK
        printed = self.finish(status, "check", "--json", "--lang", "en", *options, *words)
        report: dict[str, Any] = json.loads(printed)
        self.assertEqual(report["verdict"], verdict, report)
        return report

    def marked(self) -> list[int]:
        """The processes that have left their ids in `MARKS`."""
        return [int(mark.name) for mark in self.marks.iterdir()]


class Solving(Learner):
    def test_a_board_is_answered_from_a_pipe_or_a_file(self) -> None:
        board = sample("examples/board.txt")
        self.assertEqual(self.finish(0, typed=board), "11\n")
        # This is what `>` writes in Windows PowerShell.
        (self.home / "판.txt").write_text(board, encoding="utf-16")
        self.assertEqual(self.finish(0, "solve", "판.txt"), "11\n")

    def test_a_folder_is_called_a_folder(self) -> None:
        self.assertIn("folder", self.finish(2, "solve", ".", "--lang", "en"))

    def test_wildcards_are_expanded(self) -> None:
        (self.home / "[BOJ] 풀이").mkdir()
        names = [self.save(f"[BOJ] 풀이\\{name}", "print(") for name in ["a.py", "나.PY"]]
        lines = self.finish(1, "check", "--json", "--unconfined", "[BOJ] 풀이\\*.py").splitlines()
        self.assertEqual([json.loads(line)["file"] for line in lines], names)
        complaint = self.finish(2, "check", "*.cpp", "--lang", "en")
        self.assertIn("*.cpp: no such file", complaint)

    @unittest.skipUnless(IS_WINE or KERNEL.GetUserDefaultUILanguage() == KOREAN, "not Korean")
    def test_messages_are_korean(self) -> None:
        self.assertEqual(KERNEL.GetACP(), 949)
        program = str(PROJECT / "corpus/habit/cp949-crlf.cpp")
        self.assertIn("맞았습니다", self.finish(0, "check", *QUICK, program))


class Languages(Learner):
    def judge(self, suffix: str, right: str, wrong: str, mistake: str) -> dict[str, Any]:
        """The right one must pass with no warning. Gives its report."""
        report = self.check("wrong-answer", self.save(f"오답{suffix}", sample(wrong + suffix)))
        self.assertEqual(report["diagnosis"]["mistakes"], [mistake])
        report = self.check("accepted", self.save(f"정답{suffix}", right))
        self.assertEqual((report["submittable"], report["warnings"]), (True, []))
        return report

    def assert_warm(self, report: dict[str, Any]) -> None:
        self.assertIn(len(self.marked()), range(1, report["boards_run"] // 2))

    def edited(self, path: str, old: str, new: str) -> str:
        self.assertIn(old, sample(path))
        return sample(path).replace(old, new, 1)

    def test_c(self) -> None:
        opens = 'freopen("/dev/stdin", "r", stdin); freopen("/dev/stdout", "w", stdout); int best'
        right = self.edited("corpus/right/shifting-grid.c", "int best", opens)
        self.judge(".c", right, "corpus/single/kill-per-distance", "kill-per-distance")

    def test_cpp(self) -> None:
        right = "#include <bits/stdc++.h>\n" + sample("corpus/right/enemy-list.cpp")
        self.judge(".cpp", right, "corpus/single/tie-lowest-row", "tie-lowest-row")

    def test_java(self) -> None:
        mark = """java.nio.file.Files.createDirectories(java.nio.file.FileSystems.getDefault()
            .getPath(System.getenv("MARKS"), "" + ProcessHandle.current().pid()));"""
        right = self.edited(
            "corpus/right/death-turn.java", "System.in", 'new java.io.FileInputStream("/dev/stdin")'
        ).replace("String[] args) {", "String[] args) throws Exception {" + mark)
        self.assert_warm(self.judge(".java", right, "corpus/single/double-count", "double-count"))

    def test_python(self) -> None:
        right = """import os, pathlib, sys
os.makedirs(os.path.join(os.environ["MARKS"], str(os.getpid())), exist_ok=True)
sys.stderr = open("/dev/null", "w")
sys.stdin, sys.stdout = pathlib.Path("/dev/stdin").open(), open("/dev/stdout", "w")
""" + sample("examples/right.py")
        self.assert_warm(self.judge(".py", right, "corpus/single/instant-kill", "instant-kill"))

    def test_javascript(self) -> None:
        right = "require('fs').mkdirSync(`${process.env.MARKS}/${process.pid}`, {recursive: true});"
        right += sample("corpus/right/dev-stdin.js")
        wrong = "corpus/single/move-before-shot"
        self.assert_warm(self.judge(".js", right, wrong, "move-before-shot"))


class Following(Learner):
    def follow(self, name: str) -> None:
        """The faulty line of each of these programs ends with `expect: STEP VARIABLE`."""
        text = sample(f"corpus/follow/{name}")
        report = self.check("wrong-answer", self.save(name, text))
        before, after = text.split("expect: ")
        played, line = report["played"], before.count("\n") + 1
        self.assertEqual([played["step"], played["variable"]], after.split()[:2])
        self.assertTrue(any(it["line"] <= line <= it["end_line"] for it in report["locations"]))

    def test_cpp(self) -> None:
        self.follow("structs-tied-by-row.cpp")

    def test_java(self) -> None:
        self.follow("objects-skipped-in-a-move.java")

    def test_python(self) -> None:
        self.follow("set-of-the-dead-kept.py")

    def test_javascript(self) -> None:
        self.follow("hits-counted-twice.js")


class Fixing(Learner):
    def fix(self, name: str, right: str, slip: str, operator: str) -> None:
        text = sample(f"corpus/fix/{name}").replace(right, slip, 1)
        report = self.check("wrong-answer", "--fix=250", self.save(name, text))
        self.assertTrue(report["fix"], report["fix_search"])
        self.assertEqual([edit["id"] for edit in report["fix"]["edits"]], [operator])

    def test_c(self) -> None:
        self.fix("rings.c", "c < M; c++", "c < N; c++", "variable")

    def test_java(self) -> None:
        self.fix("Search.java", "wall > 0", "wall > 1", "comparison")

    def test_python(self) -> None:
        self.fix("search.py", "far > d", "far >= d", "comparison")


class Failures(Learner):
    def test_a_crash_is_named(self) -> None:
        program = self.save("a.c", "int *volatile nowhere; int main() { return *nowhere; }")
        crash = self.check("runtime-error", program)["counterexample"]["crash"]
        self.assertEqual(crash["signal"], "ACCESS_VIOLATION")

    @unittest.skipIf(IS_WINE, "wine neither passes the error mode on nor heeds it")
    def test_a_program_starts_with_error_dialogs_off(self) -> None:
        program = "import ctypes, sys; sys.exit(100 + (ctypes.windll.kernel32.GetErrorMode() & 3))"
        crash = self.check("runtime-error", self.save("a.py", program))["counterexample"]["crash"]
        self.assertEqual(crash["status"], 103)

    def test_endless_recursion_in_node_is_named(self) -> None:
        program = self.save("a.js", "function f(n) { return f(n + 1) + 1; }\nf(0);")
        crash = self.check("runtime-error", program)["counterexample"]["crash"]
        self.assertIn("RangeError", crash["stderr"])

    def test_an_endless_loop_is_a_time_out(self) -> None:
        program = self.save("a.c", "int main() { for (;;); }")
        self.check("time-limit", "--time-limit", "0.3", program)

    def wrapped(self, python: str) -> list[str]:
        self.save("a.py", python)
        return ["--", ".\\" + self.save("run.bat", '@python "%~dp0a.py"\n')]

    def test_the_memory_of_a_wrappers_child_counts(self) -> None:
        words = self.wrapped("import time\nkept = b'x' * (200 << 20)\ntime.sleep(600)")
        self.check("memory-limit", "--memory-limit", "100", *words)

    @unittest.skipIf(IS_WINE, "wine keeps no account of a job's processor time")
    def test_the_time_of_a_wrappers_child_counts(self) -> None:
        report = self.check("time-limit", "--time-limit", "1", *self.wrapped("while True: pass"))
        self.assertNotIn("without working", json.dumps(report))


class Tools(Learner):
    def test_a_missing_compiler_comes_with_its_installer(self) -> None:
        self.env["PATH"] = str(self.marks)
        self.assertIn("winget install", self.finish(2, "check", self.save("a.cpp", "")))

    def test_gcc_takes_a_user_name_that_the_code_page_lacks(self) -> None:
        self.temp = self.home / "Nguyễn"
        self.temp.mkdir()
        self.env["TMP"] = str(self.temp)
        self.check("wrong-answer", self.save("a.cpp", "#include <bits/stdc++.h>\nint main() {}"))

    def test_the_stores_python_is_no_python(self) -> None:
        self.env["PATH"] = str(self.home)
        self.save("python3.bat", "@echo Python was not found\n@exit /b 9009\n")
        self.assertIn("winget install Python", self.finish(2, "check", self.save("a.py", "")))

    def test_the_python_of_its_environment_needs_no_path(self) -> None:
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", self.home / "v"], check=True)
        self.command = str(shutil.copy(COMMAND, self.home / "v/Scripts"))
        self.env["PATH"] = str(self.marks)
        program = self.save("a.py", "import sys; sys.exit(sys.prefix[-2:])")
        crash = self.check("runtime-error", program)["counterexample"]["crash"]
        self.assertEqual(crash["stderr"].strip(), "\\v")


class Stopping(Learner):
    def press_ctrl_c(self, process: subprocess.Popen[str]) -> None:
        """Only a process in the same console can, so one is started to join it."""
        script = f"""import ctypes
kernel = ctypes.windll.kernel32
kernel.FreeConsole()
assert kernel.AttachConsole({process.pid})
kernel.SetConsoleCtrlHandler(None, True)
assert kernel.GenerateConsoleCtrlEvent(0, 0)"""
        subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)

    def start_sleeper(self) -> subprocess.Popen[str]:
        program = """import os, time
os.mkdir(os.path.join(os.environ["MARKS"], str(os.getpid())))
time.sleep(3600)"""
        process = self.start("check", "--time-limit", "600", self.save("a.py", program))
        wait_until(lambda: self.marked() or process.poll() is not None)
        self.assertIsNone(process.poll())
        self.assertTrue(all(map(is_alive, self.marked())))
        return process

    def test_ctrl_c_leaves_nothing_behind(self) -> None:
        process = self.start_sleeper()
        self.press_ctrl_c(process)
        self.assertEqual(process.wait(PATIENCE), 130)
        self.assertFalse(any(map(is_alive, self.marked())))
        self.assertEqual(list(self.temp.iterdir()), [])

    def test_a_killed_check_ends_the_program_and_the_next_clears_up(self) -> None:
        self.start_sleeper().kill()
        wait_until(lambda: not any(map(is_alive, self.marked())))
        self.assertNotEqual(list(self.temp.iterdir()), [])
        self.check("compile-error", self.save("b.py", "print("))

    def test_watch_checks_each_save_until_ctrl_c(self) -> None:
        process = self.start("check", "--watch", "--json", *QUICK, self.save("a.py", "print("))
        lines: queue.Queue[str] = queue.Queue()
        threading.Thread(target=lambda: [*map(lines.put, process.stdout or [])]).start()
        self.assertEqual(json.loads(lines.get(timeout=PATIENCE))["verdict"], "compile-error")
        self.save("a.py", sample("examples/right.py"))
        self.assertEqual(json.loads(lines.get(timeout=PATIENCE))["verdict"], "accepted")
        self.press_ctrl_c(process)
        self.assertEqual(process.wait(PATIENCE), 130)


if __name__ == "__main__":
    # Whoever started us may have switched Ctrl-C off, and children inherit that.
    KERNEL.SetConsoleCtrlHandler(None, False)
    unittest.main()
