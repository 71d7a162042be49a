from itertools import combinations

n, m, d = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
best = 0
original = [row[:] for row in board]
for archers in combinations(range(m), 3):
    board = [row[:] for row in original]
    kills = 0
    for wall in range(n, 0, -1):
        hits = []
        for archer in archers:
            near = []
            for r in range(wall):
                for c in range(m):
                    far = wall - r + abs(archer - c)
                    if board[r][c] and far <= d:
                        near.append((far, r, c))
            if near:
                near.sort(key=lambda t: (t[0], t[2]))
                _, y, x = near[0]
                hits.append((y, x))
        for hit in hits:
            if board[hit[0]][hit[1]] != 0:
                board[hit[0]][hit[1]] = 0
                kills += 1
    best = max(best, kills)
print(best)
