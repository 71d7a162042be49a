from collections import deque
from itertools import combinations

N, M, D = map(int, input().split())
enemies = []
for r in range(N):
    enemies += [(r, c) for c, v in enumerate(input().split()) if v == "1"]

# 궁수 자리마다 쏠 순서를 미리 정해 둔다
priority = [sorted(enemies, key=lambda e: (N - e[0] + abs(e[1] - a), e[1])) for a in range(M)]

best = 0
for team in combinations(range(M), 3):
    queues = {a: deque(priority[a]) for a in team}
    killed = set()
    for t in range(N):
        this_turn = set()
        for a, q in queues.items():
            while q and q[0][0] + t >= N:
                q.popleft()
            if not q:
                continue
            r, c = q[0]
            if N - r - t + abs(c - a) <= D and (r, c) not in killed:
                this_turn.add(q.popleft())
        killed |= this_turn
    best = max(best, len(killed))
print(best)
