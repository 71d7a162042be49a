import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.*;

public class Main {
    static class Pos {
        final int r, c;

        Pos(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    static int R, C, D;
    static String[] lines;

    static Pos scan(char[][] map, int row, int col) {
        for (int k = 1; k <= D; k++) {
            int r = row - 1;
            for (int c = col - k + 1; c < col + k; c++) {
                if (r >= 0 && c >= 0 && c < C && map[r][c] == '1') return new Pos(r, c);
                r += c < col ? -1 : 1;
            }
        }
        return null;
    }

    static int solve(int from, int depth, int[] sel) {
        if (depth < 3) {
            int max = 0;
            for (int i = from; i < C; i++) {
                sel[depth] = i;
                max = Math.max(max, solve(i + 1, depth + 1, sel));
            }
            return max;
        }
        char[][] map = new char[R][];
        for (int i = 0; i < R; i++) map[i] = lines[i].toCharArray();
        Set<Integer> killed = new HashSet<>();
        for (int row = R; row > 0; row--) {
            Deque<Pos> stack = new ArrayDeque<>();
            for (int col : sel) {
                Pos p = scan(map, row, col);
                if (p != null) stack.push(p);
            }
            for (Pos p : stack) {
                map[p.r][p.c] = '0';
                killed.add(p.r * 10 + p.c);
            }
        }
        return killed.size();
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] head = br.readLine().trim().split(" ");
        R = Integer.parseInt(head[0]);
        C = Integer.parseInt(head[1]);
        D = Integer.parseInt(head[2]);
        lines = new String[R];
        for (int i = 0; i < R; i++) lines[i] = br.readLine().replace(" ", "");
        System.out.println(solve(0, 0, new int[3]));
    }
}
