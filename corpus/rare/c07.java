import java.util.*;

public class Main {
    static int n, m, d;
    static List<int[]> enemies = new ArrayList<>();

    static Integer pick(int wall, int col, boolean[] dead) {
        Integer res = null;
        int bd = Integer.MAX_VALUE, bc = 0;
        for (int i = 0; i < enemies.size(); i++) {
            int[] e = enemies.get(i);
            if (dead[i] || e[0] >= wall) continue;
            int dist = wall - e[0] + Math.abs(col - e[1]);
            if (dist > d) continue;
            if (dist < bd || (dist == bd && e[1] < bc)) {
                bd = dist;
                bc = e[1];
                res = i;
            }
        }
        return res;
    }

    static int play(int a, int b, int c) {
        boolean[] dead = new boolean[enemies.size()];
        int cnt = 0;
        for (int wall = n; wall > 0; wall--) {
            Integer x = pick(wall, a, dead), y = pick(wall, b, dead), z = pick(wall, c, dead);
            if (x != null) { dead[x] = true; cnt++; }
            if (y != null && y != x) { dead[y] = true; cnt++; }
            if (z != null && z != x && z != y) { dead[z] = true; cnt++; }
        }
        return cnt;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        d = sc.nextInt();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (sc.nextInt() == 1) enemies.add(new int[]{i, j});
        int ans = 0;
        for (int a = 0; a < m; a++)
            for (int b = a + 1; b < m; b++)
                for (int c = b + 1; c < m; c++)
                    ans = Math.max(ans, play(a, b, c));
        System.out.println(ans);
    }
}
