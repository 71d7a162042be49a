import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt(), range = sc.nextInt();
        int[][] map = new int[n][m];
        for (int[] row : map)
            for (int j = 0; j < m; j++) row[j] = sc.nextInt();
        int max = 0;
        for (int i = 0; i < m; i++)
            for (int j = i + 1; j < m; j++)
                for (int k = j + 1; k < m; k++) max = Math.max(max, run(map, range, i, j, k));
        System.out.print(max);
    }

    static int run(int[][] map, int range, int... cols) {
        int n = map.length, m = map[0].length, count = 0;
        int[][] diedAt = new int[n][m];
        for (int wall = n; wall >= 1; wall--) {
            for (int col : cols) {
                int min = range + 1, ty = -1, tx = -1;
                for (int x = 0; x < m; x++)
                    for (int y = 0; y < wall; y++) {
                        if (map[y][x] == 0 || diedAt[y][x] > wall) continue;
                        int d = wall - y + Math.abs(col - x);
                        if (d < min) { min = d; ty = y; tx = x; }
                    }
                if (ty >= 0 && diedAt[ty][tx] == 0) {
                    diedAt[ty][tx] = wall;
                    count++;
                }
            }
        }
        return count;
    }
}
