import sys
from itertools import combinations

read = sys.stdin.readline
R, C, D = map(int, read().split())
world = [tuple(map(int, read().split())) for _ in range(R)]

# 가까운 칸부터 볼 순서
sight = []
for k in range(1, D + 1):
    sight += [(i, i - k) for i in range(1, k)]
    sight.append((k, 0))
    sight += [(i, k - i) for i in range(1, k)]

best = 0
for trio in combinations(range(C), 3):
    alive = {(r, c) for r in range(R) for c in range(C) if world[r][c]}
    before = len(alive)
    for base in range(R, 0, -1):
        for a in trio:
            for up, side in sight:
                if (base - up, a + side) in alive:
                    alive.discard((base - up, a + side))
                    break
    best = max(best, before - len(alive))
print(best)
