#include <iostream>
#include <set>
#include <vector>
using namespace std;
typedef pair<int, int> pii;

int main() {
    int N, M, D, answer = 0;
    cin >> N >> M >> D;
    vector<pii> start;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) {
            int x;
            cin >> x;
            if (x == 1) start.push_back(pii(i, j));
        }
    for (int a = 0; a < M; a++) for (int b = a + 1; b < M; b++) for (int c = b + 1; c < M; c++) {
        vector<pii> v = start;
        int kill = 0;
        while (!v.empty()) {
            set<int> target;
            for (int col : {a, b, c}) {
                int idx = -1;
                pii key(D + 1, -1);
                for (int i = 0; i < (int)v.size(); i++) {
                    pii now(N - v[i].first + abs(v[i].second - col), v[i].second);
                    if (now < key) key = now, idx = i;
                }
                if (idx != -1) target.insert(idx);
            }
            kill += target.size();
            for (int idx : target)
                if (idx < (int)v.size()) v.erase(v.begin() + idx);
            vector<pii> next;
            for (pii e : v)
                if (e.first + 1 < N) next.push_back(pii(e.first + 1, e.second));
            v = next;
        }
        if (kill > answer) answer = kill;
    }
    cout << answer << "\n";
    return 0;
}
