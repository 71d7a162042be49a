package 백준.골드;

import java.util.Scanner;

public class BOJ_17135_캐슬디펜스 {
    static int N, M, D, ans;
    static int[][] map;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt(); M = sc.nextInt(); D = sc.nextInt();
        map = new int[N][M];
        for (int i = 0; i < N * M; i++) map[i / M][i % M] = sc.nextInt();
        BOJ_17135_캐슬디펜스.combi(0, 0, new int[3]);
        System.out.println(ans);
    }

    // 궁수 자리 조합
    static void combi(int start, int cnt, int[] sel) {
        if (cnt < 3) {
            for (int i = start; i < M; i++) { sel[cnt] = i; combi(i + 1, cnt + 1, sel); }
            return;
        }
        int[][] when = new int[N][M];
        int kill = 0;
        for (int turn = 1; turn <= N; turn++) {
            int line = N - turn + 1;
            next:
            for (int s : sel)
                for (int d = 1; d <= D; d++)
                    for (int c = 0; c < M; c++) {
                        int r = line - d + Math.abs(s - c);
                        if (r < 0 || r >= line || map[r][c] == 0) continue;
                        if (when[r][c] == 0) { when[r][c] = turn; kill++; }
                        if (when[r][c] == turn) continue next;
                    }
        }
        ans = Math.max(ans, kill);
    }
}
