from itertools import combinations


def closest(stage, me):
    last = len(stage) - 1
    pos, low = None, d + 1
    for c in range(m):
        for r in range(last, -1, -1):
            if stage[r][c]:
                gap = last - r + abs(me - c)
                if gap < low:
                    pos, low = (r, c), gap
                break
    return pos


n, m, d = map(int, input().split())
src = [[*map(int, input().split())] for _ in range(n)]
records = []
for members in combinations(range(m), 3):
    stage = [[*row] for row in src]
    cnt = 0
    while stage:
        for pos in [closest(stage, me) for me in members]:
            if pos:
                stage[pos[0]][pos[1]] = 0
                cnt += 1
        stage.pop()
    records.append(cnt)
print(max(records))
