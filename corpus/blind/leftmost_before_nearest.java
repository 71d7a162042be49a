import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in;

    static int read() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static int choose(boolean[] alive, int width, int wall, int col, int range) {
        for (int x = 0; x < width; x++) {
            for (int y = wall - 1; y >= 0; y--) {
                if (wall - y + Math.abs(x - col) > range) break;
                if (alive[y * width + x]) return y * width + x;
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        int height = read(), width = read(), range = read();
        boolean[] field = new boolean[height * width];
        for (int i = 0; i < field.length; i++) field[i] = read() == 1;
        int best = 0;
        for (int mask = 0; mask < 1 << width; mask++) {
            if (Integer.bitCount(mask) != 3) continue;
            boolean[] alive = field.clone();
            int score = 0;
            for (int wall = height; wall > 0; wall--) {
                Set<Integer> targets = new TreeSet<>();
                for (int col = 0; col < width; col++)
                    if ((mask & 1 << col) != 0) targets.add(choose(alive, width, wall, col, range));
                targets.remove(-1);
                for (int t : targets) alive[t] = false;
                score += targets.size();
            }
            best = Math.max(best, score);
        }
        System.out.println(best);
    }
}
