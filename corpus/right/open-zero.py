from itertools import combinations

n, m, d, *cells = map(int, open(0).read().split())
foes = [(n - i // m, i % m) for i, v in enumerate(cells) if v]
order = [sorted((h + abs(c - a), c, h) for h, c in foes) for a in range(m)]


def shoot(a, turn, dead):
    for far, c, h in order[a]:
        if far - turn > d:
            break
        if h > turn and (h, c) not in dead:
            return [(h, c)]
    return []


def score(team):
    dead = set()
    for turn in range(n):
        volley = []
        for a in team:
            volley += shoot(a, turn, dead)
        dead.update(volley)
    return len(dead)


print(max(map(score, combinations(range(m), 3))))
