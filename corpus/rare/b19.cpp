#include <bitset>
#include <cstdio>
#include <cstdlib>

constexpr int MAXE = 200;
struct { int y, x; } e[MAXE];
int E, N, M, D;

int main() {
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N * M; i++) {
        int v;
        scanf("%d", &v);
        if (v && E < MAXE) e[E++] = {i / M, i % M};
    }
    size_t ans = 0;
    for (int s = 7; s < 1 << M; s++) {
        if (__builtin_popcount(s) != 3) continue;
        std::bitset<MAXE> dead;
        for (int w = N; w; w--) {
            auto next = dead;
            for (int a = 0; a < M; a++) {
                if (!(s >> a & 1)) continue;
                int who = -1, lo = 0;
                for (int i = 0; i < E && e[i].y < w; i++) {
                    int t = w - e[i].y + abs(a - e[i].x);
                    if (dead[i] || t > D) continue;
                    if (who < 0 || t < lo || (t == lo && e[i].x < e[who].x)) who = i, lo = t;
                }
                if (who >= 0) next.set(who);
            }
            dead = next;
        }
        if (dead.count() > ans) ans = dead.count();
    }
    printf("%zu\n", ans);
}
