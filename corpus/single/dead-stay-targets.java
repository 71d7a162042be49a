import java.io.*;
import java.util.*;

public class Main {
    static class Monster {
        int r, c;
        boolean dead;
        Monster(int r, int c) { this.r = r; this.c = c; }
    }

    static StreamTokenizer tok = new StreamTokenizer(new BufferedInputStream(System.in));
    static int next() throws IOException { tok.nextToken(); return (int) tok.nval; }

    public static void main(String[] args) throws IOException {
        int n = next(), m = next(), d = next(), ans = 0;
        List<Monster> list = new ArrayList<>();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (next() == 1) list.add(new Monster(i, j));
        list.sort(Comparator.comparingInt(o -> o.c));

        for (int a = 0; a < m; a++)
            for (int b = a + 1; b < m; b++)
                for (int c = b + 1; c < m; c++) {
                    for (Monster o : list) o.dead = false;
                    for (int time = 0; time < n; time++) {
                        for (int pos : new int[] {a, b, c}) {
                            Monster target = null;
                            int min = d + 1;
                            for (Monster o : list) {
                                if (o.r + time >= n) continue;
                                int dist = n - (o.r + time) + Math.abs(o.c - pos);
                                if (dist < min) { min = dist; target = o; }
                            }
                            if (target != null) target.dead = true;
                        }
                    }
                    int cnt = 0;
                    for (Monster o : list) if (o.dead) cnt++;
                    ans = Math.max(ans, cnt);
                }
        System.out.println(ans);
    }
}
