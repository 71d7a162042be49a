//! Replays, in the terminal and on the page.

messages! {
    replay_title => "Castle Defense: replay", "캐슬 디펜스 다시 보기";
    board_summary(rows, columns, range, archers, kills) => "{rows}×{columns}, range {range}, {archers}: {kills}",
        "{rows}×{columns}, 공격 거리 {range}, {archers}: {kills}";
    turn_title(turn, turns) => "Turn {turn} of {turns}", "{turn}번째 턴 (전체 {turns}턴)";
    score(gained, score) => "Score {score} (+{gained})", "누적 {score} (+{gained})";
    wall => "wall", "성";
    reach => "reach (columns)", "공격 범위(열)";
    legend => "[1] shot  {{1}} shared  (1) tied, passed over  1! escapes  (row,column)",
        "[1] 공격  {{1}} 동시 공격  (1) 거리가 같지만 오른쪽  1! 성에 도달  (행,열)";
    no_enemies => "There are no enemies, so there is no turn to show.", "적이 없어서 보여 줄 턴이 없습니다.";
    idle(archer, range) => "{archer} has no enemy within distance {range}", "궁수 {archer}: 거리 {range} 이내에 적이 없음";
    holds_fire(archer) => "{archer} does not shoot", "궁수 {archer}: 공격 안 함";
    shoots(archer, cell) => "{archer} shoots {cell}", "궁수 {archer}: {cell} 공격";
    because_nearest(shot, distance) => "{shot}: the nearest, at distance {distance}", "{shot}, 가장 가까움(거리 {distance})";
    because_leftmost(shot, count, distance) => "{shot}: {count} enemies at distance {distance}; the leftmost",
        "{shot}, 거리 {distance}인 적 {count}명 중 가장 왼쪽";
    already_dead(shot) => "{shot}, already dead", "{shot}(이미 죽은 적)";
    already_escaped(shot) => "{shot}, already escaped", "{shot}(이미 지나간 적)";
    shared_target(archers, cell) => "{archers} share the target {cell}; it counts once", "궁수 {archers}의 표적이 {cell} 하나로 겹침, 한 번만 셈";
    escapes(cells) => "Escaping: {cells}", "성에 도달: {cells}";
    game_over => "This game has already ended.", "이 게임은 이미 끝났습니다.";
    too_large_to_draw(rows, columns, most) => "a {rows}×{columns} board is too large to replay: the limit is {most} rows and {most} columns. `solve --placement` gives its best placement",
        "{rows}×{columns} 격자판은 너무 커서 그릴 수 없습니다. {most}행 {most}열까지 가능합니다. 최적 배치는 `solve --placement`로 볼 수 있습니다";
    archers_mismatch(given, archers) => "--at lists {given}, but the number of archers is {archers} (--archers sets how many)",
        "궁수는 {archers}명인데 --at에는 열을 {given}개 적었습니다 (궁수의 수는 --archers로 정합니다)";
    keys => "Left/Right step  Space play  Home/End  q quit", "왼쪽/오른쪽 턴 이동  Space 재생  Home/End  q 종료";
    keys_playing => "Playing. Space pauses, q quits", "재생 중. Space 일시 정지, q 종료";
    keys_scroll => "Up/Down , . scroll", "위/아래 , . 스크롤";

    right_game => "Right game", "올바른 게임";
    mistaken_game => "Mistaken game", "실수한 게임";
    right_game_in_full => "The right game, turn by turn", "올바른 게임의 진행";
    games_part(turn, archers) => "The games part in turn {turn}, with {archers}", "{turn}번째 턴에서 갈립니다 ({archers})";
    never_tried(archers) => "The mistaken game never tries the best placement: {archers}", "실수한 게임은 최적 배치를 시도하지 않습니다 ({archers})";
    off_board(archers) => "The mistaken game tries a placement off the board: {archers}", "실수한 게임은 격자판 밖의 배치를 시도합니다 ({archers})";
    not_played => "Never played.", "진행하지 않습니다.";

    first_turn => "First turn", "첫 턴";
    previous_turn => "Previous turn", "이전 턴";
    next_turn => "Next turn", "다음 턴";
    last_turn => "Last turn", "마지막 턴";
    play => "Play", "재생";
    pause => "Pause", "일시 정지";
    turn => "Turn", "턴";
    page_keys => "Keys: ← and → step, Space plays, Home and End jump. Cells are (row,column).",
        "키: ←, → 턴 이동, Space 재생, Home, End 처음과 끝. 칸은 (행,열)로 나타냅니다.";
    key_enemy => "enemy", "적";
    key_shot => "shot", "공격받음";
    key_tied => "tied, passed over", "거리가 같지만 오른쪽";
    key_escaping => "escapes", "성에 도달";
    key_reach => "reach", "공격 범위";
    enemies_in_row(row, columns) => "Row {row}: enemies in columns {columns}.", "{row}행: {columns}열에 적.";
    chart_title => "How all placements score", "모든 배치의 점수";
    chart_kills => "Kills", "제거 수";
    chart_count => "Placements", "배치 수";
    chart_first => "First of them", "그중 첫 배치";
    chart_best => "best", "최고";
    chart_shown => "replayed", "재생한 배치";
    chart_too_many(most) => "There are more than {most} placements, too many to chart.", "배치가 {most}가지를 넘어 그래프를 생략합니다.";
}
