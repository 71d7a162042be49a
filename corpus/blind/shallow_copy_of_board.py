import sys
from itertools import combinations
input = sys.stdin.readline

n, m, d = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def find(grid, col):
    h = len(grid)
    for dist in range(1, d + 1):
        for c in range(max(0, col - dist + 1), min(m, col + dist)):
            r = h - dist + abs(c - col)
            if r >= 0 and grid[r][c]:
                return r, c
    return None


answer = 0
for archers in combinations(range(m), 3):
    grid = board.copy()
    count = 0
    while grid:
        targets = {find(grid, a) for a in archers} - {None}
        for r, c in targets:
            grid[r][c] = 0
            count += 1
        grid.pop()
    answer = max(answer, count)
print(answer)
