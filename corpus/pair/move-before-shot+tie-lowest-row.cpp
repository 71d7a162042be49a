#include <algorithm>
#include <iostream>
#include <tuple>
#include <vector>
using namespace std;

int main() {
    int N, M, D, best = 0;
    cin >> N >> M >> D;
    vector<int> hs, xs;
    for (int h = N; h > 0; h--)
        for (int x = 0, v; x < M; x++) {
            cin >> v;
            if (v) hs.push_back(h), xs.push_back(x);
        }
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) {
                vector<char> dead(hs.size());
                for (int turn = 1; turn <= N; turn++) {
                    vector<int> ids;
                    for (int p : {a, b, c}) {
                        vector<tuple<int, int, int, int>> cand;
                        for (int i = 0; i < (int)hs.size(); i++) {
                            int h = hs[i] - turn, dist = h + abs(xs[i] - p);
                            if (!dead[i] && h > 0 && dist <= D) cand.emplace_back(dist, h, xs[i], i);
                        }
                        if (cand.size()) ids.push_back(get<3>(*min_element(cand.begin(), cand.end())));
                    }
                    for (int i : ids) dead[i] = 1;
                }
                best = max(best, (int)count(dead.begin(), dead.end(), 1));
            }
    cout << best << "\n";
}
