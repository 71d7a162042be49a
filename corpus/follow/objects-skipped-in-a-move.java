import java.util.*;

public class Main {
    static class Orc {
        int row, column;
        boolean hit;
        Orc(int row, int column) { this.row = row; this.column = column; }
    }

    static int n, m, d, best;
    static List<Orc> first = new ArrayList<>();
    static boolean[] manned;

    static int play() {
        List<Orc> orcs = new ArrayList<>();
        for (Orc orc : first) orcs.add(new Orc(orc.row, orc.column));
        int kills = 0;
        turns:
        while (true) {
            if (orcs.isEmpty()) break turns;
            for (int a = 0; a < m; a++) {
                if (!manned[a]) continue;
                final int at = a;
                Orc near = Collections.min(orcs, Comparator.comparingInt(
                        o -> (n - o.row + Math.abs(o.column - at)) * m + o.column));
                if (n - near.row + Math.abs(near.column - a) <= d) near.hit = true;
            }
            int before = orcs.size();
            orcs.removeIf(orc -> orc.hit);
            kills += before - orcs.size();
            for (int i = 0; i < orcs.size(); i++)
                if (++orcs.get(i).row >= n) orcs.remove(i); // expect: move orcs
        }
        return kills;
    }

    static void choose(int from, int left) {
        if (left == 0) best = Math.max(best, play());
        else for (int a = from; a < m; a++) {
            manned[a] = true;
            choose(a + 1, left - 1);
            manned[a] = false;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt(); m = in.nextInt(); d = in.nextInt();
        manned = new boolean[m];
        for (int i = 0; i < n * m; i++) if (in.nextInt() == 1) first.add(new Orc(i / m, i % m));
        choose(0, 3);
        System.out.println(best);
    }
}
