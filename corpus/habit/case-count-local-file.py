import sys
sys.stdin = open('17135_input.txt')


def fight(bows):
    hp = [row[:] for row in area]
    for y in range(N, 0, -1):
        marks = []
        for x in bows:
            ring = ((y - k + abs(s), x + s) for k in range(1, D + 1) for s in range(1 - k, k))
            marks.append(next(((r, c) for r, c in ring if r >= 0 and 0 <= c < M and hp[r][c]), None))
        for mark in marks:
            if mark:
                hp[mark[0]][mark[1]] = 0
    return sum(map(sum, area)) - sum(map(sum, hp))


def comb(start, bows):
    if len(bows) == 3:
        return fight(bows)
    return max([comb(i + 1, bows + [i]) for i in range(start, M)], default=0)


T = int(input())
for tc in range(1, T + 1):
    N, M, D = map(int, input().split())
    area = [list(map(int, input().split())) for _ in range(N)]
    print(comb(0, []))
