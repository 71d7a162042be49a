#include <stdio.h>
#include <stdlib.h>

struct enemy { int y, x, died; } e[225];
int n, m, d, total, sel[3], answer;

void check(void) {
    int count = 0;
    for (int i = 0; i < total; i++) e[i].died = 99;
    for (int t = 0; t < n; t++)
        for (int k = 0; k < 3; k++) {
            int who = -1, low = 9999;
            for (int i = 0; i < total; i++) {
                int dist = n - t - e[i].y + abs(e[i].x - sel[k]);
                if (e[i].died < t || e[i].y + t >= n || dist > d) continue;
                if (dist * 16 + e[i].x < low) low = dist * 16 + e[i].x, who = i;
            }
            if (who >= 0) e[who].died = t;
        }
    for (int i = 0; i < total; i++) count += e[i].died != 99;
    if (count > answer) answer = count;
}

void combi(int at, int k) {
    if (k == 3) { check(); return; }
    if (at == n) return;
    sel[k] = at;
    combi(at + 1, k + 1);
    combi(at + 1, k);
}

int main(void) {
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0, v; j < m; j++) {
            scanf("%d", &v);
            if (v) e[total].y = i, e[total++].x = j;
        }
    combi(0, 0);
    printf("%d", answer);
    return 0;
}
