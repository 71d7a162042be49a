import heapq
import sys


def main():
    N, M, D = map(int, sys.stdin.readline().split())
    spots = []
    for i in range(N):
        row = sys.stdin.readline().split()
        spots += [(i, j) for j in range(M) if row[j] == '1']

    queue = []
    for a in range(M):
        cand = [(N - i + abs(a - j), j, i) for i, j in spots]
        queue.append(heapq.nsmallest(100, cand))

    def play(*archers):
        gone = set()
        for t in range(N):
            now = []
            for a in archers:
                for dist, j, i in queue[a]:
                    if dist - t > D:
                        break
                    if i + t < N and (i, j) not in gone:
                        now.append((i, j))
                        break
            gone.update(now)
        return len(gone)

    print(max(play(a, b, c) for a in range(M) for b in range(a) for c in range(b)))


if __name__ == '__main__':
    main()
