#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct P { int y, x; };
int n, m, d, answer;
vector<P> all;
vector<int> bow;

void fight() {
    vector<P> e = all;
    int point = 0;
    while (e.size()) {
        for (int i = bow.size() - 1; i >= 0 && e.size(); i--) {
            auto far = [&](P p) { return n - p.y + abs(p.x - bow[i]); };
            auto it = min_element(e.begin(), e.end(), [&](P a, P b) {
                return far(a) == far(b) ? a.x < b.x : far(a) < far(b);
            });
            if (far(*it) <= d) {
                e.erase(it);
                point++;
            }
        }
        for (int i = (int)e.size() - 1; i >= 0; i--)
            if (++e[i].y == n) e.erase(e.begin() + i);
    }
    answer = max(answer, point);
}

void choose(int s) {
    if (bow.size() == 3) return fight();
    for (; s < m; s++) {
        bow.push_back(s);
        choose(s + 1);
        bow.pop_back();
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m >> d;
    for (int i = 0, v; i < n * m; i++)
        if (cin >> v && v) all.push_back({i / m, i % m});
    choose(0);
    cout << answer << "\n";
}
