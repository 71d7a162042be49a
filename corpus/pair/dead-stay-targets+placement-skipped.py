from itertools import combinations

n, m, d = map(int, input().split())
castle = [input().split() for _ in range(n)]


def target(line, pos):
    for k in range(1, d + 1):
        for y in range(pos - k + 1, pos + k):
            x = line - k + abs(y - pos)
            if x >= 0 and 0 <= y < m and castle[x][y] == '1':
                return x, y


cases = list(combinations(range(m), 3))
answer = 0
idx = 0
while idx < len(cases) - 1:
    check = [[0] * m for _ in range(n)]
    for line in range(n, 0, -1):
        for pos in cases[idx]:
            t = target(line, pos)
            if t:
                check[t[0]][t[1]] = 1  # 맞은 적 표시
    answer = max(answer, sum(map(sum, check)))
    idx += 1
print(answer)
