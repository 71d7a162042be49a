#include <stdio.h>
#include <stdlib.h>

int n, m, d, a[225], w[225];

int first_in_range(int top, int col) {
    int i, j;
    for (i = top - 1; i >= 0; i--)
        for (j = 0; j < m; j++)
            if (w[i * m + j] && top - i + abs(j - col) <= d) return i * m + j;
    return -1;
}

int game(int x, int y, int z) {
    int i, top, t[3], cnt = 0;
    for (i = 0; i < n * m; i++) w[i] = a[i];
    for (top = n; top > 0; top--) {
        t[0] = first_in_range(top, x);
        t[1] = first_in_range(top, y);
        t[2] = first_in_range(top, z);
        for (i = 0; i < 3; i++)
            if (t[i] >= 0) {
                cnt += w[t[i]];
                w[t[i]] = 0;
            }
    }
    return cnt;
}

int main() {
    int i, j, k, r, max = 0;
    scanf("%d%d%d", &n, &m, &d);
    for (i = 0; i < n * m; i++) scanf("%d", a + i);
    for (i = 0; i < m; i++)
        for (j = i + 1; j < m; j++)
            for (k = j + 1; k < m; k++)
                if ((r = game(i, j, k)) > max) max = r;
    printf("%d\n", max);
    return 0;
}
