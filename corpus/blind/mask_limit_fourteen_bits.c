#include <stdio.h>
#include <string.h>

#define LIMIT (1 << 14)

int N, M, D;
int src[16][16], map[16][16];

int run(int mask) {
    int kill = 0;
    memcpy(map, src, sizeof(map));
    for (int base = N; base >= 1; base--) {
        int *hit[3], h = 0;
        for (int a = 0; a < M; a++) {
            if (!(mask >> a & 1)) continue;
            int found = 0;
            for (int k = 1; k <= D && !found; k++) {
                for (int dx = 1 - k; dx < k && !found; dx++) {
                    int x = a + dx, y = base - k + (dx < 0 ? -dx : dx);
                    if (x < 0 || x >= M || y < 0 || !map[y][x]) continue;
                    hit[h++] = &map[y][x];
                    found = 1;
                }
            }
        }
        while (h--) {
            kill += *hit[h];
            *hit[h] = 0;
        }
    }
    return kill;
}

int main(void) {
    int best = 0;
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &src[i][j]);
    for (int mask = 7; mask < LIMIT && mask < (1 << M); mask++) {
        int bits = 0;
        for (int t = mask; t; t &= t - 1) bits++;
        if (bits != 3) continue;
        int r = run(mask);
        if (r > best) best = r;
    }
    printf("%d\n", best);
    return 0;
}
