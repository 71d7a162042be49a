import itertools

N, M, D = map(int, input().split())
enemy = []
for i in range(N):
    line = input().split()
    for j in range(M):
        if line[j] == "1":
            enemy.append((N - i, j))

result = []
for trio in itertools.combinations(range(M), 3):
    alive = enemy
    kill = 0
    quiet = 0
    while alive and quiet < 10:
        front = [e for e in alive if e[0] <= D]
        shot = set()
        for p in trio:
            if front:
                dist, x, y = min([(y + abs(x - p), x, y) for y, x in front])
                if dist <= D:
                    shot.add((y, x))
        kill += len(shot)
        quiet = 0 if shot else quiet + 1
        alive = [(y - 1, x) for y, x in alive if y > 1 and (y, x) not in shot]
    result.append(kill)

print(max(result))
