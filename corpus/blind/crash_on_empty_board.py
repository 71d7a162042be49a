from itertools import combinations


def play(cols):
    alive = set(enemies)
    for wall in range(N, top, -1):
        hit = set()
        for c in cols:
            for dy, dx in offsets:
                if (wall - dy, c + dx) in alive:
                    hit.add((wall - dy, c + dx))
                    break
        alive -= hit
    return len(enemies) - len(alive)


N, M, D = map(int, input().split())
enemies = []
for i in range(N):
    for j, v in enumerate(input().split()):
        if v == '1':
            enemies.append((i, j))

offsets = [(k - abs(x), x) for k in range(1, D + 1) for x in range(1 - k, k)]
top = min(y for y, x in enemies)
print(max(play(c) for c in combinations(range(M), 3)))
