import sys
from collections import deque

data = sys.stdin.read().split()
N, M, D = int(data[0]), int(data[1]), int(data[2])
arr = [data[3 + i * M:3 + (i + 1) * M] for i in range(N)]


def name(r, c):
    return str(r) + str(c)


def bfs(sr, sc, dead):
    q = deque([(sr, sc, 1)])
    seen = {(sr, sc)}
    while q:
        r, c, dist = q.popleft()
        if arr[r][c] == '1' and name(r, c) not in dead:
            return name(r, c)
        if dist < D:
            for nxt in ((r, c - 1), (r - 1, c), (r, c + 1)):
                if nxt[0] >= 0 and 0 <= nxt[1] < M and nxt not in seen:
                    seen.add(nxt)
                    q.append((nxt[0], nxt[1], dist + 1))
    return ''


def dfs(start, picked):
    if len(picked) == 3:
        dead = set()
        for row in range(N - 1, -1, -1):
            found = [bfs(row, c, dead) for c in picked]
            dead.update(f for f in found if f)
        return len(dead)
    res = 0
    for c in range(start, M):
        res = max(res, dfs(c + 1, picked + [c]))
    return res


print(dfs(0, []))
