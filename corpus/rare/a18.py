import sys
from itertools import combinations

INF = 999


def target(board, a):
    best = INF
    for c in range(max(0, a - D + 1), min(M, a + D)):
        side = abs(a - c)
        for up in range(1, min(N, D - side) + 1):
            if board[N - up][c]:
                best = min(best, (up + side) * 100 + c)
                break
    if best == INF:
        return None
    dist, c = divmod(best, 100)
    return N - (dist - abs(a - c)), c


def simulate(archers):
    board = [r[:] for r in MAP]
    cnt = 0
    for _ in range(N):
        for r, c in {target(board, a) for a in archers} - {None}:
            board[r][c] = 0
            cnt += 1
        board = [[0] * M] + board[:-1]
    return cnt


N, M, D = map(int, sys.stdin.readline().split())
MAP = [list(map(int, sys.stdin.readline().split())) for _ in range(N)]
print(max(map(simulate, combinations(range(M), 3))))
