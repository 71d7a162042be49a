#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, d;
    scanf("%d %d %d", &n, &m, &d);
    set<pair<int, int>> origin; // (열, 행)
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            int x;
            scanf("%d", &x);
            if (x == 1) origin.insert({j, i});
        }

    string mask = "111" + string(m - 3, '0');
    int ret = 0;
    while (prev_permutation(mask.begin(), mask.end())) {
        auto alive = origin;
        for (int wall = n; wall > 0; wall--) {
            vector<pair<int, int>> shot;
            for (int a = 0; a < m; a++) {
                if (mask[a] == '0') continue;
                int lo = d + 1;
                pair<int, int> who;
                for (auto &p : alive) {
                    int len = wall - p.second + abs(p.first - a);
                    if (p.second < wall && len < lo) lo = len, who = p;
                }
                if (lo <= d) shot.push_back(who);
            }
            for (auto &p : shot) alive.erase(p);
        }
        ret = max(ret, int(origin.size() - alive.size()));
    }
    printf("%d\n", ret);
}
