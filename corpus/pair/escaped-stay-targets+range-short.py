from itertools import combinations


def in_reach(row, col):
    near = []
    for r, c in enemies:
        dist = abs(row - r) + abs(col - c)
        if dist < D:
            near.append((dist, c, r))
    return [(r, c) for _, c, r in sorted(near)]


N, M, D = map(int, input().split())
enemies = [(r, c) for r in range(N) for c, v in enumerate(map(int, input().split())) if v]
table = {(row, col): in_reach(row, col) for row in range(1, N + 1) for col in range(M)}

ans = 0
for cols in combinations(range(M), 3):
    dead = set()
    for row in reversed(range(1, N + 1)):
        picks = [next((e for e in table[row, col] if e not in dead), None) for col in cols]
        dead.update(filter(None, picks))
    ans = max(ans, len(dead))

print(ans)
