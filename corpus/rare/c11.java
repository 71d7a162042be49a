import java.util.*;

public class Main {
    static final int SIZE = 15;
    static final int HALF = SIZE / 2;
    static int N, M, D;
    static boolean[][] origin = new boolean[SIZE][SIZE];

    static class Enemy implements Comparable<Enemy> {
        int r, c, dist;

        Enemy(int r, int c, int dist) {
            this.r = r;
            this.c = c;
            this.dist = dist;
        }

        public int compareTo(Enemy o) {
            return dist != o.dist ? dist - o.dist : c - o.c;
        }
    }

    static int simulate(int... archers) {
        boolean[][] map = new boolean[N][];
        for (int i = 0; i < N; i++) map[i] = origin[i].clone();
        int count = 0;
        for (int castle = N; castle > 0; castle--) {
            ArrayList<Enemy> shot = new ArrayList<>();
            for (int a : archers) {
                PriorityQueue<Enemy> pq = new PriorityQueue<>();
                for (int r = Math.max(0, castle - D); r < castle; r++)
                    for (int c = Math.max(0, a - HALF); c <= Math.min(M - 1, a + HALF); c++) {
                        int dist = castle - r + Math.abs(a - c);
                        if (map[r][c] && dist <= D) pq.add(new Enemy(r, c, dist));
                    }
                if (!pq.isEmpty()) shot.add(pq.poll());
            }
            for (Enemy e : shot) {
                if (map[e.r][e.c]) count++;
                map[e.r][e.c] = false;
            }
        }
        return count;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        D = sc.nextInt();
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++) origin[i][j] = sc.nextInt() == 1;
        int result = 0;
        for (int i = 0; i < M - 2; i++)
            for (int j = i + 1; j < M - 1; j++)
                for (int k = j + 1; k < M; k++) result = Math.max(result, simulate(i, j, k));
        System.out.println(result);
    }
}
