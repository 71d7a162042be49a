import java.util.*;

public class Main {
    static int n, m, d, answer;
    static ArrayList<int[]> spawn = new ArrayList<>();
    static Stack<Integer> archers = new Stack<>();

    static void backtrack(int from) {
        if (archers.size() == 3) { round(); return; }
        for (int i = from; i < m; i++) {
            archers.push(i);
            backtrack(i + 1);
            archers.pop();
        }
    }

    static void round() {
        ArrayList<int[]> foes = new ArrayList<>();
        for (int[] s : spawn) foes.add(s.clone());
        int score = 0;
        while (!foes.isEmpty()) {
            foes.removeIf(f -> ++f[0] == n);
            HashSet<int[]> locked = new HashSet<>();
            for (int a : archers) {
                int[] lock = null;
                int low = 1 << 20;
                for (int[] f : foes) {
                    int dy = n - f[0], dx = Math.abs(f[1] - a);
                    if (dy > d || dx >= d) continue;
                    if ((dy + dx) * m + f[1] < low) { low = (dy + dx) * m + f[1]; lock = f; }
                }
                if (lock != null) locked.add(lock);
            }
            score += locked.size();
            foes.removeAll(locked);
        }
        if (score > answer) answer = score;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt(); m = sc.nextInt(); d = sc.nextInt();
        for (int i = 0; i < n * m; i++) if (sc.nextInt() == 1) spawn.add(new int[] {i / m, i % m});
        backtrack(0);
        System.out.println(answer);
    }
}
