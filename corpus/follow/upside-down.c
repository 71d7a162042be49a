#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int n, m, d, first[16][16];

int play(int a, int b, int c) {
    int land[16][16], archers[3] = {a, b, c}, kills = 0;
    memcpy(land, first, sizeof land);
    for (int wall = 0; wall < n; wall++) {
        for (int k = 0; k < 3; k++)
            for (int far = 1; far <= d; far++)
                for (int x = 0; x < m; x++) {
                    int up = far - 1 - abs(x - archers[k]), y = wall + up;
                    if (up < 0 || y >= n || !land[y][x]) continue;
                    land[y][x] = 2;
                    far = d, x = m;
                }
        for (int y = 0; y < n; y++)
            for (int x = 0; x < m; x++)
                if (land[y][x] == 2) land[y][x] = 0, kills++;
    }
    return kills;
}

int main(void) {
    int best = 0;
    scanf("%d %d %d", &n, &m, &d);
    for (int y = n - 1; y >= 0; y--)
        for (int x = 0; x < m; x++) scanf("%d", &first[y][x]);
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) {
                int kills = play(a, b, c);
                if (kills > best) best = kills;
            }
    printf("%d\n", best);
    return 0;
}
