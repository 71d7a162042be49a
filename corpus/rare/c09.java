import java.util.*;

public class Main {
    static int n, m, d, max;
    static int[][] board;
    static boolean[] used;
    static Set<Integer> tried = new HashSet<>();

    static void place(int cnt) {
        if (cnt == 3) {
            int key = 0;
            for (int i = 0; i < m; i++) if (used[i]) key = key * 10 + i;
            if (tried.add(key)) max = Math.max(max, defend());
            return;
        }
        for (int i = 0; i < m; i++) {
            if (used[i]) continue;
            used[i] = true;
            place(cnt + 1);
            used[i] = false;
        }
    }

    static int defend() {
        int[][] b = new int[n][];
        for (int i = 0; i < n; i++) b[i] = Arrays.copyOf(board[i], m);
        int kill = 0;
        for (int t = 0; t < n; t++) {
            List<int[]> targets = new ArrayList<>();
            for (int a = 0; a < m; a++) {
                if (!used[a]) continue;
                int min = d + 1;
                int[] p = null;
                for (int c = 0; c < m; c++)
                    for (int r = 0; r < n; r++) {
                        int dist = n - r + Math.abs(a - c);
                        if (b[r][c] == 1 && dist < min) {
                            min = dist;
                            p = new int[]{r, c};
                        }
                    }
                if (p != null) targets.add(p);
            }
            for (int[] p : targets) {
                kill += b[p[0]][p[1]];
                b[p[0]][p[1]] = 0;
            }
            for (int r = n - 1; r > 0; r--) b[r] = b[r - 1];
            b[0] = new int[m];
        }
        return kill;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        d = in.nextInt();
        board = new int[n][m];
        used = new boolean[m];
        for (int[] row : board)
            for (int j = 0; j < m; j++) row[j] = in.nextInt();
        place(0);
        System.out.println(max);
    }
}
