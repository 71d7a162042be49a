#include <stdio.h>
#include <stdlib.h>

int n, m, d, cnt, ey[225], ex[225];

int trial(const int *bow) {
    int gone[225] = {0}, score = 0;
    for (int t = 0; t < n; t++) {
        int aim[3] = {-1, -1, -1}, wall = n - t;
        for (int k = 0; k < 3; k++) {
            int near = d;
            for (int i = 0; i < cnt; i++) {
                int y = ey[i] + t, len = wall - y + abs(ex[i] - bow[k]);
                if (gone[i] || y >= wall || len > near) continue;
                if (aim[k] < 0 || len < near || ex[i] < ex[aim[k]]) aim[k] = i, near = len;
            }
        }
        for (int k = 0; k < 3; k++)
            if (aim[k] >= 0) gone[aim[k]] = 1, score++;
    }
    return score;
}

int main(void) {
    int v, top = 0;
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 0; i < n * m; i++)
        if (scanf("%d", &v) == 1 && v) ey[cnt] = i / m, ex[cnt++] = i % m;
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) {
                v = trial((int[]){a, b, c});
                if (v > top) top = v;
            }
    printf("%d\n", top);
    return 0;
}
