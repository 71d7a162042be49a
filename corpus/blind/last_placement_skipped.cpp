#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

struct Enemy { int y, x; bool alive; };
int n, m, d;

int game(vector<Enemy> es, const vector<int> &sel) {
    int cnt = 0;
    for (int wall = n; wall > 0; --wall) {
        vector<Enemy *> aim;
        for (int c = 0; c < m; ++c) {
            if (!sel[c]) continue;
            Enemy *t = nullptr;
            int td = 0;
            for (Enemy &e : es) {
                if (e.y >= wall) break;
                int dist = wall - e.y + abs(e.x - c);
                if (!e.alive || dist > d) continue;
                if (!t || dist < td || (dist == td && e.x < t->x)) t = &e, td = dist;
            }
            if (t) aim.push_back(t);
        }
        for (Enemy *t : aim)
            if (t->alive) t->alive = false, ++cnt;
    }
    return cnt;
}

int main() {
    cin >> n >> m >> d;
    vector<Enemy> es;
    for (int i = 0; i < n * m; ++i) {
        int v;
        cin >> v;
        if (v) es.push_back({i / m, i % m, true});
    }
    vector<int> sel(m, 0);
    sel[0] = sel[1] = sel[2] = 1;
    vector<int> last(sel.rbegin(), sel.rend());
    int best = 0;
    do {
        best = max(best, game(es, sel));
    } while (prev_permutation(sel.begin(), sel.end()) && sel != last);
    cout << best << endl;
}
