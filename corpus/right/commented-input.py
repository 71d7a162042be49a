import sys
from itertools import combinations
# sys.stdin = open('input.txt', 'r')
input = sys.stdin.readline


def find(board, col):
    h = len(board)
    for dist in range(1, D + 1):
        for c in range(max(0, col - dist + 1), min(M, col + dist)):
            r = h - (dist - abs(c - col))
            if r >= 0 and board[r][c]:
                return r, c


N, M, D = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(N)]
answer = 0
for archers in combinations(range(M), 3):
    board = [row[:] for row in arr]
    kill = 0
    while board:
        targets = {find(board, a) for a in archers} - {None}
        for r, c in targets:
            board[r][c] = 0
        kill += len(targets)
        board.pop()  # 맨 아랫줄은 성에 도착
    answer = max(answer, kill)
print(answer)
