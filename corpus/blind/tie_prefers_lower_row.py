import itertools

N, M, D = map(int, input().split())
start = set()
for i in range(N):
    line = input().split()
    for j in range(M):
        if line[j] == "1":
            start.add((i, j))

# cells in range of an archer, in firing order
order = []
for up in range(1, D + 1):
    for side in range(up - D, D - up + 1):
        order.append((up + abs(side), up, side))
order.sort()

scores = []
for comb in itertools.combinations(range(M), 3):
    dead = set()
    for castle in range(N, 0, -1):
        now = []
        for col in comb:
            for _, up, side in order:
                p = (castle - up, col + side)
                if p in start and p not in dead:
                    now.append(p)
                    break
        dead.update(now)
    scores.append(len(dead))
print(max(scores))
