import itertools


def victims(col):
    """col 열의 궁수가 잡는 적들"""
    got = set()
    for wall in range(n, 0, -1):
        options = [
            (wall - y + abs(x - col), x, y)
            for y in range(wall)
            for x in range(m)
            if table[y][x] and (y, x) not in got
        ]
        if options and min(options)[0] <= d:
            _, x, y = min(options)
            got.add((y, x))
    return got


n, m, d = [int(s) for s in input().split()]
table = [[int(s) for s in input().split()] for _ in range(n)]
memo = [victims(col) for col in range(m)]

top = 0
for a, b, c in itertools.combinations(memo, 3):
    top = max(top, len(a | b | c))
print(top)
