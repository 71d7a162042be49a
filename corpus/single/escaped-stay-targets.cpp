#include <bits/stdc++.h>
#define rep(i, a, b) for (int i = a; i < b; i++)
using namespace std;

int n, m, d;
vector<pair<int, int>> v;

int getDist(int r1, int c1, int r2, int c2) { return abs(r1 - r2) + abs(c1 - c2); }

int solve(array<int, 3> arc) {
    bitset<225> out;
    for (int row = n; row >= 1; row--) { // 적 대신 궁수를 올린다
        auto nxt = out;
        for (int col : arc) {
            int id = -1, key = 1e9;
            rep(i, 0, (int)v.size()) {
                int dist = getDist(row, col, v[i].first, v[i].second);
                if (out[i] || dist > d) continue;
                if (dist * 20 + v[i].second < key) key = dist * 20 + v[i].second, id = i;
            }
            if (~id) nxt[id] = 1;
        }
        out = nxt;
    }
    return out.count();
}

int main() {
    cin.tie(0)->sync_with_stdio(0);
    cin >> n >> m >> d;
    rep(i, 0, n) rep(j, 0, m) {
        int t;
        cin >> t;
        if (t) v.emplace_back(i, j);
    }
    int ans = 0;
    rep(i, 0, m) rep(j, i + 1, m) rep(k, j + 1, m) ans = max(ans, solve({i, j, k}));
    cout << ans;
}
