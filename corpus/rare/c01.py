from itertools import combinations

n, m, d = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def name(r, c):
    return str(r) + str(c)


def aim(wall, col, dead):
    for dist in range(1, d + 1):
        for c in range(max(0, col - dist + 1), min(m, col + dist)):
            r = wall - (dist - abs(c - col))
            if r >= 0 and board[r][c] and name(r, c) not in dead:
                return name(r, c)
    return None


answer = 0
for archers in combinations(range(m), 3):
    dead = set()
    for wall in range(n, 0, -1):
        shots = [aim(wall, a, dead) for a in archers]
        dead.update(s for s in shots if s)
    answer = max(answer, len(dead))
print(answer)
