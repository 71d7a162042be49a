import java.io.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new InputStreamReader(System.in));

    static int readInt() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    public static void main(String[] args) throws IOException {
        int N = readInt(), M = readInt(), D = readInt();
        int[] base = new int[N * M];
        for (int i = 0; i < base.length; i++) base[i] = readInt();
        int res = 0;
        for (int i = 0; i < M - 3; i++)
            for (int j = i + 1; j < M - 2; j++)
                for (int k = j + 1; k < M - 1; k++) {
                    int[] map = base.clone(), archer = {i, j, k};
                    int cnt = 0;
                    for (int end = N; end > 0; end--) {
                        int[] pick = {-1, -1, -1}, len = {D + 1, D + 1, D + 1};
                        // 성에서 가까운 줄부터 탐색
                        for (int r = end - 1; r >= 0; r--)
                            for (int c = 0; c < M; c++)
                                for (int a = 0; a < 3 && map[r * M + c] == 1; a++) {
                                    int dist = end - r + Math.abs(c - archer[a]);
                                    if (dist < len[a]) { len[a] = dist; pick[a] = r * M + c; }
                                }
                        for (int p : pick)
                            if (p != -1) { cnt += map[p]; map[p] = 0; }
                    }
                    res = Math.max(res, cnt);
                }
        System.out.println(res);
    }
}
