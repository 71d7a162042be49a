import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int n = input.nextInt(), m = input.nextInt(), d = input.nextInt();
        List<int[]> army = new ArrayList<>();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                if (input.nextInt() > 0) army.add(new int[] {n - r, c});
        army.sort((x, y) -> x[1] == y[1] ? x[0] - y[0] : x[1] - y[1]);

        int best = 0;
        for (int a = 0; a < m; a++)
            for (int b = a + 1; b < m; b++)
                for (int c = b + 1; c < m; c++) {
                    List<int[]> rest = new LinkedList<>(army);
                    for (int t = 0; t < n; t++)
                        for (int pos : List.of(a, b, c)) shoot(rest, pos, t, d);
                    best = Math.max(best, army.size() - rest.size());
                }
        System.out.println(best);
    }

    private static void shoot(List<int[]> rest, int pos, int t, int d) {
        for (Iterator<int[]> it = rest.iterator(); it.hasNext();) {
            int[] e = it.next();
            if (e[0] > t && e[0] - t + Math.abs(e[1] - pos) <= d) {
                it.remove();
                return;
            }
        }
    }
}
