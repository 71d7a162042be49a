#include <cstring>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct Node { int y, x, dist; };
int N, M, D, arr[15][15], tmp[15][15];
bool visited[15][15];
int dy[4] = {0, -1, 0, 1}, dx[4] = {-1, 0, 1, 0};

void bfs(int wall, int col, vector<Node> &targets) {
    memset(visited, false, sizeof(visited));
    queue<Node> q;
    q.push({wall - 1, col, 1});
    visited[wall - 1][col] = true;
    while (!q.empty()) {
        Node cur = q.front();
        q.pop();
        if (tmp[cur.y][cur.x] == 1) {
            targets.push_back(cur);
            return;
        }
        if (cur.dist >= D) continue;
        for (int i = 0; i < 4; i++) {
            int ny = cur.y + dy[i], nx = cur.x + dx[i];
            if (ny < 0 || ny >= wall || nx < 0 || nx >= M || visited[ny][nx]) continue;
            visited[ny][nx] == true;
            q.push({ny, nx, cur.dist + 1});
        }
    }
}

int main() {
    cin >> N >> M >> D;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) cin >> arr[i][j];
    int ans = 0;
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) {
                memcpy(tmp, arr, sizeof(arr));
                int cnt = 0;
                for (int wall = N; wall > 0; wall--) {
                    vector<Node> targets;
                    for (int col : {a, b, c}) bfs(wall, col, targets);
                    for (Node t : targets) {
                        cnt += tmp[t.y][t.x];
                        tmp[t.y][t.x] = 0;
                    }
                }
                ans = max(ans, cnt);
            }
    cout << ans;
}
