MAX_RANGE = 10
n, m, d = map(int, input().split())
origin = [list(map(int, input().split())) for _ in range(n)]
best = 0


def find(arr, pos):
    for k in range(1, d + 1):
        for j in range(max(0, pos - k + 1), min(m, pos + k)):
            i = n - k + abs(j - pos)
            if i >= 0 and arr[i][j] == 1:
                return [i, j]
    return []


def run(picked):
    arr = [line[:] for line in origin]
    kill = 0
    quiet = 0
    for _ in range(n):
        quiet += 1
        for t in [find(arr, p) for p in picked]:
            if t and arr[t[0]][t[1]] == 1:
                arr[t[0]][t[1]] = 0
                kill += 1
                quiet = 0
        if quiet >= MAX_RANGE:
            break
        arr = [[0] * m] + arr[:-1]
    return kill


def dfs(idx, picked):
    global best
    if len(picked) == 3:
        best = max(best, run(picked))
        return
    for i in range(idx, m):
        dfs(i + 1, picked + [i])


dfs(0, [])
print(best)
