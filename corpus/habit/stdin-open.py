import sys
from itertools import combinations

sys.stdin = open("../inputs/17135.txt", "r")

N, M, D = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
steps = sorted((up + abs(s), s, up) for up in range(1, D + 1) for s in range(up - D, D - up + 1))


def count(archers):
    dead = set()
    for y in range(N, 0, -1):
        now = []
        for x in archers:
            for _, s, up in steps:
                r, c = y - up, x + s
                if r >= 0 and 0 <= c < M and board[r][c] and (r, c) not in dead:
                    now.append((r, c))
                    break
        dead.update(now)
    return len(dead)


print(max(count(c) for c in combinations(range(M), 3)))
