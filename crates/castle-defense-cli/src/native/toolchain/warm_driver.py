"""Runs a script once for each request, as if in a fresh process. See `process/warm.rs`."""

from __future__ import annotations

import atexit
import builtins
import os
import sys
import types

BINARY = getattr(os, "O_BINARY", 0)


def run(code: types.CodeType, module: types.ModuleType) -> int:
    """Runs it to the end of its last thread, and gives its exit status."""
    status = 0
    try:
        exec(code, vars(module))  # noqa: S102
    except SystemExit as ending:
        if isinstance(ending.code, int):
            status = ending.code
        elif ending.code is not None:
            print(ending.code, file=sys.stderr)
            status = 1
    except BaseException as error:  # noqa: BLE001
        # The first frame is this function's.
        frames = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        status = 1
    threading = sys.modules.get("threading")
    if threading:
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
    atexit._run_exitfuncs()
    atexit._clear()
    return status


def serve() -> None:
    script, *paths = sys.argv[1:]
    # The hook for local files has replaced these two, and keeps the real ones.
    hook = sys.modules["sitecustomize"]
    requests, replies = os.dup(0), os.dup(1)
    with hook.real_open(script, "rb") as file:
        code = compile(file.read(), script, "exec", dont_inherit=True)
    sys.argv = [script]
    saved = [(vars(module), dict(vars(module))) for module in (builtins, sys)]
    depth, driver = sys.getrecursionlimit(), sys.modules["__main__"]

    os.write(replies, b"0\n")
    while os.read(requests, 1):
        for number, path in enumerate(paths):
            opened = hook.real_os_open(path, (os.O_WRONLY if number else os.O_RDONLY) | BINARY)
            if opened != number:
                os.dup2(opened, number)
                os.close(opened)
        streams = [
            hook.real_open(number, mode, encoding="utf-8", closefd=False)
            for number, mode in enumerate("rww")
        ]
        for name, stream in zip(("stdin", "stdout", "stderr"), streams):
            vars(sys).update({name: stream, f"__{name}__": stream})

        module = sys.modules["__main__"] = types.ModuleType("__main__")
        vars(module).update(__file__=script, __builtins__=builtins)
        status = run(code, module)
        # What it left open is flushed, as at the end of a process.
        for stream in [sys.stdout, *streams[1:], *vars(module).values()]:
            # One that is closed or detached refuses even to be asked.
            try:
                if isinstance(stream, hook.io.IOBase) and stream.writable():
                    stream.flush()
            except ValueError:
                pass
        vars(module).clear()

        sys.modules["__main__"] = driver
        for names, before in saved:
            for name in [name for name in names if name not in before]:
                del names[name]
            names.update(before)
        sys.setrecursionlimit(depth)
        os.write(replies, b"%d\n" % status)


serve()
