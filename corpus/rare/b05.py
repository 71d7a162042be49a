import sys
from itertools import permutations

read = sys.stdin.readline
N, M, D = map(int, read().split())
table = [list(map(int, read().split())) for _ in range(N)]


def attack(t, col):
    for k in range(1, D + 1):
        for x in range(max(col - k + 1, 0), min(col + k, M)):
            h = k - abs(x - col)
            if h <= len(t) and t[-h][x] == 1:
                return h, x


def count(cols):
    t = [row.copy() for row in table]
    res = 0
    while t:
        died = set(attack(t, col) for col in cols)
        died.discard(None)
        for h, x in died:
            t[-h][x] = 0
        res += len(died)
        del t[-1]
    return res


done = set()
ans = 0
for p in permutations(range(M), 3):
    a, b, c = sorted(p)
    key = a * 100 + b * 10 + c
    if key in done:
        continue
    done.add(key)
    ans = max(ans, count(p))
print(ans)
