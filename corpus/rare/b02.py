from itertools import combinations

n, m, d = map(int, input().split())
enemies = set()
for r in range(n):
    for c, v in enumerate(input().split()):
        if v == '1':
            enemies.add(r * 20 + c)


def shoot(alive, wall, a):
    for k in range(1, d + 1):
        for c in range(max(0, a - k + 1), min(m, a + k)):
            r = wall - k + abs(c - a)
            if r >= 0 and r * 20 + c in alive:
                return r * 20 + c
    return None


best = 0
for archers in combinations(range(m), 3):
    alive = set(enemies)
    kills = 0
    for wall in range(n, 0, -1):
        hits = []
        for a in archers:
            t = shoot(alive, wall, a)
            if t is not None and all(t is not u for u in hits):
                hits.append(t)
        kills += len(hits)
        alive.difference_update(hits)
    best = max(best, kills)
print(best)
