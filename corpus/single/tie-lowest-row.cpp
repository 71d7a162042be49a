#include <cstdio>
#include <cstdlib>
#include <cstring>

int N, M, D, A[15][15], B[15][15], archer[3], ans;

int simulate() {
    int killed = 0;
    memcpy(B, A, sizeof(A));
    for (int line = N; line > 0; line--) {
        int ty[3], tx[3];
        for (int k = 0; k < 3; k++) {
            int mn = D + 1;
            ty[k] = -1;
            for (int y = line - 1; y >= 0; y--) {
                for (int x = 0; x < M; x++) { // 왼쪽부터 본다
                    int dist = line - y + abs(x - archer[k]);
                    if (B[y][x] && dist < mn) {
                        mn = dist;
                        ty[k] = y;
                        tx[k] = x;
                    }
                }
            }
        }
        for (int k = 0; k < 3; k++)
            if (ty[k] != -1 && B[ty[k]][tx[k]]) {
                B[ty[k]][tx[k]] = 0;
                killed++;
            }
    }
    return killed;
}

void dfs(int depth, int next) {
    if (depth == 3) {
        int r = simulate();
        if (r > ans) ans = r;
        return;
    }
    for (int i = next; i < M; i++) {
        archer[depth] = i;
        dfs(depth + 1, i + 1);
    }
}

int main() {
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &A[i][j]);
    dfs(0, 0);
    printf("%d", ans);
}
