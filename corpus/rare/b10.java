import java.io.*;
import java.util.*;

public class Main {
    static final int CHECK = 8;
    static int N, M, D, best, bestAtCheck;
    static ArrayList<Enemy> all;

    static class Enemy {
        int height, col;

        Enemy(int height, int col) {
            this.height = height;
            this.col = col;
        }

        int dist(int a) {
            return height + Math.abs(col - a);
        }
    }

    static void game(int[] archers) {
        ArrayList<Enemy> list = new ArrayList<>();
        for (Enemy e : all) list.add(new Enemy(e.height, e.col));
        int kill = 0, atCheck = 0;
        for (int turn = 1; turn <= N; turn++) {
            HashSet<Enemy> dead = new HashSet<>();
            for (int a : archers) {
                Enemy t = null;
                for (Enemy e : list) {
                    if (e.dist(a) > D) continue;
                    if (t == null || e.dist(a) < t.dist(a) || (e.dist(a) == t.dist(a) && e.col < t.col)) t = e;
                }
                if (t != null) dead.add(t);
            }
            kill += dead.size();
            list.removeAll(dead);
            for (Enemy e : list) e.height--;
            list.removeIf(e -> e.height == 0);
            if (turn == CHECK) {
                if (kill < bestAtCheck) return;
                atCheck = kill;
            }
        }
        if (kill > best) {
            best = kill;
            bestAtCheck = atCheck;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        D = Integer.parseInt(st.nextToken());
        all = new ArrayList<>();
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < M; j++) {
                if (st.nextToken().equals("1")) all.add(new Enemy(N - i, j));
            }
        }
        best = bestAtCheck = 0;
        for (int i = 0; i < M; i++)
            for (int j = i + 1; j < M; j++)
                for (int k = j + 1; k < M; k++) game(new int[]{i, j, k});
        System.out.println(best);
    }
}
