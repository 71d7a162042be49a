from itertools import combinations


def solve():
    n, m, d = map(int, input().split())
    start = [[] for _ in range(m)]
    for r in range(n):
        for c, v in enumerate(input().split()):
            if v == '1':
                start[c].append(r)

    def run(archers):
        stacks = [s[:] for s in start]
        kills = 0
        for wall in range(n, 0, -1):
            chosen = set()
            for a in archers:
                near, col = d + 1, -1
                for c, s in enumerate(stacks):
                    if s:
                        dist = wall - s[-1] + abs(a - c)
                        if dist < near:
                            near, col = dist, c
                if col >= 0:
                    chosen.add(col)
            kills += len(chosen)
            for c in chosen:
                stacks[c].pop()
            for s in stacks:
                if s and s[-1] == wall - 1:
                    s.pop()
        return kills

    ranked = sorted(range(m), key=lambda c: -run([c]))
    print(max(run(p) for p in combinations(ranked[:10], 3)))


solve()
