#include <cstdio>
#include <cstdlib>
#include <algorithm>
using namespace std;

int N, M, D, A[17][17], B[17][17];

int solve(int p, int q, int r) {
    int pos[3] = {p, q, r}, res = 0;
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= M; j++) B[i][j] = A[i][j];
    for (int t = N + 1; t > 1; t--) {
        int ty[3] = {0, 0, 0}, tx[3] = {0, 0, 0};
        for (int k = 0; k < 3; k++) {
            int low = D + 1;
            for (int j = 1; j <= M; j++)
                for (int i = t - 1; i >= 1; i--) {
                    if (!B[i][j]) continue;
                    int dist = t - i + abs(j - pos[k]);
                    if (dist < low) low = dist, ty[k] = i, tx[k] = j;
                    break;
                }
        }
        for (int k = 0; k < 3; k++)
            if (B[ty[k]][tx[k]]) B[ty[k]][tx[k]] = 0, res++;
    }
    return res;
}

int main() {
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= M; j++) scanf("%d", &A[i][j]);
    int ans = 0, half = (M + 1) / 2;
    for (int p = 1; p <= half; p++)
        for (int q = p + 1; q <= M; q++)
            for (int r = q + 1; r <= M; r++) ans = max(ans, solve(p, q, r));
    printf("%d\n", ans);
}
