import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static int N, M, D;
    static boolean[][] enemy = new boolean[17][17];

    static int pick(int depth, int prev, int[] pos) {
        if (depth == 3) return count(pos);
        int ret = 0;
        for (int col = prev + 1; col < M; col++) {
            pos[depth] = col;
            ret = Math.max(ret, pick(depth + 1, col, pos));
        }
        return ret;
    }

    static int count(int[] pos) {
        boolean[] removed = new boolean[17 * 17];
        int cnt = 0;
        for (int castle = N + 1; castle >= 2; castle--) {
            int[] target = new int[3];
            for (int i = 0; i < 3; i++) {
                search:
                for (int d = 1; d <= D; d++)
                    for (int c = 1; c <= M; c++) {
                        int r = castle - d + Math.abs(c - pos[i]);
                        if (r < 1 || r >= castle || !enemy[r][c] || removed[r * 17 + c]) continue;
                        target[i] = r * 17 + c;
                        break search;
                    }
            }
            for (int t : target)
                if (t > 0 && !removed[t]) { removed[t] = true; cnt++; }
        }
        return cnt;
    }

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        D = Integer.parseInt(st.nextToken());
        for (int r = 1; r <= N; r++) {
            st = new StringTokenizer(in.readLine());
            for (int c = 1; c <= M; c++) enemy[r][c] = st.nextToken().charAt(0) == '1';
        }
        System.out.println(pick(0, 0, new int[3]));
    }
}
