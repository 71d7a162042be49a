#include <bits/stdc++.h>
#define rep(i, n) for (int i = 1; i <= n; i++)
using namespace std;

struct Foe { int y, x; bool gone; };
int n, m, d, archer;
int away(const Foe &foe);

int away(const Foe &foe) { return n + 1 - foe.y + abs(foe.x - archer); }
bool sooner(const Foe *a, const Foe *b) {
    if (away(*a) != away(*b)) return away(*a) < away(*b);
    return a->y > b->y || (a->y == b->y && a->x < b->x); // expect: volley foes
}

int main() {
    scanf("%d %d %d", &n, &m, &d);
    vector<Foe> first;
    rep(y, n) rep(x, m) {
        int cell;
        scanf("%d", &cell);
        if (cell) first.push_back({y, x, false});
    }
    vector<int> manned(m);
    manned[0] = manned[1] = manned[2] = 1;
    int best = 0;
    do {
        vector<Foe> foes = first;
        int kills = 0;
        rep(turn, n) {
            vector<Foe *> hit;
            for (archer = 1; archer <= m; archer++) {
                vector<Foe *> close_by;
                for (auto &foe : foes) if (!foe.gone && away(foe) <= d) close_by.push_back(&foe);
                sort(close_by.begin(), close_by.end(), sooner);
                if (manned[archer - 1] && !close_by.empty()) hit.push_back(close_by[0]);
            }
            for (Foe *foe : hit) kills += !foe->gone, foe->gone = true;
            for (auto &foe : foes) if (++foe.y > n) foe.gone = true;
        }
        best = max(best, kills);
    } while (prev_permutation(manned.begin(), manned.end()));
    printf("%d\n", best);
}
