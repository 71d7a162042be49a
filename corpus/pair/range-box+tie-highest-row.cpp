#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int n, m, d, a[15][15], stamp[15][15], sel[3];

int eval() {
    fill(&stamp[0][0], &stamp[0][0] + 225, 0);
    int res = 0;
    for (int y = n; y >= 1; y--)
        for (int x : sel) {
            int bi = -1, bj = -1, bd = 100;
            for (int i = max(0, y - d); i < y; i++)
                for (int j = max(0, x - d + 1); j < min(m, x + d); j++) {
                    if (!a[i][j] || stamp[i][j] > y) continue;
                    int t = y - i + abs(x - j);
                    if (t < bd) bd = t, bi = i, bj = j;
                }
            if (bi < 0) continue;
            res += !stamp[bi][bj];
            stamp[bi][bj] = y;
        }
    return res;
}

int rec(int k, int lo) {
    if (k == 3) return eval();
    int r = 0;
    for (int i = lo; i < m; i++) sel[k] = i, r = max(r, rec(k + 1, i + 1));
    return r;
}

int main() {
    scanf("%d%d%d", &n, &m, &d);
    for (int i = 0; i < n * m; i++) scanf("%d", &a[i / m][i % m]);
    printf("%d\n", rec(0, 0));
}
