from itertools import combinations

n, m, d = map(int, input().split())
enemies = []
for row in range(n):
    for column, cell in enumerate(input().split()):
        if cell == "1":
            enemies.append((row, column))
enemies.sort(key=lambda t: t[1])

best = 0
for team in combinations(range(m), 3):
    dead = [False] * len(enemies)
    kills = 0
    for wall in range(n, 0, -1):
        hits = []
        for archer in team:
            reach = 0
            while reach < d:
                reach += 1
                for i, (r, c) in enumerate(enemies):
                    if r < wall and not dead[i] and abs(wall - r) + abs(archer - c) <= reach:
                        hits.append(i)
                        reach = d
                        break
        for hit in hits:
            if not dead[hit]:
                dead[hit] = True
                kills += 1
    best = max(best, kills)
print(best)
