#include <fstream>
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;
using Pos = pair<int, int>;

int main() {
    const string path = "testcase/17135.in";
    ifstream fin(path);
    int n = 0, m = 0, d = 0;
    fin >> n >> m >> d;
    vector<Pos> enemies;
    for (int i = 0; i < n * m; i++) {
        int v;
        fin >> v;
        if (v) enemies.push_back({i % m, n - i / m});
    }
    int best = 0;
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) {
                int kills = 0;
                for (vector<Pos> now = enemies; !now.empty();) {
                    set<Pos> hit;
                    for (int x : {a, b, c}) {
                        pair<int, Pos> top{99, {}};
                        for (Pos e : now) top = min(top, {e.second + abs(e.first - x), e});
                        if (top.first <= d) hit.insert(top.second);
                    }
                    kills += hit.size();
                    vector<Pos> moved;
                    for (Pos e : now)
                        if (e.second > 1 && !hit.count(e)) moved.push_back({e.first, e.second - 1});
                    now = moved;
                }
                best = max(best, kills);
            }
    cout << best << endl;
}
