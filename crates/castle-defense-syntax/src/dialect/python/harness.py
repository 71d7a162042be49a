"""Runs a probed program as its order says, and writes its trace to standard error."""

from __future__ import annotations

import io
import marshal
import re
import sys
from collections import deque
from collections.abc import Iterator
from itertools import chain, compress, islice, repeat
from typing import Any

SEQUENCES = (list, tuple, set, frozenset, deque, bytearray)
BRACKETS = str.maketrans("(){}", "[][]", " ")
PLAIN = re.compile(r"[-\d\[\],]*")


def show(value: Any, most: int, depth: int = 4) -> str:  # noqa: ANN401
    """A number, a list of up to `most` items in brackets, or `_` for anything else."""
    if isinstance(value, int):
        return f"{value:d}" if -999999 < value < 999999 else "999999"
    if isinstance(value, str):
        if not (value.isascii() and value.isdigit()):
            return "_"
        return value if len(value) == 1 else f"[{','.join(value[:most])}]"
    if isinstance(value, dict):
        value = value.items()
    elif type(value).__module__ == "__main__" and not isinstance(value, SEQUENCES):
        names = getattr(value, "__slots__", None) or getattr(value, "__dict__", ())
        value = [getattr(value, name, None) for name in names]
    elif not isinstance(value, SEQUENCES):
        return "_"
    if depth == 0:
        return "_"
    items = list(islice(value, most))
    # Python's own text for a grid or a list of pairs is nearly ours, and comes many times sooner.
    first = items[0] if items else None
    if isinstance(first, (list, tuple)) and 0 < len(first) <= most and isinstance(first[0], int):
        text = repr(items).replace("True", "1").replace("False", "0").translate(BRACKETS)
        if PLAIN.fullmatch(text):
            return text
    texts = [
        "01"[item] if type(item) in (int, bool) and 0 <= item < 2 else show(item, most, depth - 1)
        for item in items
    ]
    return f"[{','.join(texts)}]"


def fingerprint(value: Any, most: int) -> bytes | None:  # noqa: ANN401
    """Bytes that change when a plain container does. They cost far less than `show`."""
    try:
        plain = list(value) if type(value) is deque and len(value) <= most else value
        return marshal.dumps(plain, 2) if len(plain) <= most else None
    except (TypeError, ValueError):
        return None


class OutOfSteps(BaseException):
    """Not an `Exception`, so that the program's own handlers let it pass."""


class Probe:
    def __init__(self, order: list[int]) -> None:
        _, self.most_steps, self.room, self.most_items, self.flip, _, statements, variables = order
        self.stream = sys.stderr
        self.words: list[str] = []
        self.is_in_game = False
        self.counts = [0] * statements
        self.rounds = [0] * statements
        self.longest = [0] * statements
        self.shown = [""] * variables
        self.fingerprints: list[bytes | None] = [None] * variables
        self.watched: dict[int, Any] = {}
        # Built from itertools, so that a step runs no Python code.
        self.each = compress
        self.steps = chain.from_iterable(self.stretches())
        self.step = self.steps.__next__

    def stretches(self) -> Iterator[Iterator[bool]]:
        """Once the trace is full, gives the counts each time that the steps have doubled."""
        done = 0
        while done < self.most_steps:
            length = min(1024 if self.room > 0 or done == 0 else done, self.most_steps - done)
            yield repeat(True, length)
            done += length
            if self.room <= 0:
                pairs = enumerate(zip(self.counts, self.longest))
                self.words += [f"c{at}={count},{most}" for at, (count, most) in pairs if count]
            self.flush()
        self.words.append("x")
        raise OutOfSteps

    def at(self, statement: int) -> None:
        self.counts[statement] += 1
        self.rounds[statement] = 0
        if self.room > 0:
            self.words.append(str(statement))
        self.step()

    def head(self, loop: int) -> None:
        self.rounds[loop] += 1
        if self.rounds[loop] > self.longest[loop]:  # noqa: PLR1730
            self.longest[loop] = self.rounds[loop]
        if self.room > 0:
            self.words.append(f"h{loop}")
        self.step()

    def test(self, statement: int, value: object) -> bool:
        self.flip -= 1
        outcome = bool(value) != (self.flip == 0)
        if self.room > 0:
            self.words.append(f"{'ft'[outcome]}{statement}")
        return outcome

    def set(self, statement: int, variable: int, value: Any) -> None:  # noqa: ANN401
        if self.room > 0:
            text = show(value, self.most_items)
            self.fingerprints[variable] = None
            if text[0] == "[" and type(value) is not str:
                self.watched[variable] = value
            else:
                self.watched.pop(variable, None)
            self.note(statement, variable, text)

    def hold(self, variable: int, value: object) -> None:
        self.watched[variable] = value

    def scan(self, statement: int) -> None:
        if self.room > 0:
            for variable, value in self.watched.items():
                mark = fingerprint(value, self.most_items)
                if mark is None or mark != self.fingerprints[variable]:
                    self.fingerprints[variable] = mark
                    self.note(statement, variable, show(value, self.most_items))

    def turn(self) -> None:
        self.is_in_game = self.room > 0
        if self.is_in_game:
            self.scan(0)
            self.words.append("h0")

    def leave(self) -> None:
        if self.is_in_game:
            self.is_in_game = False
            self.scan(0)
            self.words.append("1")

    def note(self, statement: int, variable: int, text: str) -> None:
        if text != self.shown[variable]:
            self.shown[variable] = text
            self.words.append(f"{statement}:{variable}={text}")

    def flush(self) -> None:
        if self.words:
            text = " ".join(self.words)
            self.words.clear()
            self.room -= len(text)
            self.stream.write(f"\n@cd {text}{'' if self.room > 0 else ' !'}\n")
            self.stream.flush()


def run(source: str) -> None:
    # `open` would give the program's own input.
    with io.FileIO("cd-order.txt") as file:
        order, _, candidate = file.read().decode().partition("\n")
    probe = Probe([int(word) for word in order.split()])
    names = "at head test set hold scan turn leave each steps step flush"
    scope = {f"_cd_{name}": getattr(probe, name) for name in names.split()}
    scope.update(__name__="__main__", __file__="Main.py")
    # The probes must not use up the depth that the program counts on.
    sys.setrecursionlimit(sys.getrecursionlimit() + 20)
    try:
        exec(compile(candidate or source, "Main.py", "exec", dont_inherit=True), scope)  # noqa: S102
    except (Exception, OutOfSteps):  # noqa: BLE001 - A traceback takes longer than most runs.
        probe.words.append("e")
    finally:
        probe.flush()
