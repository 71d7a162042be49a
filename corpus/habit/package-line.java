package baekjoon.simulation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Scanner;
import java.util.Set;

public class Main {
    private static int rows, cols, range;
    private static final List<int[]> ENEMIES = new ArrayList<>();

    private static int choose(List<Integer> team, int next) {
        if (team.size() == 3) return battle(team);
        int best = 0;
        for (int c = next; c < cols; c++) {
            team.add(c);
            best = Math.max(best, choose(team, c + 1));
            team.remove(team.size() - 1);
        }
        return best;
    }

    private static int battle(List<Integer> team) {
        List<int[]> alive = new ArrayList<>(ENEMIES);
        for (int wall = rows; wall > 0; wall--) {
            Set<int[]> hit = new HashSet<>();
            for (int archer : team) {
                int[] target = null;
                int bestKey = (range + 1) * cols;
                for (int[] e : alive) {
                    int key = (wall - e[0] + Math.abs(e[1] - archer)) * cols + e[1];
                    if (e[0] < wall && key < bestKey) { bestKey = key; target = e; }
                }
                hit.add(target);
            }
            alive.removeAll(hit);
        }
        return ENEMIES.size() - alive.size();
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        rows = scanner.nextInt();
        cols = scanner.nextInt();
        range = scanner.nextInt();
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (scanner.nextInt() == 1) ENEMIES.add(new int[] {r, c});
        System.out.println(choose(new ArrayList<>(), 0));
    }
}
