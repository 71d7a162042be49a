#include <bits/stdc++.h>
using namespace std;

int n, m, d;
vector<int> cells;

int scan(const vector<int> &g, int from) {
    vector<int> level = {from};
    bitset<225> seen;
    seen[from] = true;
    for (int step = 0; step <= d; step++) {
        vector<int> nxt;
        auto add = [&](int p) { if (!seen[p]) seen[p] = true, nxt.push_back(p); };
        for (int p : level) {
            if (g[p]) return p;
            if (p % m > 0) add(p - 1);
            if (p >= m) add(p - m);
            if (p % m < m - 1) add(p + 1);
        }
        level.swap(nxt);
    }
    return -1;
}

int main() {
    cin >> n >> m >> d;
    cells.resize(n * m);
    for (auto &c : cells) cin >> c;
    vector<int> perm(m, 1);
    fill_n(perm.begin(), 3, 0);
    int ans = 0;
    while (next_permutation(perm.begin(), perm.end())) {
        auto g = cells;
        int cur = 0;
        for (int r = n - 1; r >= 0; r--) {
            vector<int> hits;
            for (int c = 0; c < m; c++)
                if (perm[c] == 0) hits.push_back(scan(g, r * m + c));
            for (int p : hits)
                if (p >= 0) cur += exchange(g[p], 0);
        }
        ans = max(ans, cur);
    }
    cout << ans << '\n';
}
