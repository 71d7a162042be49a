import java.util.*;

public class Main {
    static int height, width, range, remain;
    static int[][] field;

    static int simulate(int[] archers) {
        int[][] now = Arrays.stream(field).map(int[]::clone).toArray(int[][]::new);
        int killed = 0;
        for (int front = height - 1; front >= 0; front--) {
            Deque<int[]> shots = new ArrayDeque<>();
            for (int a : archers) {
                int[] best = {range + 1, 0, 0};
                for (int x = 0; x < width; x++)
                    for (int y = front; y >= 0; y--) {
                        int dist = front + 1 - y + Math.abs(x - a);
                        if (now[y][x] == 1 && dist < best[0]) best = new int[] {dist, y, x};
                    }
                if (best[0] <= range) shots.push(best);
            }
            for (int[] s : shots) {
                if (now[s[1]][s[2]] == 0) continue;
                now[s[1]][s[2]] = 0;
                killed++;
                remain--;
            }
            for (int v : now[front]) remain -= v;
            if (remain == 0) break;
        }
        return killed;
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        height = scan.nextInt();
        width = scan.nextInt();
        range = scan.nextInt();
        field = new int[height][width];
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++) remain += field[y][x] = scan.nextInt();
        int answer = 0;
        for (int i = 0; i < width; i++)
            for (int j = i + 1; j < width; j++)
                for (int k = j + 1; k < width; k++) answer = Math.max(answer, simulate(new int[] {i, j, k}));
        System.out.println(answer);
    }
}
