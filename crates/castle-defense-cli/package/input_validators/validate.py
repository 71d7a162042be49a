"""Accepts exactly one board within the limits, with single spaces and LF after every line."""

import re
import sys

VALID, INVALID = 42, 43


def flaw(text: bytes) -> str:
    header = re.match(rb"([1-9]\d?) ([1-9]\d?) ([1-9]\d?)\n", text)
    if not header:
        return "the first line is not N M D"
    rows, columns, reach = map(int, header.groups())
    if not (3 <= rows <= 15 and 3 <= columns <= 15 and reach <= 10):
        return "N, M or D is outside the limits"
    row = b" ".join([b"[01]"] * columns) + b"\n"
    if not re.fullmatch(row * rows, text[header.end() :]):
        return "the rest is not N rows of M values, 0 or 1"
    return ""


if reason := flaw(sys.stdin.buffer.read()):
    print(reason, file=sys.stderr)
    sys.exit(INVALID)
sys.exit(VALID)
