import java.awt.Point;
import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
    static final int NONE = 15;
    static int n, m, range;
    static boolean[][] src;

    static Point nearest(boolean[][] g, int y, int x) {
        Point p = new Point(NONE, 0);
        int best = range + 1;
        for (int j = 1; j <= m; j++) {
            int i = y - 1;
            while (i >= 1 && !g[i][j]) i--;
            if (i < 1) continue;
            int dist = y - i + Math.abs(x - j);
            if (dist < best) {
                best = dist;
                p.setLocation(j, i);
            }
        }
        return p;
    }

    static int go(int a, int b, int c) {
        boolean[][] g = new boolean[n + 1][];
        for (int i = 0; i <= n; i++) g[i] = src[i].clone();
        int cnt = 0;
        for (int y = n + 1; y > 1; y--) {
            Point[] ps = {nearest(g, y, a), nearest(g, y, b), nearest(g, y, c)};
            for (Point p : ps) {
                if (p.x == NONE || !g[p.y][p.x]) continue;
                g[p.y][p.x] = false;
                cnt++;
            }
        }
        return cnt;
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] t = br.readLine().trim().split(" ");
        n = Integer.parseInt(t[0]);
        m = Integer.parseInt(t[1]);
        range = Integer.parseInt(t[2]);
        src = new boolean[n + 1][m + 1];
        for (int i = 1; i <= n; i++) {
            t = br.readLine().trim().split(" ");
            for (int j = 1; j <= m; j++) src[i][j] = t[j - 1].equals("1");
        }
        int res = 0;
        for (int a = 1; a <= m; a++)
            for (int b = a + 1; b <= m; b++)
                for (int c = b + 1; c <= m; c++) res = Math.max(res, go(a, b, c));
        System.out.println(res);
    }
}
