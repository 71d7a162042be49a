#include <bits/stdc++.h>
using namespace std;

int N, M, D = 1;
deque<vector<int>> stage;

int run(deque<vector<int>> g, const vector<int> &empty) {
    int ret = 0;
    for (; !g.empty(); g.pop_front()) {
        set<int *> hit;
        for (int a = 0; a < M; a++) {
            if (empty[a]) continue;
            int *t = nullptr, lim = D + 1;
            for (int c = 0; c < M; c++)
                for (int h = 0; h < (int)g.size(); h++)
                    if (g[h][c] && h + 1 + abs(a - c) < lim) lim = h + 1 + abs(a - c), t = &g[h][c];
            if (t) hit.insert(t);
        }
        for (int *p : hit) *p = 0, ret++;
    }
    return ret;
}

int main() {
    int D;
    cin >> N >> M >> D;
    for (int i = 0; i < N; i++) {
        stage.emplace_front(M);
        for (int &x : stage.front()) cin >> x;
    }
    vector<int> empty(M, 1);
    empty[0] = empty[1] = empty[2] = 0;
    int ans = 0;
    do ans = max(ans, run(stage, empty));
    while (next_permutation(empty.begin(), empty.end()));
    cout << ans;
}
