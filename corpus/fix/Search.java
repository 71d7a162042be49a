import java.util.*;

public class Search {
    static int N, M, D, best;
    static int[][] start, board;
    static int[] dr = {0, -1, 0};
    static int[] dc = {-1, 0, 1};
    static List<Integer> archers = new ArrayList<>();

    static class Cell {
        int r, c, far;

        Cell(int r, int c, int far) {
            this.r = r;
            this.c = c;
            this.far = far;
        }
    }

    static Cell find(int wall, int column) {
        boolean[][] visited = new boolean[N][M];
        Queue<Cell> queue = new PriorityQueue<>((a, b) -> a.far == b.far ? a.c - b.c : a.far - b.far);
        queue.add(new Cell(wall - 1, column, 1));
        while (!queue.isEmpty()) {
            Cell now = queue.poll();
            if (now.far > D) break;
            if (board[now.r][now.c] == 1) return now;
            for (int i = 0; i < 3; i++) {
                int r = now.r + dr[i], c = now.c + dc[i];
                if (r < 0 || c < 0 || c >= M || visited[r][c]) continue;
                visited[r][c] = true;
                queue.add(new Cell(r, c, now.far + 1));
            }
        }
        return null;
    }

    static int play() {
        for (int i = 0; i < N; i++) board[i] = start[i].clone();
        int kills = 0;
        for (int wall = N; wall > 0; wall--) {
            List<Cell> targets = new ArrayList<>();
            for (int column : archers) {
                Cell target = find(wall, column);
                if (target != null) targets.add(target);
            }
            for (Cell target : targets) {
                if (board[target.r][target.c] == 1) {
                    board[target.r][target.c] = 0;
                    kills++;
                }
            }
        }
        return kills;
    }

    static void choose(int from) {
        if (archers.size() == 3) {
            best = Math.max(best, play());
            return;
        }
        for (int column = from; column < M; column++) {
            archers.add(column);
            choose(column + 1);
            archers.remove(archers.size() - 1);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        N = in.nextInt();
        M = in.nextInt();
        D = in.nextInt();
        start = new int[N][M];
        board = new int[N][M];
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++) start[i][j] = in.nextInt();
        choose(0);
        System.out.println(best);
    }
}
