from collections import deque
from itertools import combinations

n, m, d = map(int, input().split())
start = [list(map(int, input().split())) for _ in range(n)]


def search(land, column):
    top = len(land) - 1
    queued = [[0] * m] * n  # expect: volley land
    queue = deque([(top, column)])
    while queue:
        y, x = queue.popleft()
        if land[y][x]:
            return y, x
        for v, u in (y, x - 1), (y - 1, x), (y, x + 1):
            if v >= 0 and 0 <= u < m and not queued[v][u] and top - v + abs(u - column) < d:
                queued[v][u] = 1
                queue.append((v, u))


def play(land, archers):
    kills = 0
    while land:
        for y, x in filter(None, [search(land, a) for a in archers]):
            kills += land[y][x]
            land[y][x] = 0
        land.pop()
    return kills


print(max(play([row[:] for row in start], archers) for archers in combinations(range(m), 3)))
