import java.io.*;
import java.util.*;

public class Main {
    static int N, M, D;
    static List<Integer> cells = new ArrayList<>();

    static int distance(int cell, int row, int col) { return row - cell / M + Math.abs(cell % M - col); }

    static int kills(int[] team) {
        Set<Integer> done = new HashSet<>();
        for (int row = N; row > 0; row--) {
            List<Integer> volley = new ArrayList<>();
            for (int col : team) {
                TreeMap<Integer, Integer> rank = new TreeMap<>();
                for (int cell : cells) {
                    if (cell / M >= row) break;
                    int d = distance(cell, row, col);
                    if (d < D && !done.contains(cell)) rank.put(d * 100 + (M - cell % M), cell);
                }
                if (!rank.isEmpty()) volley.add(rank.firstEntry().getValue());
            }
            done.addAll(volley);
        }
        return done.size();
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int[] head = Arrays.stream(reader.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
        N = head[0]; M = head[1]; D = head[2];
        for (int i = 0; i < N; i++) {
            String line = reader.readLine();
            for (int j = 0; j < M; j++) if (line.charAt(j * 2) == '1') cells.add(i * M + j);
        }
        int top = 0;
        for (int x = 0; x < M; x++)
            for (int y = x + 1; y < M; y++)
                for (int z = y + 1; z < M; z++) top = Math.max(top, kills(new int[] {x, y, z}));
        System.out.println(top);
    }
}
