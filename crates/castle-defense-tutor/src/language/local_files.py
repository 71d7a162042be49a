"""Loaded before the learner's script: any file that it opens is one in the working folder."""

from __future__ import annotations

import builtins
import io
import os
import sys

# Other modules must still read real files, for imports and tracebacks; what they write is dropped.
CALLERS = {"__main__", "pathlib", "codecs", "fileinput"}
STREAMS = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}
INPUT = "local-input.txt"
OUTPUT = "local-output.txt"
real_open = builtins.open
real_os_open = os.open


def as_on_the_judge(path: str) -> str:
    """On Windows, pathlib turns `/dev/stdin` into `\\dev\\stdin`."""
    return os.fsdecode(path).replace("\\", "/")


def local_path(path: str, writes: bool) -> str:
    """The path to open in place of `path`. PyPy opens the script itself from no frame."""
    if as_on_the_judge(path) == "/dev/null":
        return os.devnull
    frame = sys._getframe(1).f_back
    caller = frame.f_globals.get("__name__", "") if frame else ""
    if caller.split(".")[0] in CALLERS and path != os.devnull:
        return OUTPUT if writes else INPUT
    return os.devnull if writes else path


# These are objects because pathlib 3.10 keeps them in a class, where a function would get a `self`.
class Open:
    def __call__(
        self, file: int | str, mode: str = "r", *args: object, **options: object
    ) -> object:
        if isinstance(file, int):
            # In a runtime that stays alive, the next board needs the standard streams too.
            if file <= 2 and len(args) < 5:
                options["closefd"] = False
        elif as_on_the_judge(file) in STREAMS:
            file = os.dup(STREAMS[as_on_the_judge(file)])
        else:
            file = local_path(os.fsdecode(file), "r" not in mode)
            # Up to 3.9, pathlib passes an opener that opens the real path, whatever it is given.
            options.pop("opener", None)
        return real_open(file, mode, *args, **options)  # type: ignore[call-overload]


class OsOpen:
    def __call__(self, path: str, flags: int, *args: int, **options: int) -> int:
        if as_on_the_judge(path) in STREAMS:
            return os.dup(STREAMS[as_on_the_judge(path)])
        # A file that must be new, as tempfile's are, can replace nothing.
        if not flags & os.O_EXCL:
            path = local_path(os.fsdecode(path), bool(flags & (os.O_WRONLY | os.O_RDWR)))
        return real_os_open(path, flags, *args, **options)


builtins.open = io.open = Open()  # type: ignore[assignment]
os.open = OsOpen()  # type: ignore[assignment]
# The folder that it asks for is on the learner's machine, and no path depends on it now.
os.chdir = lambda path: None
