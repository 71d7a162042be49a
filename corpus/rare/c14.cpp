#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
typedef vector<vector<int>> Grid;

int n, m, d;

unsigned long long state(const Grid& g) {
    unsigned long long s = 0;
    for (auto& row : g)
        for (int v : row) s = s << 1 | v;
    return s;
}

int play(Grid g, const vector<int>& on) {
    int kills = 0;
    while (state(g) != 0) {
        vector<pair<int, int>> ts;
        for (int a = 0; a < m; a++) {
            if (!on[a]) continue;
            int best = d + 1;
            pair<int, int> t;
            for (int c = 0; c < m; c++)
                for (int r = 0; r < n; r++)
                    if (g[r][c] && n - r + abs(a - c) < best) {
                        best = n - r + abs(a - c);
                        t = {r, c};
                    }
            if (best <= d) ts.push_back(t);
        }
        for (auto [r, c] : ts) {
            kills += g[r][c];
            g[r][c] = 0;
        }
        g.pop_back();
        g.insert(g.begin(), vector<int>(m));
    }
    return kills;
}

int main() {
    cin >> n >> m >> d;
    Grid g(n, vector<int>(m));
    for (auto& row : g)
        for (int& v : row) cin >> v;
    vector<int> on(m);
    on[0] = on[1] = on[2] = 1;
    int ans = 0;
    do ans = max(ans, play(g, on));
    while (prev_permutation(on.begin(), on.end()));
    cout << ans << '\n';
}
