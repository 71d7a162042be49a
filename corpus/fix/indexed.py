from itertools import combinations


def aim(enemies, wall, archer):
    near = [(wall - r + abs(archer - c), c, i) for i, (r, c) in enumerate(enemies) if r < wall]
    if near and min(near)[0] <= d:
        return min(near)[2]
    return None


def play(team):
    enemies = list(start)
    for wall in range(n, 0, -1):
        hits = set()
        for archer in team:
            index = aim(enemies, wall, archer)
            if index is not None:
                hits.add(index)
        enemies = [enemy for i, enemy in enumerate(enemies) if i not in hits]
    return len(start) - len(enemies)


n, m, d = map(int, input().split())
start = [(r, c) for r in range(n) for c, cell in enumerate(input().split()) if cell == "1"]
print(max(play(team) for team in combinations(range(m), 3)))
