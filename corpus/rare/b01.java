import java.util.Scanner;

public class Main {
    static int n, m, d;

    static int[] pick(short[] rows, int wall, int x) {
        int[] res = null;
        for (int r = wall - 1; r >= 0; r--) {
            if (rows[r] <= 0) continue;
            for (int c = 1; c <= m; c++) {
                if ((rows[r] & (1 << c)) == 0) continue;
                int dist = wall - r + Math.abs(x - c);
                if (dist > d) continue;
                if (res == null || dist < res[2] || (dist == res[2] && c < res[1])) {
                    res = new int[]{r, c, dist};
                }
            }
        }
        return res;
    }

    static int run(short[] rows, int[] xs) {
        int kill = 0;
        for (int wall = n; wall > 0; wall--) {
            int[][] t = new int[3][];
            for (int i = 0; i < 3; i++) t[i] = pick(rows, wall, xs[i]);
            for (int[] e : t) {
                if (e != null && (rows[e[0]] & (1 << e[1])) != 0) {
                    rows[e[0]] ^= 1 << e[1];
                    kill++;
                }
            }
        }
        return kill;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        d = in.nextInt();
        short[] rows = new short[n];
        for (int r = 0; r < n; r++)
            for (int c = 1; c <= m; c++) rows[r] |= in.nextInt() << c;
        int best = 0;
        for (int i = 1; i <= m - 2; i++)
            for (int j = i + 1; j <= m - 1; j++)
                for (int k = j + 1; k <= m; k++)
                    best = Math.max(best, run(rows.clone(), new int[]{i, j, k}));
        System.out.print(best);
    }
}
