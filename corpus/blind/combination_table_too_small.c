#include <stdio.h>
#include <stdlib.h>

#define MAX_CASE 400

int n, m, d, board[15][15];
int cases[MAX_CASE][3], case_cnt;

void add_case(int a, int b, int c) {
    if (case_cnt == MAX_CASE) return;
    cases[case_cnt][0] = a;
    cases[case_cnt][1] = b;
    cases[case_cnt][2] = c;
    case_cnt++;
}

int defend(const int *col)
{
    int died[15][15] = {{0}};
    int turn, k, x, y, sum = 0;
    for (turn = 1; turn <= n; turn++) {
        for (k = 0; k < 3; k++) {
            int bd = d + 1, bx = -1, by = -1;
            for (x = 0; x < m; x++) {
                for (y = n - turn; y >= 0; y--)
                    if (board[y][x] && (died[y][x] == 0 || died[y][x] == turn)) break;
                if (y < 0) continue;
                int len = n - turn + 1 - y + abs(x - col[k]);
                if (len < bd) { bd = len; bx = x; by = y; }
            }
            if (bx >= 0 && !died[by][bx]) { died[by][bx] = turn; sum++; }
        }
    }
    return sum;
}

int main(void)
{
    int i, j, k, max = 0;
    scanf("%d%d%d", &n, &m, &d);
    for (i = 0; i < n; i++)
        for (j = 0; j < m; j++) scanf("%d", &board[i][j]);
    for (i = 0; i < m; i++)
        for (j = i + 1; j < m; j++)
            for (k = j + 1; k < m; k++) add_case(i, j, k);
    for (i = 0; i < case_cnt; i++) {
        k = defend(cases[i]);
        if (k > max) max = k;
    }
    printf("%d\n", max);
    return 0;
}
