from itertools import combinations

rows, columns, reach = map(int, input().split())
first = [input().split() for _ in range(rows)]


def aim(field, archer):
    seen = [(rows - r + abs(c - archer), c, r)
            for r in range(rows) for c in range(columns) if field[r][c] == "1"]
    if seen and min(seen)[0] <= reach: return min(seen)[1:]


best = 0
for archers in combinations(range(columns), 3):
    field = [line[:] for line in first]
    kills = 0
    for turn in range(rows):
        for c, r in {aim(field, archer) for archer in archers} - {None}:
            field[r][c] = "0"
            kills += 1
        for r in range(1, rows):  # expect: move field
            field[r] = field[r - 1][:]
        field[0] = ["0"] * columns
    best = max(best, kills)
print(best)
