"""A right solution to Baekjoon 17135."""

from __future__ import annotations

from itertools import combinations


def play(enemies: set[tuple[int, int]], rows: int, reach: int, archers: tuple[int, ...]) -> int:
    kills = 0
    for _ in range(rows):
        victims = set()
        for archer in archers:
            targets = [(rows - r + abs(c - archer), c, r) for r, c in enemies]
            if targets and min(targets)[0] <= reach:
                _, c, r = min(targets)
                victims.add((r, c))
        kills += len(victims)
        enemies = {(r + 1, c) for r, c in enemies - victims if r + 1 < rows}
    return kills


def main() -> None:
    rows, columns, reach = map(int, input().split())
    enemies = {(r, c) for r in range(rows) for c, cell in enumerate(input().split()) if cell == "1"}
    print(max(play(enemies, rows, reach, archers) for archers in combinations(range(columns), 3)))


main()
