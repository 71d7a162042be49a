#include <cstdio>
#include <cstring>

const int QSIZE = 64;
struct Node { int y, x, len; };
struct Queue {
    Node a[QSIZE];
    int head = 0, tail = 0;
    bool empty() { return head == tail; }
    void push(Node v) { if (tail < QSIZE) a[tail++] = v; }
    Node pop() { return a[head++]; }
};

int N, M, D;
int A[15][15], B[15][15];
int dy[] = {0, -1, 0}, dx[] = {-1, 0, 1};

void shoot(int x) {
    bool vis[15][15] = {};
    Queue q;
    q.push({N - 1, x, 1});
    vis[N - 1][x] = true;
    while (!q.empty()) {
        Node u = q.pop();
        if (u.len > D) return;
        if (B[u.y][u.x]) {
            B[u.y][u.x] = 2;
            return;
        }
        for (int k = 0; k < 3; k++) {
            int ny = u.y + dy[k], nx = u.x + dx[k];
            if (ny < 0 || nx < 0 || nx >= M || vis[ny][nx]) continue;
            vis[ny][nx] = true;
            q.push({ny, nx, u.len + 1});
        }
    }
}

int advance() {
    int dead = 0;
    for (int i = N - 1; i >= 0; i--)
        for (int j = 0; j < M; j++) {
            if (B[i][j] == 2) dead++;
            B[i][j] = i > 0 && B[i - 1][j] == 1;
            if (i > 0 && B[i - 1][j] == 2) {
                dead++;
                B[i - 1][j] = 0;
            }
        }
    return dead;
}

int main() {
    scanf("%d%d%d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &A[i][j]);
    int ans = 0;
    for (int i = 0; i < M; i++)
        for (int j = 0; j < i; j++)
            for (int k = 0; k < j; k++) {
                memcpy(B, A, sizeof A);
                int sum = 0;
                for (int t = 0; t < N; t++) {
                    shoot(i);
                    shoot(j);
                    shoot(k);
                    sum += advance();
                }
                if (ans < sum) ans = sum;
            }
    printf("%d", ans);
}
