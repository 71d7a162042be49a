from itertools import combinations

KEEP = 21


class Castle:
    def __init__(self):
        self.n, self.m, self.d = map(int, input().split())
        self.enemies = set()
        for y in range(self.n):
            row = input().split()
            self.enemies |= {(y, x) for x in range(self.m) if row[x] == '1'}
        self.sight = [(abs(dx) - k, dx) for k in range(1, self.d + 1) for dx in range(1 - k, k)]

    def score(self, archers):
        left = set(self.enemies)
        for y in range(self.n, 0, -1):
            shot = set()
            for x in archers:
                for dy, dx in self.sight:
                    if (y + dy, x + dx) in left:
                        shot.add((y + dy, x + dx))
                        break
            left -= shot
        return len(self.enemies) - len(left)


castle = Castle()
pairs = sorted(combinations(range(castle.m), 2), key=castle.score, reverse=True)
trios = set()
for pair in pairs[:KEEP]:
    for x in range(castle.m):
        if x not in pair:
            trios.add(frozenset(pair + (x,)))
print(max(castle.score(t) for t in trios))
