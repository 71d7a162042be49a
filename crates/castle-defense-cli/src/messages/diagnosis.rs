//! Named mistakes and clues.

use super::duration;
use crate::mistake::{Clue, Theory, Trait};

messages! {
    mistake(ids) => "Mistake: {ids}", "실수: {ids}";
    possible_mistakes => "Possible mistakes", "가능한 원인";
    indistinguishable(boards) => "Each of these fits all {boards} tried, and no board was found that tells them apart.",
        "아래 설명은 어느 것이든 확인한 {boards}의 결과와 일치하며, 이들을 구별할 격자판은 찾지 못했습니다.";
    agrees(boards, behaviour) => "Your program agrees on all {boards} tried with a game in which {behaviour}.",
        "확인한 {boards} 모두에서, 게임이 이렇게 진행될 때와 같은 답을 냅니다: {behaviour}.";
    behaves(behaviour) => "It behaves as if {behaviour}.", "이렇게 동작합니다: {behaviour}.";
    usual_cause => "Usual cause", "흔한 원인";
    fix => "Fix", "고치는 법";
    clues => "Clues", "단서";
    no_name => "No known mistake fits all of its behaviour.", "알려진 실수 중에는 모든 동작을 설명하는 것이 없습니다.";
    other_forms => "Other forms", "다른 형태";
    smallest_board => "A smallest board", "가장 작은 반례";
    mistaken_answer => "With the mistake", "실수했을 때";
    slow_not_wrong => "the same, but seconds or minutes later", "답은 같지만 몇 초에서 몇 분이 걸림";
    catalogue_hint => "`castle-defense mistakes ID` explains one, with its board and replay.",
        "`castle-defense mistakes ID`로 각 실수의 설명과 반례, 진행 과정을 볼 수 있습니다.";
    unknown_mistake(id) => "there is no mistake named {id}; `castle-defense mistakes` lists them",
        "그런 실수는 없습니다: {id}. 목록은 `castle-defense mistakes`로 볼 수 있습니다";
}

/// All that a theory says, to complete "a game in which …".
pub fn behaviour(theory: &Theory) -> String {
    let parts: Vec<&str> = theory.0.iter().map(|entry| entry.1.behaviour.get()).collect();
    parts.join(&say!("; and ", ". 그리고 "))
}

fn condition(when: Trait) -> String {
    match when {
        Trait::Empty => say!("when there is no enemy", "적이 없을 때"),
        Trait::Tall => say!("when N > M", "N > M일 때"),
        Trait::Wide => say!("when N < M", "N < M일 때"),
        Trait::NotSquare => say!("when N and M differ", "N과 M이 다를 때"),
        Trait::RangeFrom(least) => say!("from D = {least}", "D가 {least} 이상일 때", least),
        Trait::RowsFrom(least) => say!("from N = {least}", "N이 {least} 이상일 때", least),
        Trait::ColumnsFrom(least) => say!("from M = {least}", "M이 {least} 이상일 때", least),
        Trait::EnemiesFrom(least) => {
            say!("from {least} enemies", "적이 {least}명 이상일 때", least)
        }
        Trait::SharedTarget => {
            say!("where archers can share a target", "궁수들이 같은 적을 노릴 수 있을 때")
        }
        Trait::Tie => say!("where a tie in distance can occur", "거리가 같은 적이 생길 수 있을 때"),
    }
}

pub fn clue(clue: &Clue) -> String {
    match *clue {
        Clue::AlwaysHigh { wrong } => say!(
            "All {wrong} wrong answers are too high.",
            "오답 {wrong}개가 모두 정답보다 큽니다.",
            wrong
        ),
        Clue::AlwaysLow { wrong } => say!(
            "All {wrong} wrong answers are too low.",
            "오답 {wrong}개가 모두 정답보다 작습니다.",
            wrong
        ),
        Clue::AlwaysPrints { number, boards } => say!(
            "It prints {number} on all {boards} boards. Does it read its input?",
            "격자판 {boards}개 모두에서 출력이 {number}입니다. 입력을 제대로 읽고 있나요?",
            number,
            boards
        ),
        Clue::NoNumber { failed, boards } => say!(
            "On {failed} of {boards} boards its last line is not one whole number.",
            "격자판 {boards}개 중 {failed}개에서 출력의 마지막 줄이 정수 하나가 아닙니다.",
            failed,
            boards
        ),
        Clue::OnlyWhen { crashes, when, failed, with, without } => {
            let what = if crashes {
                say!("crashes", "런타임 에러가 납니다")
            } else {
                say!("is wrong", "틀립니다")
            };
            let when = condition(when);
            say!(
                "It {what} only {when}: on {failed} of {with} such boards, and on none of the other {without}.",
                "{when}만 {what}. 그런 격자판 {with}개 중 {failed}개에서 그랬고, 나머지 {without}개에서는 그런 일이 없었습니다.",
                what,
                when,
                failed,
                with,
                without
            )
        }
        Clue::CrashesWhenEmpty { boards: count } => say!(
            "It crashes on an empty board: {count} of {count} tried.",
            "적이 없는 격자판에서 런타임 에러가 납니다. {count}개를 확인했고 모두 그랬습니다.",
            count
        ),
        Clue::AlwaysCrashes { boards } => say!(
            "It crashes on all {boards} boards tried.",
            "확인한 격자판 {boards}개 모두에서 런타임 에러가 납니다.",
            boards
        ),
        Clue::CloseTo { id, agreed, boards } => say!(
            "It is close to `{id}`, agreeing on {agreed} of {boards} small boards, but something else is wrong too or instead.",
            "`{id}` 실수와 비슷합니다(작은 격자판 {boards}개 중 {agreed}개 일치). 다만 그것만으로는 설명되지 않습니다.",
            id,
            agreed,
            boards
        ),
        Clue::ExplodesWithRange { full, columns, ref sparse } => {
            let steps = sparse
                .iter()
                .map(|&(range, time)| format!("D={range} {}", duration(time)))
                .collect::<Vec<_>>()
                .join(", ");
            let full = duration(full);
            say!(
                "A full 15×15 board takes {full}, but on 15×{columns} with one far enemy the time multiplies with D: {steps} or more.",
                "가득 찬 15×15 격자판은 {full} 만에 끝나지만, 15×{columns} 격자판에 적이 멀리 하나만 있으면 D에 따라 몇 배씩 느려집니다: {steps} 이상.",
                full,
                columns,
                steps
            )
        }
        Clue::Waits { time, cpu_time } => {
            let (time, cpu_time) = (duration(time), duration(cpu_time));
            say!(
                "It hangs without working: {cpu_time} of processor time in {time}. Is it sleeping, or waiting for something?",
                "계산하지 않고 멈춰 있습니다. {time} 동안 CPU 사용 시간은 {cpu_time}입니다. sleep 중이거나 무언가를 기다리고 있나요?",
                time,
                cpu_time
            )
        }
        Clue::Hangs { rows, columns, tried, finished } => say!(
            "It hangs even on a {rows}×{columns} board, and finished {finished} of {tried} boards of 15×15. Look for a loop that never ends.",
            "{rows}×{columns} 격자판에서도 끝나지 않으며, 15×15 격자판은 {tried}개 중 {finished}개가 끝났습니다. 무한 루프가 없는지 확인하세요.",
            rows,
            columns,
            tried,
            finished
        ),
        Clue::SlowEverywhere { tried, finished } => say!(
            "It is slow on large boards, full or sparse alike: {finished} of {tried} boards of 15×15 finished quickly. Look at the work that every turn does.",
            "적이 많든 적든 큰 격자판에서 느립니다. 15×15 격자판 {tried}개 중 금방 끝난 것은 {finished}개입니다. 매 턴 하는 일의 양을 살펴보세요.",
            tried,
            finished
        ),
        Clue::SlowSomewhere { tried, finished } => say!(
            "It is slow or hangs on some boards only: {finished} of {tried} boards of 15×15 finished quickly.",
            "일부 격자판에서만 느리거나 멈춥니다. 15×15 격자판 {tried}개 중 {finished}개는 금방 끝났습니다.",
            tried,
            finished
        ),
    }
}
