import copy


def look(board, x):
    for dist in range(1, D + 1):
        for j in range(M):
            i = N - dist + abs(j - x)
            if 0 <= i < N and board[i][j] == 1:
                return [(i, j)]
        return []


def play(a, b, c):
    board = copy.deepcopy(start)
    total = 0
    for _ in range(M):
        for i, j in set(look(board, a) + look(board, b) + look(board, c)):
            board[i][j] = 0
            total += 1
        board[1:] = board[:-1]
        board[0] = [0] * M
    return total


N, M, D = map(int, input().split())
start = [list(map(int, input().split())) for i in range(N)]
print(max(play(a, b, c) for a in range(M) for b in range(a + 1, M) for c in range(b + 1, M)))
