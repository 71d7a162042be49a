import java.util.*;

public class Main {
    static int N, M, D;
    static List<int[]> enemies;

    static Integer find(boolean[] dead, int row, int col) {
        Integer pick = null;
        int min = Integer.MAX_VALUE;
        for (int i = 0; i < enemies.size(); i++) {
            int[] e = enemies.get(i);
            if (dead[i] || e[0] >= row) continue;
            int dist = row - e[0] + Math.abs(col - e[1]);
            if (dist > D) continue;
            if (dist < min || (dist == min && e[1] < enemies.get(pick)[1])) {
                min = dist;
                pick = i;
            }
        }
        return pick;
    }

    static int play(int... archer) {
        boolean[] dead = new boolean[enemies.size()];
        int count = 0;
        for (int row = N; row > 0; row--) {
            Integer[] target = new Integer[3];
            for (int i = 0; i < 3; i++) target[i] = find(dead, row, archer[i]);
            for (int i = 0; i < 3; i++) {
                if (target[i] == null) continue;
                boolean same = false;
                for (int j = 0; j < i; j++) {
                    if (target[i] == target[j]) same = true;
                }
                if (!same) count++;
                dead[target[i]] = true;
            }
        }
        return count;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        D = sc.nextInt();
        enemies = new ArrayList<>();
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++)
                if (sc.nextInt() == 1) enemies.add(new int[]{i, j});
        int ans = 0;
        for (int a = 0; a < M; a++)
            for (int b = a + 1; b < M; b++)
                for (int c = b + 1; c < M; c++)
                    ans = Math.max(ans, play(a, b, c));
        System.out.println(ans);
    }
}
