import java.util.*;

public class Main {
    static class Enemy {
        int r, c;
        Enemy(int r, int c) { this.r = r; this.c = c; }
    }

    static int n, m, d;

    static int simulate(List<Enemy> origin, int... cols) {
        List<Enemy> list = new ArrayList<>();
        for (Enemy e : origin) list.add(new Enemy(e.r, e.c));
        int count = 0;
        while (!list.isEmpty()) {
            Set<Enemy> hit = new HashSet<>();
            for (int col : cols) {
                Enemy pick = null;
                int min = Integer.MAX_VALUE;
                for (Enemy e : list) {
                    int dist = Math.abs(n - e.r) + Math.abs(col - e.c);
                    if (dist > d) continue;
                    if (dist < min || (dist == min && e.c < pick.c)) {
                        min = dist;
                        pick = e;
                    }
                }
                if (pick != null) hit.add(pick);
            }
            count += hit.size();
            list.removeAll(hit);
            for (int i = 0; i < list.size(); i++) {
                list.get(i).r++;
                if (list.get(i).r == n) list.remove(i);
            }
        }
        return count;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        d = sc.nextInt();
        List<Enemy> origin = new ArrayList<>();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (sc.nextInt() == 1) origin.add(new Enemy(i, j));
        int max = 0;
        for (int i = 0; i < m; i++)
            for (int j = i + 1; j < m; j++)
                for (int k = j + 1; k < m; k++) max = Math.max(max, simulate(origin, i, j, k));
        System.out.println(max);
    }
}
