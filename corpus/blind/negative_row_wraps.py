import sys
from itertools import combinations


def solution(n, m, d, area):
    best = 0
    for team in combinations(range(m), 3):
        temp = [line[:] for line in area]
        killed = 0
        for row in range(n - 1, -1, -1):
            marks = []
            for archer in team:
                cells = ((row - k + abs(j), archer + j)
                         for k in range(d) for j in range(-k, k + 1))
                for r, c in cells:
                    if 0 <= c < m and r < n and temp[r][c]:
                        marks.append((r, c))
                        break
            for r, c in marks:
                killed += temp[r][c]
                temp[r][c] = 0
        best = max(best, killed)
    return best


data = list(map(int, sys.stdin.read().split()))
n, m, d = data[:3]
print(solution(n, m, d, [data[3 + i * m:3 + (i + 1) * m] for i in range(n)]))
