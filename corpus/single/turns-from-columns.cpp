#include <iostream>
using namespace std;

int n, m, d;
struct Board { int cell[15][15]; } first;

int *look(Board &b, int x) {
    int *res = 0, shortest = d + 1;
    for (int j = 0; j < m; j++)
        for (int i = 0; i < n; i++) {
            int len = n - i + (j > x ? j - x : x - j);
            if (b.cell[i][j] == 1 && len < shortest) {
                shortest = len;
                res = &b.cell[i][j];
            }
        }
    return res;
}

int start(Board b, int x, int y, int z) {
    int num = 0;
    for (int t = 0; t < m; t++) {
        int *aim[3] = {look(b, x), look(b, y), look(b, z)};
        for (int *p : aim)
            if (p && *p) *p = 0, ++num;
        for (int i = n - 1; i >= 0; i--)
            for (int j = 0; j < m; j++) b.cell[i][j] = i ? b.cell[i - 1][j] : 0;
    }
    return num;
}

int main() {
    cin >> n >> m >> d;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> first.cell[i][j];
    int result = 0;
    for (int x = 0; x < m; x++)
        for (int y = x + 1; y < m; y++)
            for (int z = y + 1; z < m; z++) result = max(result, start(first, x, y, z));
    cout << result;
    return 0;
}
