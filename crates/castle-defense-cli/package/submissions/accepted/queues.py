"""All enemies move alike, so each archer's order of preference is sorted once."""

from __future__ import annotations

from itertools import combinations

rows, columns, reach = map(int, input().split())
# An enemy is (height above the wall, column). After t turns, it is t rows nearer.
enemies = [(rows - r, c) for r in range(rows) for c, x in enumerate(input().split()) if x == "1"]
queues = [sorted((h + abs(c - archer), c, h) for h, c in enemies) for archer in range(columns)]


def play(archers: tuple[int, ...]) -> int:
    dead: set[tuple[int, int]] = set()
    for turn in range(rows):
        victims = set()
        for archer in archers:
            for distance, column, height in queues[archer]:
                if distance - turn > reach:
                    break
                if height > turn and (height, column) not in dead:
                    victims.add((height, column))
                    break
        dead |= victims
    return len(dead)


print(max(map(play, combinations(range(columns), 3))))
