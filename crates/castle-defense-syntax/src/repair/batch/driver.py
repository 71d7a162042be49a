"""Runs one candidate on one board. The input is `STEPS LENGTH`, the board, then the source."""

from __future__ import annotations

import io
import itertools
import sys


class OutOfSteps(BaseException):
    """Not an `Exception`, so that the candidate's own handlers let it pass."""


def stop() -> bool:
    raise OutOfSteps


def main() -> None:
    header, _, rest = sys.stdin.buffer.read().partition(b"\n")
    budget, length = map(int, header.split())
    board, source = rest[:length], rest[length:].decode()

    def open_board(_path: object, mode: str = "r", *_rest: object, **_options: object) -> object:
        if "r" not in mode:
            return sys.stdout
        return io.BytesIO(board) if "b" in mode else io.TextIOWrapper(io.BytesIO(board))

    # Built from itertools, so that a step runs no Python code.
    steps = itertools.chain(itertools.repeat(True, budget), iter(stop, False))
    names = {
        "__name__": "__main__",
        "__file__": "Main.py",
        "open": open_board,
        "_fix_steps": steps,
        "_fix_step": steps.__next__,
        "_fix_each": itertools.compress,
    }
    real_input, sys.stdin = sys.stdin, io.TextIOWrapper(io.BytesIO(board))
    try:
        exec(compile(source, "candidate", "exec"), names)  # noqa: S102
    except OutOfSteps:
        sys.stderr.write("out-of-steps")
    except Exception:  # noqa: BLE001 - A traceback takes longer to print than most runs take.
        sys.exit(1)
    finally:
        sys.stdin = real_input


main()
