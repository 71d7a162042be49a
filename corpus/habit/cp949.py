# 백준 17135 캐슬 디펜스
from itertools import combinations

n, m, d = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]


def search(cur, pos):
    # 가까운 거리부터, 왼쪽부터 찾는다
    for far in range(1, d + 1):
        for col in range(m):
            up = far - abs(col - pos)
            if 0 < up <= len(cur) and cur[-up][col] == 1:
                return [(-up, col)]
    return []


ans = 0
for team in combinations(range(m), 3):
    cur = [list(row) for row in field]
    cnt = 0
    for turn in range(n):
        for row, col in set(sum((search(cur, p) for p in team), [])):
            cur[row][col] = 0  # 적 제거
            cnt += 1
        cur = cur[:-1]
    ans = max(ans, cnt)
print(ans)
