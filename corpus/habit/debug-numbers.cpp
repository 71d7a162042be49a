#include <bits/stdc++.h>
using namespace std;

int n, m, d, g[15][15];

int test(array<int, 3> who) {
    set<pair<int, int>> dead;
    for (int y = n; y > 0; y--) {
        vector<pair<int, int>> add;
        for (int x : who) {
            tuple<int, int, int> t{d + 1, -1, -1};
            for (int i = 0; i < y; i++)
                for (int j = 0; j < m; j++) {
                    tuple<int, int, int> u{y - i + abs(x - j), j, i};
                    if (g[i][j] && get<0>(u) <= d && u < t && !dead.count({j, i})) t = u;
                }
            if (get<1>(t) >= 0) add.push_back({get<1>(t), get<2>(t)});
        }
        dead.insert(add.begin(), add.end());
    }
    cout << dead.size() << '\n';
    return dead.size();
}

int main() {
    cin >> n >> m >> d;
    for (int i = 0; i < n * m; i++) cin >> g[i / m][i % m];
    int ans = 0;
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) ans = max(ans, test({a, b, c}));
    cout << ans << '\n';
}
