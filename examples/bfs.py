"""Baekjoon 17135 with a breadth-first search from each archer."""

from __future__ import annotations

from collections import deque
from itertools import combinations
from typing import Tuple

Cell = Tuple[int, int]

rows, columns, reach = map(int, input().split())
enemies = {(r, c) for r in range(rows) for c, x in enumerate(input().split()) if x == "1"}


def aim(alive: set[Cell], wall: int, archer: int) -> Cell | None:
    queue = deque([(wall - 1, archer, 1)])
    visited = {(wall - 1, archer)}
    while queue:
        row, column, distance = queue.popleft()
        if (row, column) in alive:
            return row, column
        for r, c in (row, column - 1), (row - 1, column), (row, column + 1):
            if distance < reach and r >= 0 and 0 <= c < columns and (r, c) not in visited:
                visited.add((r, c))
                queue.append((r, c, distance + 1))
    return None


def play(archers: tuple[int, ...]) -> int:
    alive = set(enemies)
    for wall in range(rows, 0, -1):
        victims = {aim(alive, wall, archer) for archer in archers}
        alive -= victims
    return len(enemies) - len(alive)


print(max(play(archers) for archers in combinations(range(columns), 3)))
