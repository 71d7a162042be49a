#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>
using namespace std;

struct Enemy {
    int8_t r, c;
    bool hit;
};
int n, m, d;
vector<Enemy> all_enemies;

int fight(int a, int b, int c) {
    vector<Enemy> v = all_enemies;
    int score = 0;
    while (!v.empty()) {
        for (int p : {a, b, c}) {
            int8_t who = -1;
            pair<int, int> best(d, m);
            for (size_t i = 0; i < v.size(); i++) {
                pair<int, int> now(n - v[i].r + abs(p - v[i].c), v[i].c);
                if (now < best) {
                    best = now;
                    who = i;
                }
            }
            if (who >= 0) v[who].hit = true;
        }
        vector<Enemy> rest;
        for (Enemy e : v) {
            if (e.hit) score++;
            else if (++e.r < n) rest.push_back(e);
        }
        v.swap(rest);
    }
    return score;
}

int main() {
    cin >> n >> m >> d;
    for (int8_t i = 0; i < n; i++)
        for (int8_t j = 0; j < m; j++) {
            int x;
            cin >> x;
            if (x) all_enemies.push_back({i, j, false});
        }
    int ans = 0;
    for (int a = 0; a < m; a++)
        for (int b = 0; b < a; b++)
            for (int c = 0; c < b; c++) ans = max(ans, fight(a, b, c));
    cout << ans << "\n";
}
