from itertools import combinations

n, m, d = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]


def aim(board, wall, pos):
    for dist in range(1, d + 1):
        cols = set()
        for c in range(max(0, pos - dist + 1), min(m, pos + dist)):
            r = wall - (dist - abs(c - pos))
            if r >= 0 and board[r][c]:
                cols.add(c)
                if len(cols) == 2:
                    break
        if cols:
            c = cols.pop()
            return wall - (dist - abs(c - pos)), c
    return None


answer = 0
for archers in combinations(range(m), 3):
    board = [row[:] for row in field]
    score = 0
    for wall in range(n, 0, -1):
        shots = [aim(board, wall, a) for a in archers]
        for s in shots:
            if s and board[s[0]][s[1]]:
                board[s[0]][s[1]] = 0
                score += 1
    answer = max(answer, score)
print(answer)
