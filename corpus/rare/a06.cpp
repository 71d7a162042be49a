#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

struct State {
    int8_t cell[15][15];
    int8_t remain;
};

int N, M, D;

int simulate(State s, const vector<int>& archers) {
    int killed = 0;
    while (s.remain > 0) {
        vector<pair<int, int>> shot;
        for (int a : archers) {
            int bd = D + 1, br = -1, bc = -1;
            for (int c = 0; c < M; c++)
                for (int r = N - 1; r >= 0; r--) {
                    if (!s.cell[r][c]) continue;
                    int dist = N - r + abs(a - c);
                    if (dist < bd) bd = dist, br = r, bc = c;
                    break;
                }
            if (br != -1) shot.push_back({br, bc});
        }
        for (auto [r, c] : shot) {
            if (!s.cell[r][c]) continue;
            s.cell[r][c] = 0;
            s.remain--;
            killed++;
        }
        for (int c = 0; c < M; c++) {
            s.remain -= s.cell[N - 1][c];
            for (int r = N - 1; r > 0; r--) s.cell[r][c] = s.cell[r - 1][c];
            s.cell[0][c] = 0;
        }
    }
    return killed;
}

int main() {
    cin >> N >> M >> D;
    State init{};
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) {
            int x;
            cin >> x;
            init.cell[i][j] = x;
            init.remain += x;
        }
    vector<int> sel(M, 0);
    fill(sel.end() - 3, sel.end(), 1);
    int ans = 0;
    do {
        vector<int> archers;
        for (int i = 0; i < M; i++)
            if (sel[i]) archers.push_back(i);
        ans = max(ans, simulate(init, archers));
    } while (next_permutation(sel.begin(), sel.end()));
    cout << ans << '\n';
}
