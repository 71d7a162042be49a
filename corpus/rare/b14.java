import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt(), d = sc.nextInt();
        int[][] map = new int[n][m];
        for (int[] row : map)
            for (int j = 0; j < m; j++) row[j] = sc.nextInt();

        List<List<int[]>> sight = new ArrayList<>();
        for (int a = 0; a < m; a++) {
            TreeMap<String, int[]> sorted = new TreeMap<>();
            for (int up = 1; up <= n; up++) {
                for (int c = 0; c < m; c++) {
                    int dist = up + Math.abs(c - a);
                    if (dist <= d) sorted.put(dist + "-" + (char) ('A' + c), new int[]{up, c});
                }
            }
            sight.add(new ArrayList<>(sorted.values()));
        }

        int max = 0;
        for (int a = 0; a < m; a++)
            for (int b = a + 1; b < m; b++)
                for (int c = b + 1; c < m; c++)
                    max = Math.max(max, count(map, List.of(sight.get(a), sight.get(b), sight.get(c))));
        System.out.println(max);
    }

    private static int count(int[][] map, List<List<int[]>> archers) {
        int[][] diedAt = new int[map.length][map[0].length];
        int total = 0;
        for (int line = map.length; line > 0; line--) {
            for (List<int[]> cells : archers) {
                for (int[] cell : cells) {
                    int r = line - cell[0], c = cell[1];
                    if (r < 0 || map[r][c] == 0 || diedAt[r][c] > line) continue;
                    if (diedAt[r][c] == 0) total++;
                    diedAt[r][c] = line;
                    break;
                }
            }
        }
        return total;
    }
}
