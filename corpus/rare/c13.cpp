#include <iostream>
using namespace std;

int N, M, D, game, sel[3];
int board[15][15], killed[15][15];
unsigned char score[500], stored;

bool aim(int wall, int col, int& y, int& x) {
    for (int k = 1; k <= D; k++)
        for (int s = 1 - k; s < k; s++) {
            y = wall - k + (s < 0 ? -s : s);
            x = col + s;
            if (y < 0 || x < 0 || x >= M) continue;
            if (board[y][x] && killed[y][x] != game) return true;
        }
    return false;
}

void go(int cnt, int st) {
    if (cnt < 3) {
        for (int i = st; i < M; i++) {
            sel[cnt] = i;
            go(cnt + 1, i + 1);
        }
        return;
    }
    game++;
    int sum = 0;
    for (int wall = N; wall; wall--) {
        int y[3], x[3];
        bool ok[3];
        for (int i = 0; i < 3; i++) ok[i] = aim(wall, sel[i], y[i], x[i]);
        for (int i = 0; i < 3; i++)
            if (ok[i] && killed[y[i]][x[i]] != game) {
                killed[y[i]][x[i]] = game;
                sum++;
            }
    }
    score[stored++] = sum;
}

int main() {
    cin >> N >> M >> D;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) cin >> board[i][j];
    go(0, 0);
    int ans = 0;
    for (int s : score)
        if (s > ans) ans = s;
    cout << ans << endl;
}
