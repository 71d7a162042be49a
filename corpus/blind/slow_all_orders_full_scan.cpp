#include <bits/stdc++.h>
using namespace std;

int n, m, d;

string name(int r, int c) {
    stringstream ss;
    ss << r << "," << c;
    return ss.str();
}

int play(map<string, int> board, vector<int> archers) {
    int kills = 0;
    for (int turn = 0; turn < n; turn++) {
        set<string> targets;
        for (int a : archers) {
            vector<tuple<int, int, string>> seen;
            for (int dist = 1; dist <= n + m; dist++)
                for (int r = 0; r < n; r++)
                    for (int c = 0; c < m; c++)
                        if (board[name(r, c)] == 1 && n - r + abs(c - a) == dist)
                            seen.emplace_back(dist, c, name(r, c));
            sort(seen.begin(), seen.end());
            if (!seen.empty() && get<0>(seen[0]) <= d) targets.insert(get<2>(seen[0]));
        }
        for (string t : targets) board[t] = 0;
        kills += targets.size();
        for (int r = n - 1; r >= 0; r--)
            for (int c = 0; c < m; c++) board[name(r, c)] = r > 0 ? board[name(r - 1, c)] : 0;
    }
    return kills;
}

int main() {
    cin >> n >> m >> d;
    map<string, int> board;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) cin >> board[name(r, c)];
    int best = 0;
    for (int a = 0; a < m; a++)
        for (int b = 0; b < m; b++)
            for (int c = 0; c < m; c++)
                if (a != b && b != c && a != c) best = max(best, play(board, {a, b, c}));
    cout << best << endl;
}
