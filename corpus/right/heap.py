import heapq


def battle():
    alive = set(start)
    for line in range(N, 0, -1):
        alive = {e for e in alive if e[0] < line}
        shot = []
        for x in chosen:
            heap = [(line - r + abs(c - x), c, r) for r, c in alive if line - r <= D]
            heapq.heapify(heap)
            if heap and heap[0][0] <= D:
                shot.append((heap[0][2], heap[0][1]))
        for e in set(shot):
            alive.remove(e)
            yield e


def place(k):
    if len(chosen) == 3:
        return len(list(battle()))
    best = 0
    for x in range(k, M):
        chosen.append(x)
        best = max(best, place(x + 1))
        chosen.pop()
    return best


N, M, D = map(int, input().split())
start = [(r, c) for r in range(N) for c, v in enumerate(input().split()) if v == '1']
chosen = []
print(place(0))
