#include <iostream>
#include <cstdlib>
using namespace std;

int n, m, d, ans;
int a[20][20], b[20][20], archer[3];

int shoot(int col) {
    for (int dist = 1; dist <= d; dist++) {
        for (int j = 0; j < m; j++) {
            int up = dist - abs(j - col);
            if (up >= 1 && up <= n && b[n - up][j] == 1) {
                b[n - up][j] = 0;
                return 1;
            }
        }
    }
    return 0;
}

void down() {
    for (int i = n - 1; i >= 0; i--)
        for (int j = 0; j < m; j++) b[i][j] = i ? b[i - 1][j] : 0;
}

void dfs(int depth, int start) {
    if (depth == 3) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) b[i][j] = a[i][j];
        int sum = 0;
        for (int t = 0; t < n; t++) {
            for (int k = 0; k < 3; k++) sum += shoot(archer[k]);
            down();
        }
        if (ans < sum) ans = sum;
        return;
    }
    for (int i = start; i < m; i++) {
        archer[depth] = i;
        dfs(depth + 1, i + 1);
    }
}

int main() {
    cin >> n >> m >> d;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> a[i][j];
    dfs(0, 0);
    cout << ans << endl;
}
