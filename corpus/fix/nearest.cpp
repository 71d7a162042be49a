#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

int N, M, D, kills;
int start[15][15], board[15][15];
pair<int, int> enemies[256];

void step_down() {
	for (int r = N - 1; r >= 1; r--)
		for (int c = 0; c < M; c++)
			board[r][c] = board[r - 1][c];
	for (int c = 0; c < M; c++) board[0][c] = 0;
}

void volley(const vector<int> &wall) {
	int count = 0;
	for (int r = 0; r < N; r++)
		for (int c = 0; c < M; c++)
			if (board[r][c]) enemies[count++] = {r, c};
	vector<pair<int, int>> targets;
	for (int archer = 0; archer < M; archer++) {
		if (!wall[archer]) continue;
		int nearest = D + 1, row = -1, column = -1;
		for (int i = 0; i < count; i++) {
			int r = enemies[i].first, c = enemies[i].second;
			int far = N - r + abs(c - archer);
			if (far < nearest || (far == nearest && c < column)) {
				nearest = far;
				row = r;
				column = c;
			}
		}
		if (row != -1) targets.push_back({row, column});
	}
	for (auto target : targets) {
		kills += board[target.first][target.second];
		board[target.first][target.second] = 0;
	}
}

int main() {
	ios::sync_with_stdio(false);
	cin >> N >> M >> D;
	for (int r = 0; r < N; r++)
		for (int c = 0; c < M; c++) cin >> start[r][c];
	vector<int> wall(M);
	wall[0] = wall[1] = wall[2] = 1;
	int best = 0;
	do {
		for (int r = 0; r < N; r++)
			for (int c = 0; c < M; c++) board[r][c] = start[r][c];
		kills = 0;
		for (int turn = 0; turn < N; turn++) {
			volley(wall);
			step_down();
		}
		best = max(best, kills);
	} while (prev_permutation(wall.begin(), wall.end()));
	cout << best << '\n';
}
