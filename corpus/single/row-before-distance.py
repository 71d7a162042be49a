import sys
from copy import deepcopy
from itertools import combinations


def pick(grid, pos):
    for i in range(N - 1, -1, -1):
        reach = [j for j in range(M) if grid[i][j] and N - i + abs(j - pos) <= D]
        if reach:
            return i, min(reach, key=lambda j: abs(j - pos))
    return None


def solve(positions):
    grid = deepcopy(MAP)
    total = 0
    for _ in range(N):
        shots = [pick(grid, p) for p in positions]
        for s in shots:
            if s and grid[s[0]][s[1]]:
                grid[s[0]][s[1]] = 0
                total += 1
        grid = [[0] * M] + grid[:-1]
    return total


N, M, D = map(int, sys.stdin.readline().split())
MAP = [list(map(int, sys.stdin.readline().split())) for _ in range(N)]
print(max(solve(p) for p in combinations(range(M), 3)))
