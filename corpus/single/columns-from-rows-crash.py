from itertools import combinations

N, M, D = map(int, input().split())
data = [list(map(int, input().split())) for _ in range(N)]
offsets = [(k - abs(s), s) for k in range(1, D + 1) for s in range(1 - k, k)]


def simulation(castle):
    area = [line[:] for line in data]
    count = 0
    for row in range(N, 0, -1):
        found = []
        for j in range(M):
            if not castle[j]:
                continue
            for up, side in offsets:
                if up <= row and 0 <= j + side < M and area[row - up][j + side]:
                    found.append((row - up, j + side))
                    break
        for y, x in found:
            count += area[y][x]
            area[y][x] = 0
    return count


res = 0
for spots in combinations(range(N), 3):
    castle = [False] * M
    for s in spots:
        castle[s] = True  # 궁수 배치
    res = max(res, simulation(castle))
print(res)
