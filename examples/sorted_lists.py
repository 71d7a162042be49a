"""Baekjoon 17135 with each archer's enemies sorted by distance, then column."""

from __future__ import annotations

from itertools import combinations
from typing import Tuple

Cell = Tuple[int, int]

rows, columns, reach = map(int, input().split())
enemies = {(r, c) for r in range(rows) for c, x in enumerate(input().split()) if x == "1"}
order = [sorted((rows - r + abs(c - a), c, r) for r, c in enemies) for a in range(columns)]


def aim(alive: set[Cell], wall: int, archer: int) -> Cell | None:
    turn = rows - wall
    for distance, c, r in order[archer]:
        if distance - turn > reach:
            break
        if r < wall and (r, c) in alive:
            return r, c
    return None


def play(archers: tuple[int, ...]) -> int:
    alive = set(enemies)
    for wall in range(rows, 0, -1):
        victims = {aim(alive, wall, archer) for archer in archers}
        alive -= victims
    return len(enemies) - len(alive)


print(max(play(archers) for archers in combinations(range(columns), 3)))
