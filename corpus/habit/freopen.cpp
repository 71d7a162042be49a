#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int N, M, D, answer;
vector<int> a;

int pickOne(const vector<int> &g, int y, int x) {
    for (int k = 1; k <= D; k++)
        for (int j = 0; j < M; j++) {
            int i = y - k + abs(x - j);
            if (0 <= i && i < y && g[i * M + j]) return i * M + j;
        }
    return N * M;
}

int main() {
    freopen("../input.txt", "r", stdin);
    scanf("%d %d %d", &N, &M, &D);
    a.assign(N * M + 1, 0);
    for (int i = 0; i < N * M; i++) scanf("%d", &a[i]);
    for (int p = 0; p < M; p++)
        for (int q = p + 1; q < M; q++)
            for (int r = q + 1; r < M; r++) {
                vector<int> g = a;
                int sum = 0;
                for (int y = N; y > 0; y--) {
                    int t[] = {pickOne(g, y, p), pickOne(g, y, q), pickOne(g, y, r)};
                    for (int i : t) sum += g[i], g[i] = 0;
                }
                answer = max(answer, sum);
            }
    printf("%d\n", answer);
}
