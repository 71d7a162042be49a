import java.io.*;

public class Main {
    static final int[][] SIDE = {
        {},
        {0},
        {-1, 0, 1},
        {-2, -1, 0, 1, 2},
        {-3, -2, -1, 0, 1, 2, 3},
        {-4, -3, -2, -1, 0, 1, 2, 3, 4},
        {-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5},
        {-6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6},
        {-7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7},
        {-8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8},
        {-9, -8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
    };
    static StreamTokenizer tok = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        tok.nextToken();
        return (int) tok.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = next(), m = next(), d = next();
        int[][] a = new int[n][m];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) a[i][j] = next();
        int best = 0;
        for (int set = 0; set < (1 << m); set++) {
            if (Integer.bitCount(set) != 3) continue;
            int[][] diedAt = new int[n][m];
            int score = 0;
            for (int row = n; row > 0; row--) {
                archers:
                for (int p = 0; p < m; p++) {
                    if ((set >> p & 1) == 0) continue;
                    for (int k = 1; k <= d; k++)
                        for (int s : SIDE[k]) {
                            int y = row - k + Math.abs(s), x = p + s;
                            if (y < 0 || x < 0 || x >= m || a[y][x] == 0 || diedAt[y][x] > row) continue;
                            if (diedAt[y][x] == 0) score++;
                            diedAt[y][x] = row;
                            continue archers;
                        }
                }
            }
            best = Math.max(best, score);
        }
        System.out.println(best);
    }
}
