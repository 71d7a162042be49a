import java.util.*;

public class Main {
    static int n, m, d;
    static int[][] origin;

    static int defense(int[] bows) {
        LinkedList<int[]> rows = new LinkedList<>();
        for (int[] r : origin) rows.addFirst(r.clone());
        int score = 0;
        while (!rows.isEmpty()) {
            int[][] view = rows.toArray(new int[0][]);
            Set<Integer> targets = new HashSet<>();
            for (int bow : bows) {
                int near = d, pick = -1;
                for (int c = 0; c < m; c++) {
                    for (int h = 0; h < view.length; h++) {
                        int len = h + 1 + Math.abs(c - bow);
                        if (view[h][c] == 1 && len <= near) {
                            near = len;
                            pick = h * m + c;
                        }
                    }
                }
                if (pick >= 0) targets.add(pick);
            }
            for (int t : targets) view[t / m][t % m] = 0;
            score += targets.size();
            rows.removeFirst();
        }
        return score;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        d = in.nextInt();
        origin = new int[n][m];
        for (int i = 0; i < n * m; i++) origin[i / m][i % m] = in.nextInt();
        int best = 0;
        for (int a = 0; a < m; a++)
            for (int b = a + 1; b < m; b++)
                for (int c = b + 1; c < m; c++) best = Math.max(best, defense(new int[] {a, b, c}));
        System.out.println(best);
    }
}
