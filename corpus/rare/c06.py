from itertools import combinations

N, M, D = map(int, input().split())
enemy = set()
for r in range(N):
    for c, v in enumerate(input().split()):
        if v == "1":
            enemy.add((r, c))

sight = {}
for w in range(1, N + 1):
    for a in range(M):
        cand = sorted((w - r + abs(a - c), c, r) for r, c in enemy if r < w)
        sight[w, a] = [(r, c) for dist, c, r in cand if dist <= D]

ans = 0
record = [0] * N
for team in combinations(range(M), 3):
    gone = set()
    history = []
    for turn in range(N):
        now = []
        for a in team:
            for e in sight[N - turn, a]:
                if e not in gone:
                    now.append(e)
                    break
        gone.update(now)
        history.append(len(gone))
        if turn >= 7 and len(gone) + 3 < record[turn]:
            break
    else:
        if len(gone) > ans:
            ans = len(gone)
            record = history
print(ans)
