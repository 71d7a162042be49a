N, M, D = map(int, input().split())
start = []
for i in range(N):
    row = input().split()
    for j in range(M):
        if row[j] == '1':
            start.append((j, N - i))
start.sort()


def game(archers):
    enemies = start
    cnt = 0
    while enemies:
        hit = set()
        for a in archers:
            near = 10
            target = None
            for e in enemies:
                dist = abs(e[0] - a) + e[1]
                if dist < near:
                    near = dist
                    target = e
            if target and near <= D:
                hit.add(target)
        cnt += len(hit)
        enemies = [(x, y - 1) for x, y in enemies if y > 1 and (x, y) not in hit]
    return cnt


res = 0
for i in range(M):
    for j in range(i + 1, M):
        for k in range(j + 1, M):
            res = max(res, game((i, j, k)))
print(res)
