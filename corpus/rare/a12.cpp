#include <iostream>
using namespace std;

const int LOG = 40;
int n, m, d;
int board[16][16];
int logR[LOG], logC[LOG], top_;

void erase(int r, int c) {
    board[r][c] = 0;
    if (top_ < LOG) {
        logR[top_] = r;
        logC[top_++] = c;
    }
}

void rollback() {
    while (top_ > 0) {
        top_--;
        board[logR[top_]][logC[top_]] = 1;
    }
}

bool look(int row, int col, int &tr, int &tc) {
    for (int k = 1; k <= d; k++)
        for (int x = 1 - k; x < k; x++) {
            tr = row - k + (x < 0 ? -x : x);
            tc = col + x;
            if (tr >= 0 && tc >= 0 && tc < m && board[tr][tc]) return true;
        }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m >> d;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> board[i][j];

    int best = 0;
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) {
                int col[3] = {a, b, c}, cnt = 0;
                for (int row = n; row > 0; row--) {
                    int r[3], x[3];
                    bool ok[3];
                    for (int i = 0; i < 3; i++) ok[i] = look(row, col[i], r[i], x[i]);
                    for (int i = 0; i < 3; i++)
                        if (ok[i] && board[r[i]][x[i]]) {
                            erase(r[i], x[i]);
                            cnt++;
                        }
                }
                rollback();
                if (cnt > best) best = cnt;
            }
    cout << best;
}
