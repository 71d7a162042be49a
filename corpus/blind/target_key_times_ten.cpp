#include <bits/stdc++.h>
using namespace std;

int n, m, d;
vector<vector<int>> field;

int play(vector<int> archers) {
    auto cur = field;
    int score = 0;
    for (int line = n; line > 0; line--) {
        set<int> dead;
        vector<pair<int, int>> shots;
        for (int a : archers) {
            tuple<int, int, int> pick(d + 1, -1, -1);
            for (int r = max(0, line - d); r < line; r++)
                for (int c = 0; c < m; c++)
                    if (cur[r][c]) pick = min(pick, make_tuple(line - r + abs(c - a), c, r));
            if (get<0>(pick) <= d) shots.push_back({get<2>(pick), get<1>(pick)});
        }
        for (auto s : shots) {
            dead.insert(s.first * 10 + s.second);
            cur[s.first][s.second] = 0;
        }
        score += dead.size();
    }
    return score;
}

int main() {
    cin >> n >> m >> d;
    field.assign(n, vector<int>(m));
    for (auto &row : field)
        for (int &x : row) cin >> x;
    int ans = 0;
    for (int i = 0; i < m; i++)
        for (int j = i + 1; j < m; j++)
            for (int k = j + 1; k < m; k++) ans = max(ans, play({i, j, k}));
    cout << ans << '\n';
}
