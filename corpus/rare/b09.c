#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int n, m, d, best;
int stage[15][15];
int archer[3];

void simulate(void)
{
    int g[15][15], total = 0;
    memcpy(g, stage, sizeof(g));
    for (int turn = 0; turn < n; turn++) {
        int *shot[3] = {NULL, NULL, NULL};
        for (int k = 0; k < 3; k++)
            for (int r = 1; r <= d && !shot[k]; r++)
                for (int x = 0; x < m && !shot[k]; x++) {
                    int up = r - abs(x - archer[k]);
                    if (up >= 1 && up <= n && g[n - up][x])
                        shot[k] = &g[n - up][x];
                }
        for (int k = 0; k < 3; k++)
            if (shot[k]) {
                total += *shot[k];
                *shot[k] = 0;
            }
        memmove(g[1], g[0], sizeof(g[0]) * (n - 1));
        memset(g[0], 0, sizeof(g[0]));
    }
    if (total > best)
        best = total;
}

void select_col(int col, int cnt)
{
    if (cnt == 3) {
        simulate();
        return;
    }
    if (col == m)
        return;
    archer[cnt] = col;
    select_col(col + 1, cnt + 1);
    select_col(col + 1, cnt);
}

int main(void)
{
    char line[30];
    fgets(line, sizeof(line), stdin);
    sscanf(line, "%d %d %d", &n, &m, &d);
    for (int i = 0; i < n; i++) {
        int j = 0;
        fgets(line, sizeof(line), stdin);
        for (char *p = strtok(line, " \r\n"); p; p = strtok(NULL, " \r\n"))
            stage[i][j++] = atoi(p);
    }
    select_col(0, 0);
    printf("%d\n", best);
    return 0;
}
