from collections import deque
from itertools import combinations


def find(board, column):
    queue = deque([(n - 1, column, 1)])
    seen = set()
    while queue:
        y, x, far = queue.popleft()
        if far > d:
            continue
        if board[y][x] == 1:
            return y, x
        for dy, dx in (0, -1), (-1, 0), (0, 1):
            ny, nx = y + dy, x + dx
            if ny >= 0 and 0 <= nx < m:
                if (ny, nx) not in seen:
                    seen.add((ny, nx))
                    queue.append((ny, nx, far + 1))
    return -1, -1


n, m, d = map(int, input().split())
start = [list(map(int, input().split())) for _ in range(n)]
best = 0
for archers in combinations(range(m), 3):
    board = [row[:] for row in start]
    kills = 0
    for _ in range(n):
        targets = []
        for column in archers:
            y, x = find(board, column)
            if y != -1:
                targets.append((y, x))
        kills += len(set(targets))
        for y, x in targets:
            board[y][x] = 0
        board.pop()
        board.insert(0, [0] * m)
    best = max(best, kills)
print(best)
