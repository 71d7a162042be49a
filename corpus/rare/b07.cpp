#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

struct Cand {
    unsigned dist : 4;
    unsigned col : 4;
    bool operator<(const Cand& o) const {
        return dist != o.dist ? dist < o.dist : col < o.col;
    }
};

int n, m, d;
vector<vector<int>> lanes;

int simulate(vector<vector<int>> lane, vector<int> archers) {
    int score = 0;
    for (int wall = n; wall > 0; wall--) {
        vector<bool> hit(m);
        for (int a : archers) {
            vector<Cand> v;
            for (int c = 0; c < m; c++) {
                if (lane[c].empty() || wall - lane[c].back() > d) continue;
                Cand x;
                x.dist = wall - lane[c].back() + abs(a - c) - 1;
                x.col = c;
                if (x.dist < d) v.push_back(x);
            }
            if (!v.empty()) hit[min_element(v.begin(), v.end())->col] = true;
        }
        for (int c = 0; c < m; c++) {
            if (hit[c]) lane[c].pop_back(), score++;
            if (!lane[c].empty() && lane[c].back() == wall - 1) lane[c].pop_back();
        }
    }
    return score;
}

int main() {
    scanf("%d %d %d", &n, &m, &d);
    lanes.resize(m);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            int x;
            scanf("%d", &x);
            if (x) lanes[j].push_back(i);
        }
    int best = 0;
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) best = max(best, simulate(lanes, {a, b, c}));
    printf("%d\n", best);
    return 0;
}
