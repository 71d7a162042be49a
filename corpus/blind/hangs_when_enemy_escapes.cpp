#include <cstdio>
#include <cstdlib>
#include <cstring>

int N, M, D, total;
int input[15][15], cur[15][15];
volatile int remain;

int fight(int a, int b, int c) {
    int col[3] = {a, b, c}, killed = 0;
    memcpy(cur, input, sizeof cur);
    remain = total;
    while (remain > 0) {
        int *hit[3] = {NULL, NULL, NULL};
        for (int k = 0; k < 3; k++) {
            int best = D + 1;
            for (int x = 0; x < M; x++)
                for (int y = 0; y < N; y++) {
                    int dist = N - y + abs(x - col[k]);
                    if (cur[y][x] && dist < best) best = dist, hit[k] = &cur[y][x];
                }
        }
        for (int k = 0; k < 3; k++)
            if (hit[k] && *hit[k]) *hit[k] = 0, killed++, remain = remain - 1;
        bool escaped[15] = {};
        for (int x = 0; x < M; x++) {
            escaped[x] = cur[N - 1][x];
            for (int y = N - 1; y > 0; y--) cur[y][x] = cur[y - 1][x];
            cur[0][x] = 0;
        }
        for (int x = 0; x < N; x++) remain = remain - escaped[x];
    }
    return killed;
}

int main() {
    scanf("%d %d %d", &N, &M, &D);
    for (int y = 0; y < N; y++)
        for (int x = 0; x < M; x++) {
            scanf("%d", &input[y][x]);
            total += input[y][x];
        }
    int ans = 0;
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) {
                int k = fight(a, b, c);
                if (k > ans) ans = k;
            }
    printf("%d\n", ans);
}
