def target(board, wall, archer):
    for far in range(1, d + 1):
        for side in range(-far + 1, far):
            y, x = wall - far + abs(side), archer + side
            if y >= 0 and 0 <= x < m and board[y][x]:
                return y, x
    return None


def play():
    board = [row[:] for row in start]
    kills = 0
    for wall in range(n, 0, -1):
        for hit in [target(board, wall, archer) for archer in archers]:
            if not hit:
                continue
            if board[hit[0]][hit[1]]:
                kills += 1
            board[hit[0]][hit[1]] = 0
    return kills


def place(count, first):
    global best
    if count == 3:
        best = max(best, play())
        return
    for column in range(first, m):
        archers[count] = column
        place(count + 1, column + 1)


n, m, d = map(int, input().split())
start = [list(map(int, input().split())) for _ in range(n)]
archers = [0] * 3
best = 0
place(0, 0)
print(best)
