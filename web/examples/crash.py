"""A solution to Baekjoon 17135 that ends in a runtime error."""

from itertools import combinations


def aim(board: list[list[int]], archer: int, reach: int) -> tuple[int, ...]:
    rows, columns = len(board), len(board[0])
    for distance in range(1, reach + 1):
        for column in range(archer - distance + 1, archer + distance):
            row = rows - distance + abs(column - archer)
            if row >= 0 and 0 <= column <= columns and board[row][column] == 1:
                return row, column
    return ()


def play(start: list[list[int]], archers: tuple[int, ...], reach: int) -> int:
    board = [row[:] for row in start]
    kills = 0
    while board:
        for row, column in {aim(board, archer, reach) for archer in archers} - {()}:
            board[row][column] = 0
            kills += 1
        board.pop()
    return kills


def main() -> None:
    rows, columns, reach = map(int, input().split())
    start = [list(map(int, input().split())) for _ in range(rows)]
    print(max(play(start, archers, reach) for archers in combinations(range(columns), 3)))


main()
