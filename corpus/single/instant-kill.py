import sys
from itertools import combinations
input = sys.stdin.readline


def shoot(col):
    best = None
    for r in range(max(0, N - D), N):
        for c in range(M):
            if temp[r][c] == 1:
                key = (N - r + abs(col - c), c, r)
                if key[0] <= D and (best is None or key < best):
                    best = key
    if best is None:
        return 0
    temp[best[2]][best[1]] = 0
    return 1


N, M, D = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(N)]
max_kill = 0
for comb in combinations(range(M), 3):
    temp = [g[:] for g in graph]
    kill = 0
    while any(map(any, temp)):
        # 공격
        for col in comb:
            kill += shoot(col)
        # 이동
        temp.pop()
        temp.insert(0, [0] * M)
    max_kill = max(max_kill, kill)
print(max_kill)
