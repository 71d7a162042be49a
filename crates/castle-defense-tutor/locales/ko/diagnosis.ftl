mistake = 실수: { $names }
possible-mistakes = 의심되는 실수
indistinguishable = { $boards }로 확인했지만 다음 중 어느 쪽인지는 가려내지 못했습니다.
agrees = { $behaviour }. 일부러 이렇게 틀리게 만든 풀이와 비교해 보니 { $boards }에서 출력이 모두 같았습니다.
behaves = 내 코드는 이렇게 동작하는 것으로 보입니다: { $behaviour }.
usual-cause = 흔한 원인
fix = 고치는 법
clues = 단서
other-forms = 비슷한 경우
smallest-board = 가장 작은 반례
mistaken-answer = 틀린 출력
slow-not-wrong = 답은 같지만 몇 초에서 몇 분이 걸림
visits-title = 탐색이 각 칸을 방문하는 횟수
visits-lead = 가운데 열 아래에 궁수가 있고 D = { $range }이며, 공격 거리 안에 적은 없습니다. 탐색은 왼쪽, 위, 오른쪽으로 나아갑니다.
visits-marked = 방문 체크를 하면 { $visits }번
visits-unmarked = 하지 않으면 { $visits }번
visits-at-most = D = { $range }이면 탐색 한 번에 방문 체크를 할 때는 { $marked }번, 하지 않을 때는 { $unmarked }번 방문합니다.
catalogue-hint = `castle-defense mistakes ID`로 각 실수의 설명과 반례, 진행 과정을 볼 수 있습니다.
unknown-mistake = 목록에 없는 실수입니다: { $id }. 목록은 `castle-defense mistakes`로 볼 수 있습니다

and-also = {". 또 "}
when-empty = 적이 없을 때
when-tall = N > M일 때
when-wide = N < M일 때
when-not-square = N과 M이 다를 때
when-range-from = D가 { $least } 이상일 때
when-rows-from = N이 { $least } 이상일 때
when-columns-from = M이 { $least } 이상일 때
when-enemies-from = 적이 { $least }명 이상일 때
clue-always-high = 틀린 { $wrong }번 모두 정답보다 큰 값을 출력했습니다.
clue-always-low = 틀린 { $wrong }번 모두 정답보다 작은 값을 출력했습니다.
clue-always-prints = 격자판 { $boards }개를 넣어 봤는데 출력이 항상 { $number }입니다. 입력을 제대로 읽는지 확인하세요.
clue-no-number = 격자판 { $boards }개 중 { $failed }개에서 출력의 마지막 줄이 정수 하나가 아닙니다.
clue-crashes = 런타임 에러가 납니다
clue-is-wrong = 틀립니다
clue-only-when = { $when }만 { $what }(이 조건에서는 { $with }번 중 { $failed }번, 그 밖에는 { $without }번 중 0번).
clue-crashes-when-empty = 적이 하나도 없으면 런타임 에러가 납니다({ $count }번 중 { $count }번).
clue-always-crashes = 격자판 { $boards }개를 넣어 봤는데 매번 런타임 에러가 납니다.
clue-explodes = 가득 찬 15×15 격자판은 { $full } 만에 끝나지만, 15×{ $columns } 격자판에 적이 멀리 하나만 있으면 D에 따라 몇 배씩 느려집니다: { $steps } 이상.
clue-waits = { $time } 동안 CPU를 { $cpu_time }밖에 쓰지 않고 멈춰 있습니다. sleep을 호출하거나 입력을 더 기다리는 곳이 없는지 확인하세요.
clue-hangs = { $rows }×{ $columns } 격자판에서도 끝나지 않습니다(15×15 격자판은 { $tried }개 중 { $finished }개 종료). 무한 루프가 없는지 확인하세요.
clue-slow-everywhere = 적이 많든 적든 격자판이 크면 느립니다. { $finished ->
    [0] 15×15 격자판 { $tried }개가 모두 오래 걸렸습니다.
   *[other] 15×15 격자판 { $tried }개 중 { $finished }개만 금방 끝났습니다.
} 턴마다 반복하는 일을 줄여 보세요.
clue-slow-somewhere = 일부 격자판에서만 느리거나 멈춥니다. 15×15 격자판 { $tried }개 중 { $finished }개는 금방 끝났습니다.
cut-short = 분석할 시간이 모자라 어떤 실수인지는 알아내지 못했습니다.
clue-passes-without = 반례에서 { $cell }의 적만 빼면 정답이 나옵니다.
clue-passes-with = 반례의 { $cell }에 적을 하나 더 놓으면 정답이 나옵니다.
clue-passes-at-range = 같은 격자판도 D = { $range }일 때는 정답이 나옵니다.
grid-fails = 틀림 (D = { $range })
grid-passes = 맞음 (D = { $range })
advice = 조언
behaves-in-several = 내 코드에는 실수가 { $count }가지 있는 것으로 보입니다.
one-of-several = 실수 { $number }: { $behaviour }.
