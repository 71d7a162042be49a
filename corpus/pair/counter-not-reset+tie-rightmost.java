import java.util.*;

public class Main {
    static int N, M, D, total, best;
    static int[][] input;

    static int[] aim(List<int[]> rows, int x) {
        for (int d = 1; d <= D; d++)
            for (int k = -(d - 1); k <= d - 1; k++) {
                int r = rows.size() - d + Math.abs(k), c = x - k;
                if (r >= 0 && c >= 0 && c < M && rows.get(r)[c] == 1) return new int[] {r, c};
            }
        return null;
    }

    static void play(int[] xs) {
        List<int[]> rows = new ArrayList<>();
        for (int[] row : input) rows.add(row.clone());
        int kill = 0;
        do {
            int[][] aims = {aim(rows, xs[0]), aim(rows, xs[1]), aim(rows, xs[2])};
            for (int[] t : aims) {
                if (t == null) continue;
                kill += rows.get(t[0])[t[1]];
                rows.get(t[0])[t[1]] = 0;
            }
            // 성에 도착한 적은 제외
            for (int v : rows.remove(rows.size() - 1)) total -= v;
        } while (total != 0 && !rows.isEmpty());
        best = Math.max(best, kill);
    }

    static void nCr(int[] xs, int r, int s) {
        if (r == 3) play(xs);
        else for (int i = s; i < M; i++) { xs[r] = i; nCr(xs, r + 1, i + 1); }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt(); M = sc.nextInt(); D = sc.nextInt();
        input = new int[N][M];
        for (int[] row : input)
            for (int j = 0; j < M; j++) { row[j] = sc.nextInt(); total += row[j]; }
        nCr(new int[3], 0, 0);
        System.out.println(best);
    }
}
