#include <stdio.h>

int N, M, D;
char org[20][20], now[20][20];

int hit(int y, int x) {
    for (int i = y - 1, w = D - 1; i >= 0 && w >= 0; i--, w--)
        for (int j = x - w; j <= x + w; j++)
            if (j >= 0 && j < M && now[i][j] == '1') {
                now[i][j] = '0';
                return 1;
            }
    return 0;
}

int main() {
    int ans = 0, p[3];
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf(" %c", &org[i][j]);
    for (p[0] = 0; p[0] < M; p[0]++)
        for (p[1] = p[0] + 1; p[1] < M; p[1]++)
            for (p[2] = p[1] + 1; p[2] < M; p[2]++) {
                int s = 0;
                for (int i = 0; i < N; i++)
                    for (int j = 0; j < M; j++) now[i][j] = org[i][j];
                for (int y = N; y > 0; y--)
                    for (int k = 0; k < 3; k++) s += hit(y, p[k]);
                ans = s > ans ? s : ans;
            }
    printf("%d\n", ans);
    return 0;
}
