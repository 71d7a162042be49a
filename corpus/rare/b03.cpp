#include <cstdlib>
#include <iostream>
using namespace std;

int N, M, D;
bool enemy[15][15];
unsigned char game, killedIn[15][15];

bool alive(int r, int c) {
    return r >= 0 && c >= 0 && c < M && enemy[r][c] && killedIn[r][c] < game;
}

int target(int wall, int x) {
    for (int d = 1; d <= D; d++)
        for (int c = x - d + 1; c < x + d; c++) {
            int r = wall - d + abs(c - x);
            if (alive(r, c)) return r * M + c;
        }
    return -1;
}

int play(int a, int b, int c) {
    game++;
    int cnt = 0;
    for (int wall = N; wall >= 1; wall--) {
        int t[] = {target(wall, a), target(wall, b), target(wall, c)};
        for (int v : t) {
            if (v < 0 || !alive(v / M, v % M)) continue;
            killedIn[v / M][v % M] = game;
            cnt++;
        }
    }
    return cnt;
}

int main() {
    cin >> N >> M >> D;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) cin >> enemy[i][j];
    int ans = 0;
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) ans = max(ans, play(a, b, c));
    cout << ans << "\n";
}
