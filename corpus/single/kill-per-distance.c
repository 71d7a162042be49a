#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int N, M, D, best;
int map[17][17], pick[3];

void play(void) {
    int cur[17][17], mark[17][17] = {0}, cnt = 0;
    memcpy(cur, map, sizeof cur);
    for (int castle = N + 1; castle > 1; castle--) {
        for (int k = 0; k < 3; k++) {
            for (int dist = 1; dist <= D; dist++) {
                for (int c = 1; c <= M; c++) {
                    int r = castle - (dist - abs(c - pick[k]));
                    if (r >= 1 && r < castle && cur[r][c]) {
                        mark[r][c] = 1;
                        break;
                    }
                }
            }
        }
        for (int r = 1; r <= N; r++)
            for (int c = 1; c <= M; c++)
                if (mark[r][c] && cur[r][c]) {
                    cur[r][c] = 0;
                    cnt++;
                }
    }
    if (best < cnt) best = cnt;
}

int main(void) {
    scanf("%d %d %d", &N, &M, &D);
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= M; c++) scanf("%d", &map[r][c]);
    for (pick[0] = 1; pick[0] <= M; pick[0]++)
        for (pick[1] = pick[0] + 1; pick[1] <= M; pick[1]++)
            for (pick[2] = pick[1] + 1; pick[2] <= M; pick[2]++) play();
    printf("%d\n", best);
    return 0;
}
