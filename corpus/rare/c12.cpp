#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

int n, m, d, a[16][16], b[16][16];

int solve(vector<int> pos) {
    memcpy(b, a, sizeof a);
    int ret = 0;
    for (int w = n; w > 0; w--) {
        vector<int*> hit;
        for (int p : pos) {
            priority_queue<pair<int, int*>> pq;
            for (int i = 0; i < w; i++)
                for (int j = 0; j < m; j++) {
                    int dist = w - i + abs(p - j);
                    if (b[i][j] && dist <= d) pq.push({-(dist * 10 + j), &b[i][j]});
                }
            if (!pq.empty()) hit.push_back(pq.top().second);
        }
        for (int* h : hit) {
            ret += *h;
            *h = 0;
        }
    }
    return ret;
}

int main() {
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &a[i][j]);
    int ans = 0;
    for (int i = 0; i < m; i++)
        for (int j = i + 1; j < m; j++)
            for (int k = j + 1; k < m; k++) ans = max(ans, solve({i, j, k}));
    printf("%d\n", ans);
}
