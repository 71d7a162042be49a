import java.io.*;
import java.util.*;

public class Main {
    static int N, M, D, answer;
    static int[][] map;
    static int[] archer = new int[3];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        D = Integer.parseInt(st.nextToken());
        map = new int[N][M];
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < M; j++) map[i][j] = Integer.parseInt(st.nextToken());
        }
        comb(0, 0);
        System.out.println(answer);
    }

    static void comb(int depth, int from) {
        if (depth == 3) {
            answer = Math.max(answer, battle());
            return;
        }
        for (int i = from; i < M; i++) {
            archer[depth] = i;
            comb(depth + 1, i + 1);
        }
    }

    static int battle() {
        int[][] g = new int[N][];
        for (int i = 0; i < N; i++) g[i] = map[i].clone();
        int sum = 0;
        for (int line = N; line >= 1; line--) {
            long hit = 0;
            List<Integer> cells = new ArrayList<>();
            for (int a : archer) {
                int t = search(g, line, a);
                if (t < 0) continue;
                hit |= 1L << t;
                cells.add(t);
            }
            for (int t : cells) g[t / M][t % M] = 0;
            sum += Long.bitCount(hit);
        }
        return sum;
    }

    static int search(int[][] g, int line, int a) {
        for (int k = 1; k <= D; k++)
            for (int s = 1 - k; s < k; s++) {
                int r = line - k + Math.abs(s), c = a + s;
                if (r >= 0 && c >= 0 && c < M && g[r][c] == 1) return r * M + c;
            }
        return -1;
    }
}
