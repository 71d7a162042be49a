### For each mistake: a sentence for each form, in the catalogue's order; the usual cause; the fix.

## tie-lowest-row

mistake-tie-lowest-row-form-1 = 거리가 같으면 성에 가까운 행의 적을 공격합니다
mistake-tie-lowest-row-cause = 성에 가까운 행부터 훑으며 처음 찾은 적을 그대로 쓰거나, BFS 방향 순서가 왼쪽, 오른쪽, 위입니다.
mistake-tie-lowest-row-fix = 거리가 같으면 행과 상관없이 열 번호가 가장 작은 적을 고르세요. BFS라면 왼쪽, 위, 오른쪽 순서로 탐색하세요.

## tie-highest-row

mistake-tie-highest-row-form-1 = 거리가 같으면 성에서 먼 행의 적을 공격합니다
mistake-tie-highest-row-cause = 후보를 (거리, 행, 열) 순으로 정렬하거나, 열을 비교하지 않고 맨 윗줄부터 훑습니다.
mistake-tie-highest-row-fix = 가장 가까운 적이 여럿이면 행과 상관없이 가장 왼쪽을 골라야 합니다.

## tie-rightmost

mistake-tie-rightmost-form-1 = 거리가 같으면 가장 오른쪽 적을 공격합니다
mistake-tie-rightmost-cause = `<=`로 비교해서 거리가 같은 오른쪽 적이 표적을 덮어쓰거나, 열을 비교하는 부등호가 반대입니다.
mistake-tie-rightmost-fix = 거리가 같을 때는 열 번호가 더 작은 경우에만 표적을 바꾸세요.

## tie-right-side-reversed

mistake-tie-right-side-reversed-form-1 = 거리가 같은 적이 궁수의 오른쪽에만 여럿 있으면 가장 오른쪽 적을 공격합니다
mistake-tie-right-side-reversed-cause = 거리가 같은 칸을 왼쪽과 오른쪽 반복문으로 나누어 도는데, 둘 다 성 쪽에서 시작합니다.
mistake-tie-right-side-reversed-fix = 반복문 하나로 왼쪽에서 오른쪽으로 도세요. 왼쪽은 올라가고 오른쪽은 내려오는 순서입니다.

## row-before-distance

mistake-row-before-distance-form-1 = 공격 범위 안에서 가장 아래 행을 먼저 고른 뒤, 그 행에서 가장 가까운 적을 공격합니다
mistake-row-before-distance-form-2 = 공격 범위 안에서 가장 아래 행의 가장 왼쪽 적을 공격합니다
mistake-row-before-distance-cause = 아래 행부터 훑다가 범위 안의 적이 있는 첫 행에서 멈춥니다.
mistake-row-before-distance-fix = 범위 안의 모든 행을 보세요. 바로 위의 적이 아래 행의 먼 적보다 가까울 수 있습니다.

## leftmost-before-distance

mistake-leftmost-before-distance-form-1 = 더 가까운 적이 있어도 공격 범위 안에서 가장 왼쪽 적을 공격합니다
mistake-leftmost-before-distance-form-2 = 공격 범위 안에서 가장 왼쪽 열을 고른 뒤, 그 열에서 가장 먼 적을 공격합니다
mistake-leftmost-before-distance-cause = 후보를 열 번호부터 정렬하거나, 열 순서로 훑다가 범위 안의 첫 적에서 멈춥니다.
mistake-leftmost-before-distance-fix = 가장 가까운 적을 골라야 합니다. 열은 거리가 같을 때만 따집니다.

## range-short

mistake-range-short-form-1 = 공격 거리가 D보다 1 짧습니다
mistake-range-short-cause = `거리 < D`로 비교하거나, 궁수가 한 행 더 뒤에 서 있습니다.
mistake-range-short-fix = 거리 <= D이면 공격할 수 있습니다. 궁수 바로 앞 칸의 거리는 1입니다.

## range-long

mistake-range-long-form-1 = 공격 거리가 D보다 1 깁니다
mistake-range-long-cause = 성이 아니라 마지막 행에서 거리를 재거나, 탐색을 거리 0에서 시작합니다.
mistake-range-long-fix = 궁수는 N + 1행에 있으므로 바로 앞 칸의 거리는 1입니다.

## range-one

mistake-range-one-form-1 = D와 상관없이 바로 앞 칸만 공격합니다
mistake-range-one-cause = 바로 앞 칸만 보거나, 탐색에서 이웃 칸을 큐에 넣지 않습니다.
mistake-range-one-fix = 거리가 D 이하인 모든 칸을 살펴보세요.

## range-unlimited

mistake-range-unlimited-form-1 = D보다 멀리 있는 적도 공격합니다
mistake-range-unlimited-cause = D를 읽기만 하고 비교하지 않거나, 이름이 같은 다른 변수를 D로 잘못 쓰고 있습니다.
mistake-range-unlimited-fix = 거리가 D보다 먼 적은 건너뛰세요.

## range-box

mistake-range-box-form-1 = 공격 범위가 위로 D행, 양옆으로 D − 1열인 직사각형입니다
mistake-range-box-form-2 = 공격 범위가 위로 D행, 양옆으로 D열인 직사각형입니다
mistake-range-box-cause = 반복문의 범위만 제한하고 거리 자체는 검사하지 않습니다.
mistake-range-box-fix = 행 차이 + 열 차이 <= D인지도 검사하세요.

## instant-kill

mistake-instant-kill-form-1 = 화살에 맞은 적을 바로 지워서, 다음 궁수가 다른 적을 노립니다
mistake-instant-kill-form-2 = 오른쪽 궁수부터 차례로 쏘면서 맞은 적을 바로 지웁니다
mistake-instant-kill-cause = 궁수별 반복문 안에서 표적을 찾자마자 그 칸을 0으로 만듭니다.
mistake-instant-kill-fix = 모든 궁수의 표적을 먼저 정한 다음에 한꺼번에 제거하세요.

## double-count

mistake-double-count-form-1 = 여러 궁수가 같은 적을 맞히면 중복해서 셉니다
mistake-double-count-cause = 표적 목록의 길이를 그대로 점수에 더합니다.
mistake-double-count-fix = 표적을 set에 담거나, 그 칸에 아직 적이 있을 때만 점수를 올리세요.

## kill-per-distance

mistake-kill-per-distance-form-1 = 궁수 한 명이 한 턴에 거리 1부터 D까지 거리마다 한 명씩 공격합니다
mistake-kill-per-distance-cause = `break`가 안쪽 반복문만 빠져나가서 거리 반복문이 계속 돕니다.
mistake-kill-per-distance-fix = 표적을 하나 찾으면 바로 끝내세요. 탐색을 함수로 빼고 return하면 됩니다.

## dead-stay-targets

mistake-dead-stay-targets-form-1 = 이미 죽은 적을 또 공격합니다
mistake-dead-stay-targets-form-2 = 죽은 적을 그 적을 맞힌 궁수의 목록에서만 지워서, 다른 궁수가 또 공격합니다
mistake-dead-stay-targets-form-3 = 죽은 적을 처음 맞힌 궁수의 목록에서만 지워서, 다른 궁수가 또 공격합니다
mistake-dead-stay-targets-cause = 죽었다고 표시는 하지만, 표적을 고를 때 그 표시를 보지 않습니다.
mistake-dead-stay-targets-fix = 죽은 적을 모든 궁수의 목록에서 빼거나, 표적을 고를 때 건너뛰세요.

## independent-archers

mistake-independent-archers-form-1 = 궁수마다 따로 게임을 진행한 뒤 제거한 적을 합칩니다
mistake-independent-archers-cause = 궁수마다 격자판이나 큐를 따로 가지고 있어서 다른 궁수가 제거한 적을 모릅니다.
mistake-independent-archers-fix = 세 궁수가 같은 격자판에서 턴마다 함께 공격하게 하세요.

## escaped-stay-targets

mistake-escaped-stay-targets-form-1 = 이미 성에 도달한 적도 공격합니다
mistake-escaped-stay-targets-form-2 = 이미 성에 도달한 적도 공격하고, 열과 거리가 같으면 그 적을 먼저 고릅니다
mistake-escaped-stay-targets-form-3 = 이미 성에 도달한 적도 공격하고, 멀리 지나간 적일수록 가깝다고 계산합니다
mistake-escaped-stay-targets-form-4 = 성에 도달한 적을 그다음 턴에도 공격합니다
mistake-escaped-stay-targets-cause = 적 대신 궁수를 전진시키면서, 이미 지나온 행도 계속 탐색합니다.
mistake-escaped-stay-targets-fix = 궁수보다 위에 있는 행만 살펴보세요.

## move-before-shot

mistake-move-before-shot-form-1 = 첫 공격 전에 적이 먼저 한 칸 내려옵니다
mistake-move-before-shot-cause = 반복문에서 이동을 공격보다 먼저 하거나, 궁수가 마지막 행에서 시작합니다.
mistake-move-before-shot-fix = 매 턴 공격을 먼저 하고 그다음에 이동하세요.

## double-move

mistake-double-move-form-1 = 적이 한 턴에 두 칸씩 가까워집니다
mistake-double-move-cause = 궁수를 올리는 코드와 적을 내리는 코드가 둘 다 있습니다.
mistake-double-move-fix = 둘 중 한쪽만 움직이세요.

## turns-from-columns

mistake-turns-from-columns-form-1 = 게임을 N턴이 아니라 M턴 진행합니다
mistake-turns-from-columns-form-2 = 게임을 항상 5턴만 진행합니다
mistake-turns-from-columns-cause = 턴 반복문이 M번, 또는 예제에 맞춘 횟수만큼 돕니다.
mistake-turns-from-columns-fix = N턴 동안 진행하세요. 맨 윗줄의 적이 성에 닿는 데 N턴이 걸립니다.

## columns-from-rows

mistake-columns-from-rows-form-1 = 궁수를 놓을 열을 M개가 아니라 N개 중에서 고릅니다
mistake-columns-from-rows-cause = 배치를 range(N)에서 뽑습니다. 정사각형에서는 드러나지 않고, N > M이면 런타임 에러가 날 수도 있습니다.
mistake-columns-from-rows-fix = M개의 열 중에서 세 개를 고르세요.

## placement-skipped

mistake-placement-skipped-form-1 = 마지막 배치를 시도하지 않습니다
mistake-placement-skipped-form-2 = 첫 배치를 시도하지 않습니다
mistake-placement-skipped-form-3 = 마지막 열에는 궁수를 놓지 않습니다
mistake-placement-skipped-form-4 = 첫 열에는 궁수를 놓지 않습니다
mistake-placement-skipped-form-5 = 배치가 둘 이상이면 마지막 배치를 시도하지 않습니다
mistake-placement-skipped-cause = 반복 범위가 하나 어긋났거나, `next_permutation`을 `do … while`이 아닌 `while`로 돌립니다.
mistake-placement-skipped-fix = 시도한 배치의 수를 세어 보세요. M(M − 1)(M − 2)/6가지여야 합니다.

## board-not-restored

mistake-board-not-restored-form-1 = 앞선 배치에서 죽은 적이 다음 배치에서도 죽은 채로 남습니다
mistake-board-not-restored-form-2 = 첫 배치에서 격자판을 다 비워 버려서 다음 배치부터는 적이 없습니다
mistake-board-not-restored-cause = 원본 격자판을 복사하지 않고 그대로 쓰거나, 행을 공유하는 얕은 복사본을 씁니다.
mistake-board-not-restored-fix = 배치마다 새 격자판을 만들고, 모든 행을 하나씩 복사해서 시작하세요.

## counter-not-reset

mistake-counter-not-reset-form-1 = 적이 성에 닿을 때마다 줄이는 남은 적의 수를 배치마다 초기화하지 않아, 게임이 일찍 끝납니다
mistake-counter-not-reset-form-2 = 적이 죽거나 성에 닿을 때마다 줄이는 남은 적의 수를 배치마다 초기화하지 않아, 게임이 일찍 끝납니다
mistake-counter-not-reset-form-3 = 첫 배치에서 0이 된 남은 적의 수를 초기화하지 않아, 다음 배치부터는 게임을 시작하지도 않습니다
mistake-counter-not-reset-cause = 격자판은 배치마다 복사하지만 적의 수는 전역 변수 하나를 그대로 씁니다.
mistake-counter-not-reset-fix = 격자판을 복사할 때 적의 수도 초기화하거나, 적의 수를 세지 말고 N턴을 진행하세요.

## search-revisits

mistake-search-revisits-form-1 = 표적을 찾을 때 같은 칸을 몇 번이고 다시 방문합니다
mistake-search-revisits-cause = BFS에서 방문 체크를 빠뜨렸거나 표시만 하고 검사하지 않아서, 거리가 1 늘 때마다 큐가 세 배로 커집니다.
mistake-search-revisits-fix = 칸을 큐에 넣을 때 방문 표시를 하고, 표시된 칸은 다시 넣지 마세요.
