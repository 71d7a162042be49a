import java.io.*;
import java.util.*;

public class Main {
    static int N, M, D;

    static int search(boolean[] field, int bottom, int col) {
        for (int d = 1; d <= D; d++) {
            for (int c = Math.max(0, col - d + 1); c < Math.min(M, col + d); c++) {
                int r = bottom - d + Math.abs(c - col);
                if (r >= 0 && field[r * M + c]) return r * M + c;
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        in.nextToken();
        N = (int) in.nval;
        in.nextToken();
        M = (int) in.nval;
        in.nextToken();
        D = (int) in.nval;
        boolean[] origin = new boolean[N * M];
        for (int i = 0; i < N * M; i++) {
            in.nextToken();
            origin[i] = in.nval == 1;
        }

        int result = 0;
        for (int mask = 0; mask < (1 << M); mask++) {
            if (Integer.bitCount(mask) != 3) continue;
            boolean[] field = origin.clone();
            int score = 0;
            for (int bottom = N; bottom > 0; bottom--) {
                int[] aim = new int[3];
                int k = 0;
                for (int c = 0; c < M; c++) {
                    if ((mask >> c & 1) == 1) aim[k++] = search(field, bottom, c);
                }
                long hit = 0;
                for (int cell : aim) {
                    if (cell < 0) continue;
                    hit |= 1L << cell;
                    field[cell] = false;
                }
                score += Long.bitCount(hit);
            }
            result = Math.max(result, score);
        }
        System.out.println(result);
    }
}
