#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const int side[2] = {-1, 1};
int N, M, D;
int start[15][15], board[15][15];

void aim(int wall, int archer) {
  for (int far = 1; far <= D; far++) {
    for (int c = archer + side[0] * far; c <= archer + side[1] * far; c++) {
      int r = wall - far + abs(c - archer);
      if (c < 0 || c >= M || r < 0 || r >= wall) continue;
      if (board[r][c]) {
        board[r][c] = 2;
        return;
      }
    }
  }
}

int play(int a, int b, int c) {
  int kills = 0;
  memcpy(board, start, sizeof(board));
  for (int wall = N; wall > 0; wall--) {
    aim(wall, a);
    aim(wall, b);
    aim(wall, c);
    for (int i = 0; i < N; i++) {
      for (int j = 0; j < M; j++) {
        if (board[i][j] == 2) {
          board[i][j] = 0;
          kills++;
        }
      }
    }
  }
  return kills;
}

int main(void) {
  int best = 0;
  scanf("%d %d %d", &N, &M, &D);
  for (int i = 0; i < N; i++)
    for (int j = 0; j < M; j++) scanf("%d", &start[i][j]);
  for (int a = 0; a < M; a++)
    for (int b = a + 1; b < M; b++)
      for (int c = b + 1; c < M; c++) {
        int kills = play(a, b, c);
        if (kills > best) best = kills;
      }
  printf("%d\n", best);
  return 0;
}
