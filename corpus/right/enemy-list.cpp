#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

struct Enemy { int r, c; bool hit; };
int N, M, D;

int play(vector<Enemy> v, vector<int> archers) {
    int score = 0;
    while (!v.empty()) {
        for (int a : archers) {
            Enemy *best = nullptr;
            int bestDist = D + 1;
            for (Enemy &e : v) {
                int d = N - e.r + abs(e.c - a);
                if (d < bestDist || (best && d == bestDist && e.c < best->c)) {
                    best = &e;
                    bestDist = d;
                }
            }
            if (best) best->hit = true;
        }
        vector<Enemy> rest;
        for (Enemy &e : v) {
            if (e.hit) score++;
            else if (e.r + 1 < N) rest.push_back({e.r + 1, e.c, false});
        }
        v = rest;
    }
    return score;
}

int main() {
    cin >> N >> M >> D;
    vector<Enemy> enemies;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) {
            int x;
            cin >> x;
            if (x) enemies.push_back({i, j, false});
        }
    int ans = 0;
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) ans = max(ans, play(enemies, {a, b, c}));
    cout << ans << '\n';
}
