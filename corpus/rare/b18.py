from collections import deque
from itertools import combinations

NOBODY = 99
N, M, D = map(int, input().split())
cells = []
for _ in range(N):
    cells.extend(map(int, input().split()))


def reach(start):
    dist = {start: 1}
    q = deque([start])
    while q:
        v = q.popleft()
        yield v
        if dist[v] == D:
            continue
        for ok, w in ((v % M > 0, v - 1), (v >= M, v - M), (v % M < M - 1, v + 1)):
            if ok and w not in dist:
                dist[w] = dist[v] + 1
                q.append(w)


view = [list(reach(v)) for v in range(N * M)]

answer = 0
for comb in combinations(range(M), 3):
    state = cells[:]
    for base in range((N - 1) * M, -1, -M):
        targets = [next((v for v in view[base + c] if state[v]), NOBODY) for c in comb]
        for v in targets:
            if v != NOBODY:
                state[v] = 0
    answer = max(answer, sum(cells) - sum(state))
print(answer)
