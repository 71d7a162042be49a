from collections import deque
from itertools import combinations


def bfs(maps, start):
    q = deque([(n - 1, start, 1)])
    while q:
        x, y, dist = q.popleft()
        if maps[x][y] == 1:
            return x, y
        if dist < d:
            for dx, dy in (0, -1), (-1, 0), (0, 1):  # 왼쪽, 위, 오른쪽
                if x + dx >= 0 and 0 <= y + dy < m:
                    q.append((x + dx, y + dy, dist + 1))


n, m, d = map(int, input().split())
origin = [list(map(int, input().split())) for _ in range(n)]
answer = 0
for archers in combinations(range(m), 3):
    maps = deque(row[:] for row in origin)
    killed = 0
    for _ in range(n):
        for pos in {bfs(maps, a) for a in archers}:
            if pos:
                maps[pos[0]][pos[1]] = 0
                killed += 1
        maps.pop()
        maps.appendleft([0] * m)
    answer = max(answer, killed)
print(answer)
