import java.util.Scanner;
import java.util.TreeSet;

class Solution {
    static int N, M, D;
    static int[][] board;

    static int dfs(int from, int[] pos, int k) {
        int best = 0;
        if (k < 3) {
            for (int i = from; i < M; i++) { pos[k] = i; best = Math.max(best, dfs(i + 1, pos, k + 1)); }
            return best;
        }
        TreeSet<Integer> dead = new TreeSet<>();
        for (int row = N; row > 0; row--) {
            TreeSet<Integer> now = new TreeSet<>();
            for (int p : pos) {
                int min = D + 1, id = -1;
                for (int x = 0; x < M; x++)
                    for (int y = row - 1; y >= 0 && row - y + Math.abs(x - p) < min; y--)
                        if (board[y][x] == 1 && !dead.contains(y * M + x)) { min = row - y + Math.abs(x - p); id = y * M + x; }
                if (id != -1) now.add(id);
            }
            dead.addAll(now);
        }
        return dead.size();
    }

    public static void main(String args[]) throws Exception {
        Scanner sc = new Scanner(System.in);
        int T = sc.nextInt();
        for (int test_case = 1; test_case <= T; test_case++) {
            N = sc.nextInt(); M = sc.nextInt(); D = sc.nextInt();
            board = new int[N][M];
            for (int y = 0; y < N; y++)
                for (int x = 0; x < M; x++) board[y][x] = sc.nextInt();
            System.out.println(dfs(0, new int[3], 0));
        }
    }
}
