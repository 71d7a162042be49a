from itertools import combinations

N, M, D = map(int, input().split())
lines = [input().split() for _ in range(N)]
units = []
for height, line in enumerate(lines[::-1], 1):
    for col in range(M):
        if line[col] == '1':
            units.append((height, col))


def war(archers):
    left = units
    score = 0
    while left:
        left = list(left)
        waiting = list(archers)
        while waiting and left:
            a = waiting.pop()
            h, c = min(left, key=lambda u: u[0] + abs(u[1] - a))
            if h + abs(c - a) <= D:
                left.remove((h, c))
                score += 1
        left = [(h - 1, c) for h, c in left if h > 1]
    return score


print(max(war(x) for x in combinations(range(M), 3)))
