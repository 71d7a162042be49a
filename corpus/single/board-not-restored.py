import sys
from itertools import combinations


def get_target(rows, archer):
    found = []
    for up, row in enumerate(reversed(rows), 1):
        spare = d - up
        for c in range(max(0, archer - spare), min(m, archer + spare + 1)):
            if row[c]:
                found.append((up + abs(c - archer), c, up))
    return min(found, default=None)


def defense(archers):
    rows = board.copy()
    point = 0
    while rows:
        for t in [get_target(rows, a) for a in archers]:
            if t is not None and rows[-t[2]][t[1]] == 1:
                rows[-t[2]][t[1]] = 0
                point += 1
        del rows[-1]
    return point


n, m, d = map(int, sys.stdin.readline().split())
board = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
print(max(map(defense, combinations(range(m), 3))))
