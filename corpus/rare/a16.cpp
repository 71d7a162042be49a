#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <set>
#include <tuple>
#include <vector>
using namespace std;

const int MAX_D = 10;
int N, M, D, answer;
vector<pair<int, int>> enemies;
vector<int> archers;

int fight() {
    auto cur = enemies;
    int total = 0;
    while (!cur.empty()) {
        set<int> dead;
        for (int a : archers) {
            tuple<int, int, int> best{D + 1, -1, -1};
            for (int i = 0; i < (int)cur.size(); i++)
                best = min(best, {N - cur[i].first + abs(a - cur[i].second), cur[i].second, i});
            if (get<2>(best) >= 0) dead.insert(get<2>(best));
        }
        total += dead.size();
        vector<pair<int, int>> nxt;
        for (int i = 0; i < (int)cur.size(); i++)
            if (!dead.count(i) && cur[i].first + 1 < N) nxt.emplace_back(cur[i].first + 1, cur[i].second);
        cur.swap(nxt);
    }
    return total;
}

void place(int last) {
    archers.push_back(last);
    if (archers.size() == 3) {
        answer = max(answer, fight());
    } else {
        for (int c = last + 1; c <= min(M - 1, last + MAX_D); c++) place(c);
    }
    archers.pop_back();
}

int main() {
    cin >> N >> M >> D;
    for (int i = 0; i < N; i++)
        for (int j = 0, v; j < M; j++) {
            cin >> v;
            if (v) enemies.emplace_back(i, j);
        }
    for (int c = 0; c < M; c++) place(c);
    cout << answer << endl;
    return 0;
}
