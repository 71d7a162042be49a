class Siege:
    def __init__(self):
        self.n, self.m, self.d = map(int, input().split())
        lines = [input().split() for _ in range(self.n)]
        self.enemies = [(r, c) for r in range(self.n) for c in range(self.m) if lines[r][c] == "1"]
        self.dead = set()

    def play(self, archers):
        """The archers walk up, and the enemies stay."""
        kills = 0  # expect: start self.dead
        for wall in range(self.n, 0, -1):
            hit = set()
            for a in archers:
                near = sorted((wall - r + abs(c - a), c, r) for r, c in self.enemies
                              if r < wall and (r, c) not in self.dead)
                if not near:
                    continue
                elif near[0][0] <= self.d:
                    hit.add((near[0][2], near[0][1]))
            self.dead |= hit
            kills += len(hit)
        return kills


siege = Siege()
m = siege.m
best = 0
for a in range(m):
    for b in range(a + 1, m):
        for c in range(b + 1, m):
            best = max(best, siege.play([a, b, c]))
print(best)
