#include <iostream>
#include <set>
#include <vector>
using namespace std;

int H, W, R;
vector<vector<int>> board;

bool enemyAt(int y, int x) { return y >= 0 && x >= 0 && x < W && board[y][x]; }

void attack(int base, int x, set<pair<int, int>> &out) {
    for (int len = 1; len <= R; len++) {
        // 왼쪽과 정면
        for (int up = 1; up <= len; up++)
            if (enemyAt(base - up, x - (len - up))) {
                out.emplace(base - up, x - (len - up));
                return;
            }
        // 오른쪽
        for (int up = 1; up < len; up++)
            if (enemyAt(base - up, x + (len - up))) {
                out.emplace(base - up, x + (len - up));
                return;
            }
    }
}

int main() {
    cin >> H >> W >> R;
    vector<vector<int>> saved(H, vector<int>(W));
    for (auto &row : saved)
        for (int &v : row) cin >> v;
    size_t best = 0;
    for (int p = 0; p < W; p++)
        for (int q = p + 1; q < W; q++)
            for (int r = q + 1; r < W; r++) {
                board = saved;
                set<pair<int, int>> dead;
                for (int base = H; base; base--) {
                    for (int x : {p, q, r}) attack(base, x, dead);
                    for (auto &e : dead) board[e.first][e.second] = 0;
                }
                best = max(best, dead.size());
            }
    cout << best << endl;
}
