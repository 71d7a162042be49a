import sys
input = sys.stdin.readline

WIDTH = 20
N, M, D = map(int, input().split())
grid = []
for _ in range(N):
    row = list(map(int, input().split()))
    grid.append(row + [0] * (WIDTH - M))

order = []
for dist in range(1, D + 1):
    for dx in range(-dist + 1, dist):
        order.append((dist - abs(dx), dx))


def game(archers):
    g = [row[:] for row in grid]
    total = 0
    while g:
        h = len(g)
        hit = []
        for a in archers:
            for up, dx in order:
                if up <= h and a + dx < M and g[h - up][a + dx]:
                    hit.append((h - up, a + dx))
                    break
        for y, x in hit:
            total += g[y][x]
            g[y][x] = 0
        g.pop()
    return total


best = 0
for i in range(M):
    for j in range(i + 1, M):
        for k in range(j + 1, M):
            best = max(best, game((i, j, k)))
print(best)
