"""Too slow: the search has no visited marks, so its queue triples at each step."""

from __future__ import annotations

from collections import deque
from itertools import combinations

rows, columns, reach = map(int, input().split())
enemies = {(r, c) for r in range(rows) for c, x in enumerate(input().split()) if x == "1"}


def aim(alive: set[tuple[int, int]], wall: int, archer: int) -> set[tuple[int, int]]:
    queue = deque([(wall - 1, archer, 1)])
    while queue:
        row, column, distance = queue.popleft()
        if (row, column) in alive:
            return {(row, column)}
        for r, c in (row, column - 1), (row - 1, column), (row, column + 1):
            if distance < reach and r >= 0 and 0 <= c < columns:
                queue.append((r, c, distance + 1))
    return set()


def play(archers: tuple[int, ...]) -> int:
    alive = set(enemies)
    for wall in range(rows, 0, -1):
        alive -= {cell for archer in archers for cell in aim(alive, wall, archer)}
    return len(enemies) - len(alive)


print(max(map(play, combinations(range(columns), 3))))
