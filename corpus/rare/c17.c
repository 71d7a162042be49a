#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char buf[15 * 15 * 2];
int len, at;
int n, m, d, map[15][15], tmp[15][15];

int readInt(void) {
    int v = 0;
    while (at < len && buf[at] < '0') at++;
    while (at < len && buf[at] >= '0') v = v * 10 + buf[at++] - '0';
    return v;
}

int *target(int wall, int p) {
    int i, j, min = d + 1, *res = NULL;
    for (j = 0; j < m; j++)
        for (i = wall - 1; i >= 0; i--)
            if (tmp[i][j] && wall - i + abs(p - j) < min) {
                min = wall - i + abs(p - j);
                res = &tmp[i][j];
            }
    return res;
}

int main(void) {
    int i, j, k, w, t, ans = 0;
    len = fread(buf, 1, sizeof buf, stdin);
    n = readInt();
    m = readInt();
    d = readInt();
    for (i = 0; i < n; i++)
        for (j = 0; j < m; j++) map[i][j] = readInt();
    for (i = 0; i < m; i++)
        for (j = i + 1; j < m; j++)
            for (k = j + 1; k < m; k++) {
                int cnt = 0;
                memcpy(tmp, map, sizeof map);
                for (w = n; w > 0; w--) {
                    int *e[3] = {target(w, i), target(w, j), target(w, k)};
                    for (t = 0; t < 3; t++)
                        if (e[t] && *e[t]) {
                            *e[t] = 0;
                            cnt++;
                        }
                }
                if (cnt > ans) ans = cnt;
            }
    printf("%d\n", ans);
    return 0;
}
