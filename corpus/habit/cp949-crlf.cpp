// 캐슬 디펜스
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

int N, M, D, result;
vector<int> archer; // 궁수의 열

void simulate(vector<vector<int>> board) {
    int score = 0;
    for (; !board.empty(); board.pop_back()) {
        const auto seen = board; // 모든 궁수가 같은 판을 보고 쏜다
        int h = seen.size();
        for (int x : archer) {
            int dist = D + 1, ty = -1, tx = -1;
            for (int j = M - 1; j >= 0; j--)
                for (int i = 0; i < h; i++)
                    if (seen[i][j] && h - i + abs(j - x) <= min(dist, D)) dist = h - i + abs(j - x), ty = i, tx = j;
            if (ty < 0) continue;
            score += board[ty][tx];
            board[ty][tx] = 0;
        }
    }
    result = max(result, score);
}

int main() {
    cin >> N >> M >> D;
    vector<vector<int>> board(N, vector<int>(M));
    for (auto &line : board)
        for (auto &cell : line) cin >> cell;
    for (int i = 0; i < M; i++)
        for (int j = i + 1; j < M; j++)
            for (int k = j + 1; k < M; k++) {
                archer = {i, j, k};
                simulate(board);
            }
    cout << result << "\n";
}
