import java.io.*;
import java.util.*;

public class Main {
    static int N, M, D, answer;
    static List<int[]> enemies = new ArrayList<>();
    static int[] archer = new int[3];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        D = Integer.parseInt(st.nextToken());
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < M; j++)
                if (st.nextToken().equals("1")) enemies.add(new int[] {i, j});
        }
        comb(0, 0);
        System.out.println(answer);
    }

    static void comb(int cnt, int start) {
        if (cnt == 3) {
            answer = Math.max(answer, game());
            return;
        }
        for (int i = start; i < M; i++) {
            archer[cnt] = i;
            comb(cnt + 1, i + 1);
        }
    }

    static int game() {
        BitSet dead = new BitSet();
        for (int row = N; row > 0; row--) {
            BitSet hit = new BitSet();
            for (int a : archer) {
                // 거리가 가까운 순, 같으면 왼쪽
                PriorityQueue<int[]> pq = new PriorityQueue<>((p, q) -> p[0] != q[0] ? p[0] - q[0] : p[1] - q[1]);
                for (int i = 0; i < enemies.size(); i++) {
                    int[] e = enemies.get(i);
                    int d = row - e[0] + Math.abs(a - e[1]);
                    if (!dead.get(i) && e[0] < row && d <= D) pq.add(new int[] {d, e[1], i});
                }
                if (!pq.isEmpty()) hit.set(pq.peek()[2]);
            }
            dead.or(hit);
        }
        return dead.cardinality();
    }
}
