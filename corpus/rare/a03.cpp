#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

const int W = 15;
const int SZ = 320;
int n, m, d, ans;
int org[SZ], cur[SZ], pos[3];

int bfs(int start) {
    int dist[SZ] = {0};
    int step[3] = {-1, -W, 1};
    queue<int> q;
    q.push(start);
    dist[start] = 1;
    while (!q.empty()) {
        int p = q.front();
        q.pop();
        if (cur[p] == 1) return p;
        if (dist[p] == d) continue;
        for (int s : step) {
            int np = p + s;
            if (cur[np] == -1 || dist[np]) continue;
            dist[np] = dist[p] + 1;
            q.push(np);
        }
    }
    return 0;
}

void go(int k, int from) {
    if (k == 3) {
        memcpy(cur, org, sizeof(org));
        int cnt = 0;
        for (int r = n; r >= 1; r--) {
            int t[3];
            for (int i = 0; i < 3; i++) t[i] = bfs(r * W + pos[i]);
            for (int i = 0; i < 3; i++)
                if (cur[t[i]] == 1) {
                    cur[t[i]] = 0;
                    cnt++;
                }
            for (int c = 1; c <= m; c++) cur[r * W + c] = -1;
        }
        if (cnt > ans) ans = cnt;
        return;
    }
    for (int c = from; c <= m; c++) {
        pos[k] = c;
        go(k + 1, c + 1);
    }
}

int main() {
    scanf("%d %d %d", &n, &m, &d);
    memset(org, -1, sizeof(org));
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) scanf("%d", &org[i * W + j]);
    go(0, 1);
    printf("%d\n", ans);
}
