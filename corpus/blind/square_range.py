from itertools import combinations

n, m, d = map(int, input().split())
graph = []
for _ in range(n):
    graph.append(list(map(int, input().split())))

moves = [(i, j) for i in range(1, d + 1) for j in range(-d, d + 1)]
moves.sort(key=lambda p: (p[0] + abs(p[1]), p[1]))
sight = [[(i, c + j) for i, j in moves if 0 <= c + j < m] for c in range(m)]


def attack(g, c):
    for i, j in sight[c]:
        if i <= len(g) and g[-i][j]:
            return (-i, j)
    return 0


ans = 0
for case in combinations(range(m), 3):
    g = [x[:] for x in graph]
    cnt = 0
    for turn in range(n):
        for t in set(attack(g, c) for c in case):
            if t:
                g[t[0]][t[1]] = 0
                cnt += 1
        del g[-1]
    if cnt > ans:
        ans = cnt
print(ans)
