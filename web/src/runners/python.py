"""Runs inside Pyodide. The worker puts the interpreter's whole memory back before a cold run."""

# ruff: noqa: BLE001, S102 - it runs the program, and reports whatever that raises

import atexit
import builtins
import contextlib
import importlib
import io
import linecache
import os
import random
import sys
import threading
import time
import traceback
import types
import warnings
from collections import deque
from dis import get_instructions
from typing import NoReturn

MOST_FRAMES = 40
# These act when they are imported, so they wait for the program.
NOT_PRELOADED = {"this", "antigravity", "__hello__"}

real_open = builtins.open
real_os_open = os.open
program: types.CodeType


def reply(text: str) -> None:
    with real_open("/tmp/reply", "w", encoding="utf-8") as file:
        file.write(text)


def load(name: str) -> None:
    """Compiles the program and imports what it will need, so that no run pays for either."""
    global program
    with real_open("/tmp/source", encoding="utf-8") as file:
        source = file.read()
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    try:
        program = compile(source, name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        reply("".join(traceback.format_exception_only(error)))
        return
    imports = {step.argval for step in get_instructions(program) if step.opname == "IMPORT_NAME"}
    for module in imports & sys.stdlib_module_names - NOT_PRELOADED:
        with contextlib.suppress(ImportError):
            importlib.import_module(module)
    reply("")


def print_error(error: BaseException) -> None:
    """Without our own frame. `traceback` would study all of a deep recursion to show its end."""
    last: deque[types.TracebackType] = deque(maxlen=MOST_FRAMES)
    frame = error.__traceback__
    while frame and (frame := frame.tb_next):
        last.append(frame)
    traceback.print_exception(type(error), error, last[0] if last else None)


def start_thread(thread: threading.Thread) -> None:
    """There are no threads here. Solutions start one only to get a deeper stack."""
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception as error:
        print_error(error)


def sleep(seconds: float) -> None:
    """The worker can stop only Python code, so this waits in it."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


def leave(status: int | str) -> NoReturn:
    """The worker stops the interpreter inside this write, so nothing is ever cleaned up."""
    os.write(real_os_open("/dev/exit", os.O_WRONLY), str(status).encode())
    raise AssertionError


def run() -> int | str:
    """Gives the exit status, or the name of a standard module that Pyodide lacks."""
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = program.co_filename
    sys.argv = [program.co_filename]
    sys.stdin = sys.__stdin__ = real_open(0, encoding="utf-8", closefd=False)  # type: ignore[misc]
    sys.stdout = sys.__stdout__ = real_open(1, "w", 8192, "utf-8", closefd=False)  # type: ignore[misc]
    sys.stderr = sys.__stderr__ = real_open(2, "w", 1, "utf-8", closefd=False)  # type: ignore[misc]
    random.seed(os.urandom(8))
    opened = record_opened()
    status: int | str = 0
    try:
        exec(program, vars(main))
    except SystemExit as request:
        status = request.code or 0
        if not isinstance(status, int):
            print(status, file=sys.stderr)
            status = 1
    except BaseException as error:
        name = error.name if isinstance(error, ModuleNotFoundError) else None
        status = name if name and name in sys.stdlib_module_names else 1
        print_error(error)
        # Freeing the frames of a very deep recursion would overflow the stack.
        sys.last_exc = error
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, *opened):
        with contextlib.suppress(Exception):
            stream.flush()
    return status


def run_warm() -> None:
    """Returns only if the program ends well, and then undoes what solutions usually change."""
    saved = [(vars(module), dict(vars(module))) for module in (builtins, sys)]
    depth, own_main = sys.getrecursionlimit(), sys.modules["__main__"]
    if status := run():
        leave(status)
    vars(sys.modules["__main__"]).clear()
    sys.modules["__main__"] = own_main
    for names, before in saved:
        for name in names.keys() - before.keys():
            del names[name]
        names.update(before)
    sys.setrecursionlimit(depth)
    atexit._clear()


def record_opened() -> list[io.IOBase]:
    """The files that the program opens from now on. A real exit would flush them."""
    opened: list[io.IOBase] = []

    def recording_open(*arguments: object, **options: object) -> object:
        opened.append(real_open(*arguments, **options))  # type: ignore[call-overload]
        return opened[-1]

    vars(sys.modules["local_files"])["real_open"] = recording_open
    return opened


def imitate_the_judge() -> None:
    warnings.simplefilter("ignore")
    for name, value in {"maxsize": 2**63 - 1, "platform": "linux"}.items():
        setattr(sys, name, value)
    for name, method in {"start": start_thread, "join": lambda *_, **__: None}.items():
        setattr(threading.Thread, name, method)
    threading.stack_size = lambda size=0: 0
    os._exit = leave
    vars(time)["sleep"] = sleep
    # The first traceback imports half a dozen modules.
    try:
        raise ValueError
    except ValueError as error:
        traceback.print_exception(error, file=io.StringIO())
