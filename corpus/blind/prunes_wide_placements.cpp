#include <bits/stdc++.h>
using namespace std;
#define rep(i, a, b) for (int i = (a); i < (b); i++)

int n, m, d, ans;
array<int, 15> rows;
vector<int> picked;

pair<int, int> look(const array<int, 15> &s, int y, int x) {
    rep(k, 1, d + 1) rep(c, max(0, x - k + 1), min(m, x + k)) {
        int r = y - k + abs(c - x);
        if (r >= 0 && (s[r] >> c & 1)) return {r, c};
    }
    return {-1, -1};
}

void go(int from) {
    if (picked.size() == 3) {
        auto s = rows;
        int got = 0;
        for (int y = n; y; y--) {
            auto before = s;
            for (int x : picked) {
                auto [r, c] = look(before, y, x);
                if (r >= 0 && (s[r] >> c & 1)) s[r] ^= 1 << c, got++;
            }
        }
        ans = max(ans, got);
        return;
    }
    rep(c, from, m) {
        if (!picked.empty() && c - picked[0] > 10) break;
        picked.push_back(c);
        go(c + 1);
        picked.pop_back();
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m >> d;
    rep(i, 0, n) rep(j, 0, m) {
        int v;
        cin >> v;
        rows[i] |= v << j;
    }
    go(0);
    cout << ans;
}
