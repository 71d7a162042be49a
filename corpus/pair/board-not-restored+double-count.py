import sys
from itertools import combinations


def choose(enemies, wall, col, limit):
    ranked = [(wall - r + abs(col - c), c, r) for r, c in enemies if r < wall]
    ranked = [t for t in ranked if t[0] <= limit]
    if not ranked:
        return None
    _, c, r = min(ranked)
    return r, c


def game(enemies, cols, n, limit):
    kills = 0
    for wall in range(n, 0, -1):
        targets = [t for t in (choose(enemies, wall, col, limit) for col in cols) if t]
        kills += len(targets)
        enemies -= set(targets)
    return kills


def solution():
    n, m, limit, *flat = map(int, sys.stdin.read().split())
    enemies = {divmod(i, m) for i in range(n * m) if flat[i]}
    return max(game(enemies, cols, n, limit) for cols in combinations(range(m), 3))


print(solution())
