from itertools import combinations

n, m, d = map(int, input().split())
enemy = []
for i in range(n):
    row = list(map(int, input().split()))
    for j in range(m):
        if row[j] == 1:
            enemy.append((i, j))

result = 0
for case in combinations(range(m), 3):
    now = enemy[:]
    cnt = 0
    while now:
        remove = set()
        for a in case:
            cand = []
            for x, y in now:
                dist = n - x + abs(a - y)
                if dist <= d:
                    cand.append((dist, x, y))
            if cand:
                cand.sort()
                remove.add(cand[0][1:])
        cnt += len(remove)
        now = [(x + 1, y) for x, y in now if (x, y) not in remove and x + 1 < n]
    result = max(result, cnt)
print(result)
