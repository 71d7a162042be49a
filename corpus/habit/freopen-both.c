#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>

#define IN_FILE "sample_input.txt"
#define OUT_FILE "result.txt"

int n, m, d, board[15][15], col[3], best;

void solve(int k, int from) {
    if (k < 3) {
        for (col[k] = from; col[k] < m; col[k]++) solve(k + 1, col[k] + 1);
        return;
    }
    int shot[15][15] = {{0}}, count = 0;
    for (int wall = n; wall > 0; wall--)
        for (int a = 0; a < 3; a++) {
            int *p = NULL, min = d + 1;
            for (int x = 0; x < m; x++)
                for (int y = 0; y < wall; y++) {
                    int len = wall - y + abs(x - col[a]);
                    if (board[y][x] && shot[y][x] <= wall && len < min) min = len, p = &shot[y][x];
                }
            if (p && !*p) *p = wall, count++;
        }
    if (count > best) best = count;
}

int main(void) {
    freopen(IN_FILE, "r", stdin);
    freopen(OUT_FILE, "w", stdout);
    scanf("%d %d %d", &n, &m, &d);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < m; x++) scanf("%d", &board[y][x]);
    solve(0, 0);
    printf("%d\n", best);
    return 0;
}
