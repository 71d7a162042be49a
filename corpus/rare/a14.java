import java.util.Scanner;

public class Main {
    static int N, M, D, size;
    static int[][] cases = new int[400][];

    static void make(int[] cur, int depth, int from) {
        if (size == cases.length) return;
        if (depth == 3) {
            cases[size++] = cur.clone();
            return;
        }
        for (int i = from; i < M; i++) {
            cur[depth] = i;
            make(cur, depth + 1, i + 1);
        }
    }

    static int attack(int[][] b, int[] archers) {
        for (int a : archers) {
            int min = D + 1, y = -1, x = -1;
            for (int j = 0; j < M; j++) {
                for (int i = 0; i < N; i++) {
                    int dist = N - i + Math.abs(j - a);
                    if (b[i][j] > 0 && dist < min) {
                        min = dist;
                        y = i;
                        x = j;
                    }
                }
            }
            if (y >= 0) b[y][x] = 2;
        }
        int cnt = 0;
        for (int[] row : b) {
            for (int j = 0; j < M; j++) {
                if (row[j] == 2) {
                    row[j] = 0;
                    cnt++;
                }
            }
        }
        return cnt;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        N = s.nextInt();
        M = s.nextInt();
        D = s.nextInt();
        int[][] board = new int[N][M];
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++) board[i][j] = s.nextInt();
        size = 0;
        make(new int[3], 0, 0);

        int answer = 0;
        for (int k = 0; k < size; k++) {
            int[][] b = new int[N][];
            for (int i = 0; i < N; i++) b[i] = board[i].clone();
            int sum = 0;
            for (int t = 0; t < N; t++) {
                sum += attack(b, cases[k]);
                System.arraycopy(b, 0, b, 1, N - 1);
                b[0] = new int[M];
            }
            if (sum > answer) answer = sum;
        }
        System.out.println(answer);
    }
}
