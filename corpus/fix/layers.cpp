#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>
using namespace std;

int n, m, d, best, start[15][15], board[15][15];

int play(vector<int> team) {
    memcpy(board, start, sizeof(board));
    int kills = 0;
    for (int wall = n; wall > 0; wall--) {
        vector<pair<int, int>> targets;
        for (int archer : team) {
            int found = 0;
            for (int far = 1; far <= d; far++) {
                for (int c = 0; c < m; c++) {
                    int r = wall - far + abs(archer - c);
                    if (r >= 0 && r < wall && board[r][c]) {
                        targets.push_back({r, c});
                        found = 1;
                        break;
                    }
                }
                if (found == 1) break;
            }
        }
        for (auto target : targets) {
            if (board[target.first][target.second] != 0) {
                kills++;
            }
            board[target.first][target.second] = 0;
        }
    }
    return kills;
}

int main() {
    scanf("%d %d %d", &n, &m, &d);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) scanf("%d", &start[r][c]);
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) best = max(best, play({a, b, c}));
    printf("%d\n", best);
}
