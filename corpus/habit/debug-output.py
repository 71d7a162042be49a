from itertools import combinations

N, M, D = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(N)]
for row in arr:
    print(row)


def simulate(case):
    left = {(i, j) for i in range(N) for j in range(M) if arr[i][j]}
    size = len(left)
    for line in range(N, 0, -1):
        front = [(i, j) for i, j in left if line - D <= i < line]
        for a in case:
            dist, j, i = min(((line - i + abs(j - a), j, i) for i, j in front), default=(99, 0, 0))
            if dist <= D:
                left.discard((i, j))
    return size - len(left)


result = -1
for case in combinations(range(M), 3):
    got = simulate(case)
    if got > result:
        print('best', case, got)
        result = got
print(result)
