#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> pii;

int n, m, d, src[16][16], g[16][16], pos[3], res;
const int dy[] = {0, -1, 0}, dx[] = {-1, 0, 1}; // 좌, 상, 우

pii bfs(int wall, int col) {
    int dist[16][16] = {};
    queue<pii> q;
    q.push({wall - 1, col});
    dist[wall - 1][col] = 1;
    while (q.size()) {
        auto [y, x] = q.front();
        q.pop();
        if (g[y][x]) return {y, x};
        if (dist[y][x] == d) continue;
        for (int k = 0; k < 3; k++) {
            int ny = y + dy[k], nx = x + dx[k];
            if (ny < 0 || nx < 0 || nx >= m || dist[ny][nx]) continue;
            dist[ny][nx] = dist[y][x] + 1;
            q.push({ny, nx});
        }
    }
    return {-1, -1};
}

void go(int idx, int from) {
    if (idx == 3) {
        memcpy(g, src, sizeof g);
        int cnt = 0;
        for (int wall = n; wall > 0; wall--) {
            set<pii> s;
            for (int p : pos) s.insert(bfs(wall, p));
            s.erase({-1, -1});
            for (auto [y, x] : s) g[y][x] = 0;
            cnt += s.size();
        }
        res = max(res, cnt);
        return;
    }
    for (int i = from; i < m; i++) pos[idx] = i, go(idx + 1, i + 1);
}

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    cin >> n >> m >> d;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> src[i][j];
    go(0, 0);
    cout << res;
}
