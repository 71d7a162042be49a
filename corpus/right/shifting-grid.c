#include <stdio.h>
#include <string.h>

int N, M, D;
int input[15][15], field[15][15];

void aim(int col) {
    for (int d = 1; d <= D; d++)
        for (int off = 1 - d; off < d; off++) {
            int r = N - d + (off < 0 ? -off : off), c = col + off;
            if (r < 0 || c < 0 || c >= M || !field[r][c]) continue;
            field[r][c] = 2;
            return;
        }
}

int main(void) {
    int best = 0;
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &input[i][j]);
    for (int a = 0; a < M - 2; a++)
        for (int b = a + 1; b < M - 1; b++)
            for (int c = b + 1; c < M; c++) {
                int sum = 0;
                memcpy(field, input, sizeof field);
                for (int t = 0; t < N; t++) {
                    aim(a);
                    aim(b);
                    aim(c);
                    for (int i = 0; i < N; i++)
                        for (int j = 0; j < M; j++)
                            if (field[i][j] == 2) field[i][j] = 0, sum++;
                    memmove(field[1], field[0], sizeof field[0] * (N - 1));
                    memset(field[0], 0, sizeof field[0]);
                }
                if (sum > best) best = sum;
            }
    printf("%d\n", best);
    return 0;
}
