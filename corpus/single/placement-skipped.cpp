#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int N, M, D;
vector<int> rowBits;

int score(const vector<int> &team) {
    vector<int> rows = rowBits;
    int got = 0;
    while (!rows.empty()) {
        vector<int> after = rows;
        int h = rows.size();
        for (int a : team) {
            bool done = false;
            for (int d = 1; d <= D && !done; d++)
                for (int c = max(0, a - d + 1); c < min(M, a + d) && !done; c++) {
                    int r = h - d + abs(c - a);
                    if (r >= 0 && (rows[r] >> c & 1)) after[r] &= ~(1 << c), done = true;
                }
        }
        for (int r = 0; r < h; r++) got += __builtin_popcount(rows[r] ^ after[r]);
        rows.assign(after.begin(), after.end() - 1);
    }
    return got;
}

int main() {
    cin >> N >> M >> D;
    rowBits.resize(N);
    for (int &bits : rowBits)
        for (int c = 0, x; c < M; c++) cin >> x, bits |= x << c;
    vector<vector<int>> teams;
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) teams.push_back({a, b, c});
    int last = teams.size() - 1, best = 0;
    for (int i = 0; i < last; i++) best = max(best, score(teams[i]));
    cout << best << '\n';
}
