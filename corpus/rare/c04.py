import itertools
import random
import sys


def simulate(grid, n, m, offsets, archers):
    grid = [r[:] for r in grid]
    total = 0
    for line in range(n, 0, -1):
        marked = set()
        for a in archers:
            for up, side in offsets:
                y, x = line - up, a + side
                if y >= 0 and 0 <= x < m and grid[y][x]:
                    marked.add((y, x))
                    break
        for y, x in marked:
            grid[y][x] = 0
        total += len(marked)
    return total


def main():
    data = list(map(int, sys.stdin.read().split()))
    n, m, d = data[:3]
    grid = [data[3 + i * m:3 + (i + 1) * m] for i in range(n)]
    offsets = [(k - abs(s), s) for k in range(1, d + 1) for s in range(1 - k, k)]
    cases = list(itertools.combinations(range(m), 3))
    random.seed(0)
    random.shuffle(cases)
    print(max(simulate(grid, n, m, offsets, c) for c in cases[:300]))


main()
