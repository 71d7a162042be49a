def attack(y, x):
    for k in range(1, D):
        for dx in range(-k + 1, k):
            ny, nx = y - k + abs(dx), x + dx
            if ny >= 0 and 0 <= nx < M and field[ny][nx] and (ny, nx) not in gone:
                return ny, nx
    return -1


N, M, D = map(int, input().split())
field = []
for _ in range(N):
    field.append(list(map(int, input().split())))

ans = 0
for i in range(M):
    for j in range(i + 1, M):
        for l in range(j + 1, M):
            gone = set()
            for y in range(N, 0, -1):  # 궁수가 한 칸씩 올라간다
                hits = [attack(y, i), attack(y, j), attack(y, l)]
                for h in hits:
                    if h != -1:
                        gone.add(h)
            if ans < len(gone):
                ans = len(gone)
print(ans)
