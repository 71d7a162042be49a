from collections import deque
from itertools import combinations
import sys


class Game:
    def __init__(self, rows, reach):
        self.rows = deque(list(r) for r in reversed(rows))
        self.width = len(rows[0])
        self.reach = reach
        self.kills = 0

    def target(self, col):
        for k in range(self.reach):
            for x in range(max(0, col - k), min(self.width, col + k + 1)):
                y = k - abs(x - col)
                if y < len(self.rows) and self.rows[y][x]:
                    return y, x

    def run(self, archers):
        while self.rows:
            for t in [self.target(a) for a in archers]:
                if t is not None:
                    self.rows[t[0]][t[1]] = 0
                    self.kills += 1
            self.rows.popleft()
        return self.kills


if __name__ == "__main__":
    n, m, d = map(int, sys.stdin.readline().split())
    rows = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    print(max(Game(rows, d).run(a) for a in combinations(range(m), 3)))
