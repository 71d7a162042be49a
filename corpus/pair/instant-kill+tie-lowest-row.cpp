#include <iostream>
#include <vector>
using namespace std;
typedef vector<vector<int>> Grid;

int n, m, d;

bool fire(Grid &g, int x) {
    int h = g.size();
    for (int k = 1; k <= d; k++)
        for (int up = 1; up <= k && up <= h; up++)
            for (int c : {x - (k - up), x + (k - up)})
                if (c >= 0 && c < m && g[h - up][c]) {
                    g[h - up][c] = 0;
                    return true;
                }
    return false;
}

int main() {
    cin >> n >> m >> d;
    Grid base(n, vector<int>(m));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> base[i][j];
    int best = 0;
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) {
                int sum = 0;
                for (Grid g = base; !g.empty(); g.pop_back()) {
                    sum += fire(g, a);
                    sum += fire(g, b);
                    sum += fire(g, c);
                }
                if (sum > best) best = sum;
            }
    cout << best << endl;
}
