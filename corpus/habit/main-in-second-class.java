import java.util.*;

class Enemy {
    final int height, column;
    int diedOn;

    Enemy(int height, int column) { this.height = height; this.column = column; }

    int distance(int turn, int archer) { return height - turn + Math.abs(column - archer); }

    boolean standing(int turn) { return height > turn && diedOn >= turn; }
}

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), d = in.nextInt(), best = 0;
        List<Enemy> all = new ArrayList<>();
        for (int h = n; h > 0; h--)
            for (int c = 0; c < m; c++)
                if (in.nextInt() == 1) all.add(new Enemy(h, c));
        all.sort(Comparator.comparingInt(e -> e.column));
        for (int a = 0; a < m; a++)
            for (int b = a + 1; b < m; b++)
                for (int c = b + 1; c < m; c++) {
                    all.forEach(e -> e.diedOn = n);
                    for (int t = 0; t < n; t++)
                        for (int x : new int[] {a, b, c}) {
                            Enemy pick = null;
                            for (Enemy e : all)
                                if (e.standing(t) && (pick == null || e.distance(t, x) < pick.distance(t, x))) pick = e;
                            if (pick != null && pick.distance(t, x) <= d) pick.diedOn = t;
                        }
                    best = Math.max(best, (int) all.stream().filter(e -> e.diedOn < n).count());
                }
        System.out.println(best);
    }
}
