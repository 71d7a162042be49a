#include <cstring>
#include <functional>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
#define MAX 15
using namespace std;
typedef tuple<int, int, int> T;

int N, M, D, result;
char board[MAX + 1][MAX + 1], backup[MAX + 1][MAX + 1];
bool used[MAX];

int start() {
    int cnt = 0;
    for (int castle = N; castle > 0; castle--) {
        vector<T> picks;
        for (int a = 0; a < M; a++) {
            if (!used[a]) continue;
            priority_queue<T, vector<T>, greater<T>> pq;
            for (int y = 0; y < castle; y++)
                for (int x = 0; x < M; x++) {
                    int len = castle - y + abs(a - x);
                    if (board[y][x] == '1' && len <= D) pq.emplace(len, x, y);
                }
            if (!pq.empty()) picks.push_back(pq.top());
        }
        for (auto& [len, x, y] : picks) {
            if (board[y][x] == '1') cnt++;
            board[y][x] = '0';
        }
    }
    return cnt;
}

void dfs(int idx, int depth) {
    if (depth == 3) {
        result = max(result, start());
        memcpy(board, backup, MAX * MAX);
        return;
    }
    for (int i = idx; i < M; i++) {
        used[i] = true;
        dfs(i + 1, depth + 1);
        used[i] = false;
    }
}

int main() {
    cin.tie(0)->sync_with_stdio(0);
    cin >> N >> M >> D;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) {
            cin >> board[i][j];
            backup[i][j] = board[i][j];
        }
    dfs(0, 0);
    cout << result;
}
