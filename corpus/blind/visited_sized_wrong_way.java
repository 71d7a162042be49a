import java.io.*;
import java.util.*;

public class Main {
    static int N, M, D, answer;
    static int[][] map;
    static int[] archers = new int[3];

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
        answer = 0;
        comb(0, 0);
        System.out.println(answer);
    }

    static void comb(int cnt, int start) {
        if (cnt == 3) {
            answer = Math.max(answer, play());
            return;
        }
        for (int i = start; i < M; i++) {
            archers[cnt] = i;
            comb(cnt + 1, i + 1);
        }
    }

    static int play() {
        boolean[][] visited = new boolean[M][N];
        int kill = 0;
        for (int row = N; row > 0; row--) {
            List<int[]> list = new ArrayList<>();
            for (int a : archers) {
                search:
                for (int k = 1; k <= D; k++)
                    for (int c = Math.max(0, a - k + 1); c < Math.min(M, a + k); c++) {
                        int r = row - k + Math.abs(c - a);
                        if (r >= 0 && map[r][c] == 1 && !visited[r][c]) {
                            list.add(new int[] {r, c});
                            break search;
                        }
                    }
            }
            for (int[] p : list) {
                if (!visited[p[0]][p[1]]) kill++;
                visited[p[0]][p[1]] = true;
            }
        }
        return kill;
    }
}
