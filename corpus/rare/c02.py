import sys
from collections import deque
from itertools import combinations
input = sys.stdin.readline

N, M, D = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(N)]


def bfs(g, col):
    q = deque([(len(g) - 1, col, 1)])
    seen = {(len(g) - 1, col)}
    while q:
        x, y, dist = q.popleft()
        if g[x][y]:
            return x, y
        if dist == D:
            continue
        for nx, ny in ((x, y - 1), (x - 1, y), (x, y + 1)):
            if nx >= 0 and 0 <= ny < M and (nx, ny) not in seen:
                seen.add((nx, ny))
                q.append((nx, ny, dist + 1))


def play(archers):
    g = [row[:] for row in field]
    score = 0
    while g:
        for t in [bfs(g, a) for a in archers]:
            if t and g[t[0]][t[1]]:
                g[t[0]][t[1]] = 0
                score += 1
        g.pop()
    return score


weight = [sum(col) for col in zip(*field)]
spots = sorted(range(M), key=lambda c: -weight[c])[:9]
print(max(play(a) for a in combinations(spots, 3)))
