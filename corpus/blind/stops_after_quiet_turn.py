def aim(field, wall, pos):
    for reach in range(1, D + 1):
        for x in range(max(pos - reach + 1, 0), min(pos + reach, M)):
            y = wall - reach + abs(pos - x)
            if y >= 0 and field[y][x] == 1:
                return [(y, x)]
    return []


def simulate(a, b, c):
    field = [row[:] for row in MAP]
    score = 0
    for wall in range(N, 0, -1):
        shots = set(aim(field, wall, a) + aim(field, wall, b) + aim(field, wall, c))
        if score and not shots:
            break
        for y, x in shots:
            field[y][x] = 0
        score += len(shots)
    return score


N, M, D = map(int, input().split())
MAP = [[int(t) for t in input().split()] for _ in range(N)]
result = 0
for a in range(M - 2):
    for b in range(a + 1, M - 1):
        for c in range(b + 1, M):
            result = max(result, simulate(a, b, c))
print(result)
