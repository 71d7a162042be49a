import java.io.*;
import java.util.*;

public class Main {
    static int R, C, D, max;
    static int[][] map, copy;
    static int[] dr = {0, -1, 0}, dc = {-1, 0, 1};

    static int[] bfs(int row, int col) {
        boolean[][] visited = new boolean[R][C];
        Queue<int[]> q = new ArrayDeque<>();
        q.offer(new int[] {row, col, 0});
        visited[row][col] = true;
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            if (cur[2] > D) break;
            if (copy[cur[0]][cur[1]] == 1) return cur;
            for (int k = 0; k < 3; k++) {
                int nr = cur[0] + dr[k], nc = cur[1] + dc[k];
                if (nr < 0 || nc < 0 || nc >= C || visited[nr][nc]) continue;
                visited[nr][nc] = true;
                q.offer(new int[] {nr, nc, cur[2] + 1});
            }
        }
        return null;
    }

    static void select(int[] sel, int k, int idx) {
        if (k < 3) {
            for (sel[k] = idx; sel[k] < C; sel[k]++) select(sel, k + 1, sel[k] + 1);
            return;
        }
        for (int i = 0; i < R; i++) copy[i] = map[i].clone();
        int kill = 0;
        for (int row = R - 1; row >= 0; row--) {
            List<int[]> list = new ArrayList<>();
            for (int s : sel) list.add(bfs(row, s));
            for (int[] t : list) {
                if (t == null || copy[t[0]][t[1]] == 0) continue;
                copy[t[0]][t[1]] = 0;
                kill++;
            }
        }
        max = Math.max(max, kill);
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        R = Integer.parseInt(s[0]);
        C = Integer.parseInt(s[1]);
        D = Integer.parseInt(s[2]);
        map = new int[R][C];
        copy = new int[R][];
        for (int i = 0; i < R; i++) {
            s = br.readLine().split(" ");
            for (int j = 0; j < C; j++) map[i][j] = Integer.parseInt(s[j]);
        }
        select(new int[3], 0, 0);
        System.out.println(max);
    }
}
