#include <cstdio>
#include <cstring>
const int MAX = 15;

struct Node { int y, x, d; };
struct Queue {
    Node buf[MAX];
    int head = 0, tail = 0;
    bool empty() { return head == tail; }
    void push(Node v) { buf[tail] = v; tail = (tail + 1) % MAX; }
    Node pop() { Node v = buf[head]; head = (head + 1) % MAX; return v; }
};

int N, M, D, src[MAX][MAX], cur[MAX][MAX];
const int dy[] = {0, -1, 0}, dx[] = {-1, 0, 1};

Node bfs(int y, int x) {
    bool vis[MAX][MAX] = {};
    Queue q;
    q.push({y, x, 1});
    vis[y][x] = true;
    while (!q.empty()) {
        Node v = q.pop();
        if (cur[v.y][v.x]) return v;
        if (v.d == D) continue;
        for (int i = 0; i < 3; i++) {
            int ny = v.y + dy[i], nx = v.x + dx[i];
            if (ny < 0 || nx < 0 || nx >= M || vis[ny][nx]) continue;
            vis[ny][nx] = true;
            q.push({ny, nx, v.d + 1});
        }
    }
    return {0, 0, 0};
}

int main() {
    scanf("%d%d%d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &src[i][j]);
    int ans = 0;
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) {
                memcpy(cur, src, sizeof src);
                int cnt = 0;
                for (int y = N - 1; y >= 0; y--) {
                    Node t[3] = {bfs(y, a), bfs(y, b), bfs(y, c)};
                    for (Node v : t)
                        if (v.d && cur[v.y][v.x]) {
                            cur[v.y][v.x] = 0;
                            cnt++;
                        }
                }
                if (cnt > ans) ans = cnt;
            }
    printf("%d\n", ans);
}
