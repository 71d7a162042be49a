#include <iostream>
#include <queue>
using namespace std;

int N, M, D, ans;
int origin[15][15], map[15][15], visit[15][15];
int dr[] = {0, -1, 0}, dc[] = {-1, 0, 1};

void bfs(int r, int c) {
    memset(visit, 0, sizeof(visit));
    queue<pair<int, int> > q;
    q.push(make_pair(r, c));
    visit[r][c] = 1;
    while (!q.empty()) {
        r = q.front().first;
        c = q.front().second;
        q.pop();
        if (visit[r][c] > D) return;
        if (map[r][c]) {
            map[r][c] = 2;
            return;
        }
        for (int i = 0; i < 3; i++) {
            int nr = r + dr[i], nc = c + dc[i];
            if (nr < 0 || nc < 0 || nc >= M || visit[nr][nc]) continue;
            visit[nr][nc] = visit[r][c] + 1;
            q.push(make_pair(nr, nc));
        }
    }
}

int main() {
    cin >> N >> M >> D;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) cin >> origin[i][j];
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) {
                memcpy(map, origin, sizeof(map));
                int cnt = 0;
                for (int r = N - 1; r >= 0; r--) {
                    bfs(r, a); bfs(r, b); bfs(r, c);
                    for (int i = 0; i <= r; i++)
                        for (int j = 0; j < M; j++)
                            if (map[i][j] == 2) { map[i][j] = 0; cnt++; }
                }
                if (ans < cnt) ans = cnt;
            }
    cout << ans << endl;
    return 0;
}
