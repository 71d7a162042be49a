#include <cstdlib>
#include <iostream>
#include <list>
using namespace std;

struct Unit { int row, col; };
int N, M, D;

int defend(list<Unit> units, initializer_list<int> towers) {
    int removed = 0;
    while (!units.empty()) {
        for (int t : towers) {
            auto pick = units.end();
            pair<int, int> key(D, M);
            for (auto it = units.begin(); it != units.end(); ++it) {
                pair<int, int> k(N - it->row + abs(it->col - t), it->col);
                if (k < key) key = k, pick = it;
            }
            if (pick != units.end()) units.erase(pick), removed++;
        }
        for (Unit &u : units) u.row++;
        units.remove_if([](const Unit &u) { return u.row == N; });
    }
    return removed;
}

int main() {
    cin >> N >> M >> D;
    list<Unit> units;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) {
            bool b;
            cin >> b;
            if (b) units.push_back({i, j});
        }
    int result = 0;
    for (int i = 0; i < N - 2; i++)
        for (int j = i + 1; j < N - 1; j++)
            for (int k = j + 1; k < N; k++) result = max(result, defend(units, {i, j, k}));
    cout << result << endl;
}
