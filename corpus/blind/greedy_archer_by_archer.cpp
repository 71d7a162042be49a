#include <algorithm>
#include <iostream>
#include <vector>

class Castle {
public:
    int h, w, range;
    std::vector<std::vector<int>> cells;

    int kills(const std::vector<int>& archers) const {
        auto g = cells;
        int total = 0;
        while (!g.empty()) {
            const int rows = g.size();
            std::vector<int*> marked;
            for (int a : archers) {
                int* target = nullptr;
                int nearest = range + 1;
                for (int x = 0; x < w; ++x)
                    for (int y = 0; y < rows; ++y) {
                        int dist = rows - y + std::abs(a - x);
                        if (g[y][x] && dist < nearest) { nearest = dist; target = &g[y][x]; }
                    }
                if (target) marked.push_back(target);
            }
            for (int* p : marked) { total += *p; *p = 0; }
            g.pop_back();
        }
        return total;
    }
};

int main() {
    Castle c;
    std::cin >> c.h >> c.w >> c.range;
    c.cells.assign(c.h, std::vector<int>(c.w));
    for (auto& row : c.cells)
        for (auto& v : row) std::cin >> v;
    std::vector<int> team;
    while (team.size() < 3) {
        int bestCol = -1, bestKills = -1;
        for (int x = 0; x < c.w; ++x) {
            if (std::count(team.begin(), team.end(), x)) continue;
            team.push_back(x);
            int k = c.kills(team);
            team.pop_back();
            if (k > bestKills) { bestKills = k; bestCol = x; }
        }
        team.push_back(bestCol);
    }
    std::cout << c.kills(team) << std::endl;
}
