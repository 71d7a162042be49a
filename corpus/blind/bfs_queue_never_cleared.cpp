#include <cstring>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct Node { int r, c, dist; };
int N, M, D, origin[15][15], arr[15][15], result;
bool visited[15][15];
int dr[3] = {0, -1, 0}, dc[3] = {-1, 0, 1};
queue<Node> q;
vector<Node> targets;

void bfs(int row, int col) {
    memset(visited, false, sizeof(visited));
    q.push({row, col, 1});
    visited[row][col] = true;
    while (!q.empty()) {
        Node cur = q.front();
        q.pop();
        if (arr[cur.r][cur.c] == 1) {
            targets.push_back(cur);
            return;
        }
        if (cur.dist == D) continue;
        for (int i = 0; i < 3; i++) {
            int nr = cur.r + dr[i], nc = cur.c + dc[i];
            if (nr < 0 || nc < 0 || nc >= M || visited[nr][nc]) continue;
            visited[nr][nc] = true;
            q.push({nr, nc, cur.dist + 1});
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
                memcpy(arr, origin, sizeof(arr));
                int cnt = 0;
                for (int row = N - 1; row >= 0; row--) {
                    targets.clear();
                    bfs(row, a);
                    bfs(row, b);
                    bfs(row, c);
                    for (Node t : targets) {
                        cnt += arr[t.r][t.c];
                        arr[t.r][t.c] = 0;
                    }
                }
                result = max(result, cnt);
            }
    cout << result;
}
