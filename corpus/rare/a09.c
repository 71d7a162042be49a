#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX 15

char buf[MAX * MAX * 2];
int len, at;
int N, M, D;
int map[MAX][MAX], tmp[MAX][MAX];

int next_int(void) {
    int v = 0;
    while (at < len && buf[at] < '0') at++;
    while (at < len && buf[at] >= '0') v = v * 10 + buf[at++] - '0';
    return v;
}

int play(int *p) {
    int kill = 0, t, k, i, j;
    memcpy(tmp, map, sizeof map);
    for (t = N; t > 0; t--) {
        int y[3], x[3];
        for (k = 0; k < 3; k++) {
            int best = D + 1;
            y[k] = -1;
            for (j = 0; j < M; j++)
                for (i = 0; i < t; i++)
                    if (tmp[i][j] && t - i + abs(j - p[k]) < best) {
                        best = t - i + abs(j - p[k]);
                        y[k] = i;
                        x[k] = j;
                    }
        }
        for (k = 0; k < 3; k++)
            if (y[k] >= 0 && tmp[y[k]][x[k]]) {
                tmp[y[k]][x[k]] = 0;
                kill++;
            }
    }
    return kill;
}

int main(void) {
    int p[3], i, j, ans = 0;
    len = fread(buf, 1, sizeof buf, stdin);
    N = next_int();
    M = next_int();
    D = next_int();
    for (i = 0; i < N; i++)
        for (j = 0; j < M; j++) map[i][j] = next_int();
    for (p[0] = 0; p[0] < M; p[0]++)
        for (p[1] = p[0] + 1; p[1] < M; p[1]++)
            for (p[2] = p[1] + 1; p[2] < M; p[2]++) {
                int r = play(p);
                if (r > ans) ans = r;
            }
    printf("%d\n", ans);
    return 0;
}
