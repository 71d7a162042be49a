"""A solution to Baekjoon 17135 that passes all six samples, and is wrong."""

from itertools import combinations


def play(enemies: set, rows: int, reach: int, archers: tuple) -> int:
    kills = 0
    for _ in range(rows):
        for archer in archers:
            targets = [(rows - r + abs(c - archer), c, r) for r, c in enemies]
            if targets and min(targets)[0] <= reach:
                _, c, r = min(targets)
                enemies = enemies - {(r, c)}
                kills += 1
        enemies = {(r + 1, c) for r, c in enemies if r + 1 < rows}
    return kills


def main() -> None:
    rows, columns, reach = map(int, input().split())
    enemies = {(r, c) for r in range(rows) for c, cell in enumerate(input().split()) if cell == "1"}
    print(max(play(enemies, rows, reach, archers) for archers in combinations(range(columns), 3)))


main()
