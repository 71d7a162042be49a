import java.util.*;

public class Solution {
    static int n, m, d;
    static int[][] grid;

    static int nearest(BitSet dead, int wall, int x) {
        for (int k = 1; k <= d; k++)
            for (int c = Math.max(0, x - k + 1); c < Math.min(m, x + k); c++) {
                int r = wall - k + Math.abs(c - x);
                if (r >= 0 && grid[r][c] == 1 && !dead.get(r * m + c)) return r * m + c;
            }
        return -1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt(); m = sc.nextInt(); d = sc.nextInt();
        grid = new int[n][m];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) grid[i][j] = sc.nextInt();
        int best = 0;
        for (int a = 0; a < m; a++)
            for (int b = a + 1; b < m; b++)
                for (int c = b + 1; c < m; c++) {
                    BitSet dead = new BitSet();
                    for (int w = n; w > 0; w--)
                        for (int t : new int[] {nearest(dead, w, a), nearest(dead, w, b), nearest(dead, w, c)})
                            if (t >= 0) dead.set(t);
                    best = Math.max(best, dead.cardinality());
                }
        System.out.println(best);
    }
}
