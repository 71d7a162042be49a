import java.io.*;
import java.util.*;

public class Main {
    static int N, M, D, answer;
    static int[][] input;

    static boolean isEmpty(LinkedList<int[]> board) {
        long bits = 0;
        for (int[] row : board)
            for (int v : row) bits = (bits << 1) | v;
        return bits == 0;
    }

    static int[] bfs(int[][] b, int col) {
        int[] dr = {0, -1, 0}, dc = {-1, 0, 1};
        boolean[][] visited = new boolean[b.length][M];
        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[]{b.length - 1, col, 1});
        visited[b.length - 1][col] = true;
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            if (b[cur[0]][cur[1]] == 1) return cur;
            if (cur[2] == D) continue;
            for (int i = 0; i < 3; i++) {
                int r = cur[0] + dr[i], c = cur[1] + dc[i];
                if (r < 0 || c < 0 || c >= M || visited[r][c]) continue;
                visited[r][c] = true;
                q.add(new int[]{r, c, cur[2] + 1});
            }
        }
        return null;
    }

    static void choose(List<Integer> cols, int next) {
        if (cols.size() < 3) {
            for (int i = next; i < M; i++) {
                cols.add(i);
                choose(cols, i + 1);
                cols.remove(cols.size() - 1);
            }
            return;
        }
        LinkedList<int[]> board = new LinkedList<>();
        for (int[] row : input) board.add(row.clone());
        int sum = 0;
        while (!isEmpty(board)) {
            int[][] b = board.toArray(new int[0][]);
            List<int[]> shots = new ArrayList<>();
            for (int col : cols) shots.add(bfs(b, col));
            for (int[] s : shots) {
                if (s == null) continue;
                sum += b[s[0]][s[1]];
                b[s[0]][s[1]] = 0;
            }
            board.removeLast();
        }
        answer = Math.max(answer, sum);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        D = Integer.parseInt(st.nextToken());
        input = new int[N][];
        for (int i = 0; i < N; i++)
            input[i] = Arrays.stream(br.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
        answer = 0;
        choose(new ArrayList<>(), 0);
        System.out.println(answer);
    }
}
