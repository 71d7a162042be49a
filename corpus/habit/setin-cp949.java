import java.io.*;
import java.util.*;

public class Main_17135 {
    static int N, M, D;
    static int[][] map; // 격자판

    public static void main(String[] args) throws Exception {
        System.setIn(new FileInputStream("res/input_17135.txt"));
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine(), " ");
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        D = Integer.parseInt(st.nextToken()); // 공격 거리 제한
        map = new int[N][M];
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine(), " ");
            for (int j = 0; j < M; j++) map[i][j] = Integer.parseInt(st.nextToken());
        }
        int max = 0;
        for (int i = 0; i < M; i++)
            for (int j = i + 1; j < M; j++)
                for (int k = j + 1; k < M; k++) max = Math.max(max, game(i, j, k));
        System.out.println(max);
    }

    static int game(int... archer) {
        int[][] t = new int[N + 1][M];
        for (int i = 0; i < N; i++) t[i] = map[i].clone();
        int cnt = 0;
        for (int turn = 0; turn < N; turn++) {
            for (int a : archer) {
                int min = D + 1, y = -1, x = -1;
                for (int j = 0; j < M; j++)
                    for (int i = 0; i < N; i++)
                        if (t[i][j] > 0 && N - i + Math.abs(a - j) < min) { min = N - i + Math.abs(a - j); y = i; x = j; }
                if (y >= 0 && t[y][x]++ == 1) cnt++;
            }
            // 맞지 않은 적만 아래로 이동
            for (int i = N - 1; i >= 0; i--)
                for (int j = 0; j < M; j++) { t[i + 1][j] = t[i][j] == 1 ? 1 : 0; t[i][j] = 0; }
        }
        return cnt;
    }
}
