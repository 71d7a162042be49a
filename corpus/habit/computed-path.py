import os
import sys
from itertools import combinations

HERE = os.path.dirname(os.path.abspath(__file__))
sys.stdin = open(os.path.join(HERE, "data", "input" + ".txt"))
input = sys.stdin.readline


def survivors(enemies, archers, reach):
    hit = set()
    for a in archers:
        dist, c, h = min((h + abs(c - a), c, h) for h, c in enemies)
        if dist <= reach:
            hit.add((h, c))
    return len(hit), [(h - 1, c) for h, c in enemies if h > 1 and (h, c) not in hit]


n, m, d = map(int, input().split())
initial = [(n - r, c) for r in range(n) for c, v in enumerate(input().split()) if v == "1"]
best = 0
for archers in combinations(range(m), 3):
    enemies, total = initial, 0
    while enemies:
        kills, enemies = survivors(enemies, archers, d)
        total += kills
    best = max(best, total)
print(best)
