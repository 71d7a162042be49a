import java.util.*;

public class Main {
    static class Cell implements Comparable<Cell> {
        int r, c, d;
        Cell(int r, int c, int d) { this.r = r; this.c = c; this.d = d; }
        public int compareTo(Cell o) { return d == o.d ? c - o.c : d - o.d; }
    }

    static int N, M, D, ans;
    static int[][] map, deltas = {{0, -1}, {-1, 0}, {0, 1}};

    static Cell find(int[][] g, int col) {
        boolean[][] v = new boolean[N][M];
        PriorityQueue<Cell> pq = new PriorityQueue<>();
        pq.add(new Cell(N - 1, col, 1));
        while (!pq.isEmpty()) {
            Cell now = pq.poll();
            v[now.r][now.c] = true;
            if (g[now.r][now.c] == 1) return now;
            for (int[] dt : deltas) {
                int r = now.r + dt[0], c = now.c + dt[1];
                if (r >= 0 && c >= 0 && c < M && now.d < D) pq.add(new Cell(r, c, now.d + 1));
            }
        }
        return null;
    }

    static void war(int a, int b, int c) {
        int[][] g = new int[N][];
        for (int i = 0; i < N; i++) g[i] = Arrays.copyOf(map[i], M);
        int cnt = 0;
        for (int t = 0; t < N; t++) {
            for (Cell e : new Cell[] {find(g, a), find(g, b), find(g, c)})
                if (e != null && g[e.r][e.c] == 1) { g[e.r][e.c] = 0; cnt++; }
            System.arraycopy(g, 0, g, 1, N - 1);
            g[0] = new int[M];
        }
        ans = Math.max(ans, cnt);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt(); M = sc.nextInt(); D = sc.nextInt();
        map = new int[N][M];
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++) map[i][j] = sc.nextInt();
        for (int a = 0; a < M; a++)
            for (int b = a + 1; b < M; b++)
                for (int c = b + 1; c < M; c++) war(a, b, c);
        System.out.println(ans);
    }
}
