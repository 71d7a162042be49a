import java.util.Scanner;

public class Main {
    int n, m, d, best;
    int[][] board, work;

    void down() {
        for (int i = n - 1; i > 0; i--) work[i] = work[i - 1];
        work[0] = new int[m];
    }

    void mark(int line, int col) {
        for (int k = 1; k <= d; k++)
            for (int j = 0; j < m; j++) {
                int up = k - Math.abs(j - col);
                if (up < 1 || up > line || work[line - up][j] == 0) continue;
                work[line - up][j] = -1;
                return;
            }
    }

    int sweep() {
        int removed = 0;
        for (int[] row : work)
            for (int j = 0; j < m; j++)
                if (row[j] < 0) { row[j] = 0; removed++; }
        return removed;
    }

    void search(int from, int mask) {
        if (Integer.bitCount(mask) == 3) {
            for (int i = 0; i < n; i++) work[i] = board[i].clone();
            int total = 0;
            for (int line = n; line > 0; line--) {
                for (int j = 0; j < m; j++) if ((mask >> j & 1) == 1) mark(line, j);
                total += sweep();
                down();
            }
            best = Math.max(best, total);
            return;
        }
        for (int j = from; j < m; j++) search(j + 1, mask | 1 << j);
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Main g = new Main();
        g.n = s.nextInt(); g.m = s.nextInt(); g.d = s.nextInt();
        g.board = new int[g.n][g.m];
        g.work = new int[g.n][];
        for (int i = 0; i < g.n; i++)
            for (int j = 0; j < g.m; j++) g.board[i][j] = s.nextInt();
        g.search(0, 0);
        System.out.println(g.best);
    }
}
