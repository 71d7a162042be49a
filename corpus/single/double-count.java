import java.awt.Point;
import java.util.ArrayList;
import java.util.Scanner;

public class Main {
    static int N, M, D, result;
    static ArrayList<Point> init = new ArrayList<>();

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        D = sc.nextInt();
        for (int y = 0; y < N; y++)
            for (int x = 0; x < M; x++)
                if (sc.nextInt() == 1) init.add(new Point(x, y));
        for (int a = 0; a < M - 2; a++)
            for (int b = a + 1; b < M - 1; b++)
                for (int c = b + 1; c < M; c++) start(a, b, c);
        System.out.println(result);
    }

    static void start(int... archers) {
        ArrayList<Point> enemy = new ArrayList<>();
        for (Point p : init) enemy.add(new Point(p));
        int sum = 0;
        while (enemy.size() > 0) {
            ArrayList<Point> die = new ArrayList<>();
            for (int a : archers) {
                Point t = null;
                int min = 999;
                for (Point p : enemy) {
                    int dis = N - p.y + Math.abs(p.x - a);
                    if (dis < min || dis == min && p.x < t.x) {
                        min = dis;
                        t = p;
                    }
                }
                if (min <= D) die.add(t);
            }
            sum += die.size(); // 동시에 공격
            enemy.removeAll(die);
            for (Point p : enemy) p.y++;
            enemy.removeIf(p -> p.y >= N);
        }
        result = Math.max(result, sum);
    }
}
