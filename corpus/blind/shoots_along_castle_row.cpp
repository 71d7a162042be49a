#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, d;
    cin >> n >> m >> d;
    bitset<256> init;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            int v;
            cin >> v;
            init[i * 16 + j] = v;
        }
    auto target = [&](const bitset<256>& s, int row, int col) {
        for (int k = 1; k <= d; k++)
            for (int x = 0; x < m; x++) {
                int y = row - (k - abs(x - col));
                if (0 <= y && y <= row && y < n && s[y * 16 + x]) return y * 16 + x;
            }
        return 255;
    };
    size_t best = 0;
    for (int i = 0; i < m; i++)
        for (int j = i + 1; j < m; j++)
            for (int k = j + 1; k < m; k++) {
                auto s = init;
                bitset<256> shot;
                for (int row = n; row >= 1; row--) {
                    for (int col : {i, j, k}) shot.set(target(s, row, col));
                    s &= ~shot;
                }
                best = max(best, (shot & init).count());
            }
    cout << best << '\n';
}
