mistake = 실수: { $ids }
possible-mistakes = 가능한 원인
indistinguishable = 아래 설명은 어느 것이든 확인한 { $boards }의 결과와 일치하며, 이들을 구별할 격자판은 찾지 못했습니다.
agrees = 코드가 이렇게 동작하는 것으로 보입니다: { $behaviour }. 이렇게 가정하면 확인한 { $boards }의 출력이 모두 설명됩니다.
behaves = 이렇게 동작합니다: { $behaviour }.
usual-cause = 흔한 원인
fix = 고치는 법
clues = 단서
no-name = 자주 나오는 실수에는 해당하지 않습니다. 실행해 보고 알아낸 점은 다음과 같습니다.
other-forms = 다른 형태
smallest-board = 가장 작은 반례
mistaken-answer = 실수했을 때
slow-not-wrong = 답은 같지만 몇 초에서 몇 분이 걸림
catalogue-hint = `castle-defense mistakes ID`로 각 실수의 설명과 반례, 진행 과정을 볼 수 있습니다.
unknown-mistake = 그런 실수는 없습니다: { $id }. 목록은 `castle-defense mistakes`로 볼 수 있습니다

and-also = {". 그리고 "}
when-empty = 적이 없을 때
when-tall = N > M일 때
when-wide = N < M일 때
when-not-square = N과 M이 다를 때
when-range-from = D가 { $least } 이상일 때
when-rows-from = N이 { $least } 이상일 때
when-columns-from = M이 { $least } 이상일 때
when-enemies-from = 적이 { $least }명 이상일 때
clue-always-high = 오답 { $wrong }개가 모두 정답보다 큽니다.
clue-always-low = 오답 { $wrong }개가 모두 정답보다 작습니다.
clue-always-prints = 격자판 { $boards }개 모두에서 출력이 { $number }입니다. 입력을 제대로 읽고 있나요?
clue-no-number = 격자판 { $boards }개 중 { $failed }개에서 출력의 마지막 줄이 정수 하나가 아닙니다.
clue-crashes = 런타임 에러가 납니다
clue-is-wrong = 틀립니다
clue-only-when = { $when }만 { $what }. 그런 격자판 { $with }개 중 { $failed }개에서 그랬고, 나머지 { $without }개에서는 그런 일이 없었습니다.
clue-crashes-when-empty = 적이 없는 격자판에서 런타임 에러가 납니다. { $count }개를 확인했고 모두 그랬습니다.
clue-always-crashes = 확인한 격자판 { $boards }개 모두에서 런타임 에러가 납니다.
clue-explodes = 가득 찬 15×15 격자판은 { $full } 만에 끝나지만, 15×{ $columns } 격자판에 적이 멀리 하나만 있으면 D에 따라 몇 배씩 느려집니다: { $steps } 이상.
clue-waits = 계산하지 않고 멈춰 있습니다. { $time } 동안 CPU 사용 시간은 { $cpu_time }입니다. sleep 중이거나 무언가를 기다리고 있나요?
clue-hangs = { $rows }×{ $columns } 격자판에서도 끝나지 않으며, 15×15 격자판은 { $tried }개 중 { $finished }개가 끝났습니다. 무한 루프가 없는지 확인하세요.
clue-slow-everywhere = 적이 많든 적든 큰 격자판에서 느립니다(15×15 격자판 { $tried }개 중 빨리 끝난 것 { $finished }개). 턴마다 반복하는 일을 줄여 보세요.
clue-slow-somewhere = 일부 격자판에서만 느리거나 멈춥니다. 15×15 격자판 { $tried }개 중 { $finished }개는 금방 끝났습니다.
no-clue = 반례를 넣고 턴마다 격자판을 출력해서, 올바른 게임과 처음 달라지는 턴을 찾아보세요.
cut-short = 실수를 찾던 중에 시간이 다 되어, 어떤 실수인지는 알아내지 못했습니다.
clue-passes-without = 반례에서 { $cell }의 적만 빼면 맞는 답을 냅니다.
clue-passes-with = 반례의 { $cell }에 적을 하나 더 놓으면 맞는 답을 냅니다.
clue-passes-at-range = 반례에서 D = { $range }일 때는 맞는 답을 냅니다.
grid-fails = 틀림 (D = { $range })
grid-passes = 맞음 (D = { $range })
