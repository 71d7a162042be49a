#include <cstdlib>
#include <iostream>
#include <queue>
#include <tuple>
using namespace std;
using T = tuple<int, int, int>;

int N, M, D, grid[15][15];

int calc(int a0, int a1, int a2) {
    int at[] = {a0, a1, a2}, total = 0;
    bool dead[15][15] = {};
    priority_queue<T, vector<T>, greater<T>> pq[3];
    for (int k = 0; k < 3; k++)
        for (int r = 0; r < N; r++)
            for (int c = 0; c < M; c++)
                if (grid[r][c]) pq[k].emplace(N - r + abs(c - at[k]), c, r);
    for (int turn = 0; turn < N; turn++) {
        for (auto &q : pq) {
            while (!q.empty() && get<2>(q.top()) + turn >= N) q.pop();
            if (q.empty()) continue;
            auto [dist, c, r] = q.top();
            if (dist - turn > D || dead[r][c]) continue;
            dead[r][c] = true;
            total++;
            q.pop();
        }
    }
    return total;
}

int main() {
    cin >> N >> M >> D;
    for (int r = 0; r < N; r++)
        for (int c = 0; c < M; c++) cin >> grid[r][c];
    int mx = 0;
    for (int i = 0; i < M; i++)
        for (int j = i + 1; j < M; j++)
            for (int k = j + 1; k < M; k++) mx = max(mx, calc(i, j, k));
    cout << mx << endl;
}
