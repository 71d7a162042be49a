import sys
sys.stdin = open('input.txt')
sys.stdout = open('output.txt', 'w')


def aim(columns, wall, a):
    key = (d + 1, -1)
    for c, stack in enumerate(columns):
        if stack:
            key = min(key, (wall - stack[-1] + abs(c - a), c))
    return key[1]


def run(team):
    columns = [[r for r in range(n) if grid[r][c]] for c in range(m)]
    kills = 0
    for wall in range(n, 0, -1):
        for c in {aim(columns, wall, a) for a in team} - {-1}:
            columns[c].pop()
            kills += 1
        for stack in columns:
            if stack and stack[-1] == wall - 1:
                stack.pop()
    return kills


n, m, d = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
print(max(run((i, j, k)) for i in range(m) for j in range(i + 1, m) for k in range(j + 1, m)))
