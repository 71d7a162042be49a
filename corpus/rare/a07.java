import java.io.*;
import java.util.*;

public class Main {
    static class Enemy implements Comparable<Enemy> {
        int r, c, priority;

        Enemy(int r, int c, int dist) {
            this.r = r;
            this.c = c;
            this.priority = dist * 10 + c;
        }

        @Override
        public int compareTo(Enemy o) {
            return priority - o.priority;
        }
    }

    static int n, m, d, max;
    static int[][] map;
    static int[] archer = new int[3];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());
        d = Integer.parseInt(st.nextToken());
        map = new int[n][m];
        for (int i = 0; i < n; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < m; j++) map[i][j] = Integer.parseInt(st.nextToken());
        }
        max = 0;
        comb(0, 0);
        System.out.println(max);
    }

    static void comb(int cnt, int start) {
        if (cnt == 3) {
            max = Math.max(max, defend());
            return;
        }
        for (int i = start; i < m; i++) {
            archer[cnt] = i;
            comb(cnt + 1, i + 1);
        }
    }

    static int defend() {
        int[][] copy = new int[n][];
        for (int i = 0; i < n; i++) copy[i] = map[i].clone();
        int kill = 0;
        for (int line = n; line > 0; line--) {
            List<Enemy> hit = new ArrayList<>();
            for (int a : archer) {
                PriorityQueue<Enemy> pq = new PriorityQueue<>();
                for (int r = 0; r < line; r++) {
                    for (int c = 0; c < m; c++) {
                        int dist = line - r + Math.abs(a - c);
                        if (copy[r][c] == 1 && dist <= d) pq.add(new Enemy(r, c, dist));
                    }
                }
                if (!pq.isEmpty()) hit.add(pq.poll());
            }
            for (Enemy e : hit) {
                kill += copy[e.r][e.c];
                copy[e.r][e.c] = 0;
            }
        }
        return kill;
    }
}
