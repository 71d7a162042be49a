#include <cstring>
#include <iostream>
using namespace std;

int N, M, D, enemyCnt, Answer;
int MAP[15][15], C_MAP[15][15], Sel[3];

void Attack(int x) {
    int by = -1, bx = -1, bd = D + 1;
    for (int j = 0; j < M; j++)
        for (int i = N - 1; i >= 0; i--)
            if (C_MAP[i][j] != 0 && N - i + abs(j - x) < bd) {
                bd = N - i + abs(j - x);
                by = i;
                bx = j;
            }
    if (by != -1) C_MAP[by][bx] = 9;
}

void Play() {
    memcpy(C_MAP, MAP, sizeof(MAP));
    int Kill = 0;
    for (int t = 0; t < N; t++) {
        for (int k = 0; k < 3; k++) Attack(Sel[k]);
        for (int i = N - 1; i >= 0; i--)
            for (int j = 0; j < M; j++) {
                if (C_MAP[i][j] == 9) Kill++;
                else if (C_MAP[i][j] == 1 && i == N - 1) enemyCnt--;
                else if (C_MAP[i][j] == 1) C_MAP[i + 1][j] = 1;
                C_MAP[i][j] = 0;
            }
        if (enemyCnt == 0) break; // 적이 없으면 끝
    }
    if (Kill > Answer) Answer = Kill;
}

void DFS(int Idx, int Cnt) {
    if (Cnt == 3) { Play(); return; }
    for (int i = Idx; i < M; i++) {
        Sel[Cnt] = i;
        DFS(i + 1, Cnt + 1);
    }
}

int main() {
    cin >> N >> M >> D;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) {
            cin >> MAP[i][j];
            enemyCnt += MAP[i][j];
        }
    DFS(0, 0);
    cout << Answer << endl;
}
