#include <bits/stdc++.h>
using namespace std;

int N, M, D, ans;
array<array<int, 15>, 15> in;

void sim(vector<int> v) {
    auto b = in;
    int k = 0;
    for (int y = N; y; --y)
        for (int x : v) {
            priority_queue<array<int, 3>> pq;
            for (int i = 0; i < y; ++i)
                for (int j = 0; j < M; ++j)
                    if (b[i][j] && y - i + abs(x - j) <= D) pq.push({-(y - i + abs(x - j)), j, i});
            if (pq.empty()) continue;
            b[pq.top()[2]][pq.top()[1]] = 0;
            ++k;
        }
    ans = max(ans, k);
}

int main() {
    cin >> N >> M >> D;
    for (int i = 0; i < N; ++i)
        for (int j = 0; j < M; ++j) cin >> in[i][j];
    for (int i = 0; i < M; ++i)
        for (int j = i + 1; j < M; ++j)
            for (int k = j + 1; k < M; ++k) sim({i, j, k});
    cout << ans;
}
