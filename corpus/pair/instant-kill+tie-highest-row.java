import java.util.Scanner;

public class Main {
    static int N, M, D, MAX;
    static int[][] arr;
    static boolean[] isArcher;

    static void subset(int idx, int cnt) {
        if (cnt == 3) { go(); return; }
        if (idx == M) return;
        isArcher[idx] = true;
        subset(idx + 1, cnt + 1);
        isArcher[idx] = false;
        subset(idx + 1, cnt);
    }

    static void go() {
        boolean[][] dead = new boolean[N][M];
        int kill = 0;
        for (int turn = N; turn > 0; turn--) {
            for (int a = 0; a < M; a++) {
                if (!isArcher[a]) continue;
                int minD = Integer.MAX_VALUE, minR = 0, minC = 0;
                for (int r = 0; r < turn; r++)
                    for (int c = 0; c < M; c++) {
                        int dd = Math.abs(turn - r) + Math.abs(a - c);
                        if (arr[r][c] == 1 && !dead[r][c] && dd < minD) { minD = dd; minR = r; minC = c; }
                    }
                if (minD <= D) { // 사거리 안이면 처치
                    dead[minR][minC] = true;
                    kill++;
                }
            }
        }
        MAX = Math.max(MAX, kill);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt(); M = sc.nextInt(); D = sc.nextInt();
        arr = new int[N][M];
        isArcher = new boolean[M];
        for (int r = 0; r < N; r++)
            for (int c = 0; c < M; c++) arr[r][c] = sc.nextInt();
        subset(0, 0);
        System.out.println(MAX);
    }
}
