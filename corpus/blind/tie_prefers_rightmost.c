#include <stdio.h>

int n, m, d;
char f[16][16], g[16][16];

int gap(int a, int b) { return a > b ? a - b : b - a; }

int main(void) {
    int p[3], v, top = 0;
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 0; i < n * m; i++) {
        scanf("%d", &v);
        f[i / m][i % m] = (char)v;
    }
    for (p[0] = 0; p[0] < m; p[0]++)
    for (p[1] = p[0] + 1; p[1] < m; p[1]++)
    for (p[2] = p[1] + 1; p[2] < m; p[2]++) {
        int sum = 0;
        for (int i = 0; i < n * m; i++) g[i / m][i % m] = f[i / m][i % m];
        for (int w = n; w > 0; w--) {
            int ry[3], rx[3];
            for (int k = 0; k < 3; k++) {
                int near = d;
                ry[k] = rx[k] = 15;
                for (int x = 0; x < m; x++)
                    for (int y = 0; y < w; y++)
                        if (g[y][x] && w - y + gap(x, p[k]) <= near) {
                            near = w - y + gap(x, p[k]);
                            ry[k] = y;
                            rx[k] = x;
                        }
            }
            for (int k = 0; k < 3; k++) {
                sum += g[ry[k]][rx[k]];
                g[ry[k]][rx[k]] = 0;
            }
        }
        if (sum > top) top = sum;
    }
    printf("%d\n", top);
    return 0;
}
