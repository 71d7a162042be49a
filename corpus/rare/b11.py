import copy
from itertools import combinations

HALF = 15 // 2

n, m, d = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(n)]

offsets = []
for dy in range(1, d + 1):
    for dx in range(-HALF, HALF + 1):
        if dy + abs(dx) <= d:
            offsets.append((dy, dx))
offsets.sort(key=lambda o: (o[0] + abs(o[1]), o[1]))

max_kill = 0
for case in combinations(range(m), 3):
    temp = copy.deepcopy(graph)
    kill = 0
    for line in reversed(range(1, n + 1)):
        remove = []
        for archer in case:
            for dy, dx in offsets:
                y = line - dy
                x = archer + dx
                if y >= 0 and 0 <= x < m and temp[y][x] == 1:
                    if (y, x) not in remove:
                        remove.append((y, x))
                    break
        for y, x in remove:
            temp[y][x] = 0
            kill += 1
    if kill > max_kill:
        max_kill = kill

print(max_kill)
