#include <algorithm>
#include <array>
#include <iostream>
#include <set>
#include <vector>
using namespace std;
using pii = pair<int, int>;

int main() {
    int n, m, d;
    cin >> n >> m >> d;
    set<pii> init;
    for (int i = 0; i < n; ++i)
        for (int j = 0; j < m; ++j) {
            int v;
            cin >> v;
            if (v == 1) init.insert({j, i});
        }

    auto run = [&](array<int, 3> xs) {
        set<pii> s = init;
        for (int row = n; row > 0; --row) {
            vector<pii> out;
            for (int x : xs) {
                int near = d + 1;
                pii who;
                for (const pii& e : s) {
                    int len = row - e.second + abs(x - e.first);
                    if (e.second < row && len < near) near = len, who = e;
                }
                if (near <= d) out.push_back(who);
            }
            for (const pii& e : out) s.erase(e);
        }
        return int(init.size() - s.size());
    };

    int gap = max(1, m / 4);
    int ret = 0;
    for (int a = 0; a < m; ++a)
        for (int b = a + gap; b < m; ++b)
            for (int c = b + gap; c < m; ++c) ret = max(ret, run({a, b, c}));
    cout << ret << '\n';
}
