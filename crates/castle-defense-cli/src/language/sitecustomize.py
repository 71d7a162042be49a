"""Loaded before the learner's script: any file that it opens is one in the scratch folder."""

from __future__ import annotations

import builtins
import io
import os
import sys

# Other modules must still read real files, for imports and tracebacks; what they write is dropped.
CALLERS = {"__main__", "pathlib", "pathlib._local", "codecs", "fileinput"}
STREAMS = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}
INPUT = os.environ["LOCAL_INPUT"]
OUTPUT = os.environ["LOCAL_OUTPUT"]
real_open = builtins.open


def caller() -> object:
    """The name of the module that called `open`. PyPy opens the script itself from none."""
    frame = sys._getframe(1).f_back
    return frame and frame.f_globals.get("__name__")


def local_open(file: int | str, mode: str = "r", *args: object, **options: object) -> object:
    if not isinstance(file, int):
        path, is_theirs = os.fsdecode(file), caller() in CALLERS
        if path in STREAMS:
            file = os.dup(STREAMS[path])
        elif is_theirs and path != os.devnull:
            file = INPUT if "r" in mode else OUTPUT
        elif "r" not in mode:
            file = os.devnull
    return real_open(file, mode, *args, **options)  # type: ignore[call-overload]


builtins.open = io.open = local_open  # type: ignore[assignment]
# The folder that it asks for is on the learner's machine, and no path depends on it now.
os.chdir = lambda path: None
