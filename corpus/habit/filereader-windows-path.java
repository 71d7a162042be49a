import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;

public class Main {
    static int n, m, d;

    static void shoot(char[][] seen, char[][] next, int wall, int x) {
        for (int len = 1; len <= d; len++)
            for (int dx = 1 - len; dx < len; dx++) {
                int r = wall - len + Math.abs(dx), c = x + dx;
                if (r < 0 || c < 0 || c >= m || seen[r][c] != '1') continue;
                next[r][c] = 'x';
                return;
            }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new FileReader("C:\\Users\\student\\algo\\input.txt"));
        String[] first = br.readLine().split(" ");
        n = Integer.parseInt(first[0]);
        m = Integer.parseInt(first[1]);
        d = Integer.parseInt(first[2]);
        char[][] start = new char[n][];
        for (int i = 0; i < n; i++) start[i] = br.readLine().replace(" ", "").toCharArray();
        br.close();

        int answer = 0;
        for (int a = 0; a < m; a++)
            for (int b = a + 1; b < m; b++)
                for (int c = b + 1; c < m; c++) {
                    char[][] now = start;
                    for (int wall = n; wall > 0; wall--) {
                        char[][] next = new char[n][];
                        for (int i = 0; i < n; i++) next[i] = now[i].clone();
                        shoot(now, next, wall, a);
                        shoot(now, next, wall, b);
                        shoot(now, next, wall, c);
                        now = next;
                    }
                    int count = 0;
                    for (char[] row : now) for (char ch : row) if (ch == 'x') count++;
                    answer = Math.max(answer, count);
                }
        System.out.println(answer);
    }
}
