//! Units, files, and the solver.

use std::io;
use std::time::Duration;

use castle_defense::{Board, Error, Placement, Strategy};

use crate::render::text::harmless;

counted! {
    boards => "{n} board", "{n} boards", "격자판 {n}개";
    rows => "{n} row", "{n} rows", "{n}행";
    columns => "{n} column", "{n} columns", "{n}열";
    enemies => "{n} enemy", "{n} enemies", "적 {n}명";
    kills => "{n} kill", "{n} kills", "{n}명 제거";
    placements => "{n} placement", "{n} placements", "배치 {n}가지";
}

messages! {
    error => "error", "오류";
    note => "note", "참고";
    interrupted => "Interrupted.", "중단했습니다.";
    standard_input => "standard input", "표준 입력";
    cannot_read(file, why) => "cannot read {file}: {why}", "{file} 파일을 읽을 수 없습니다: {why}";
    cannot_write(file, why) => "cannot write to {file}: {why}", "{file}에 쓸 수 없습니다: {why}";
    file_exists(file) => "{file} already exists; choose another name, or add --force to replace it",
        "{file} 파일이 이미 있습니다. 다른 이름을 쓰거나, 덮어쓰려면 --force를 붙이세요";
    output_is_input(file) => "{file} is one of the inputs, so it will not be replaced",
        "{file} 파일은 입력으로 쓰이고 있어 덮어쓰지 않습니다";
    same_output(file) => "--save and --html both name {file}", "--save와 --html이 같은 파일을 가리킵니다: {file}";
    wrote(file) => "Wrote {file}", "저장했습니다: {file}";
    wrote_suite(boards, folder) => "Wrote {boards} with answers to {folder}", "{folder} 폴더에 {boards}와 정답을 저장했습니다";
    nothing_in_folder(folder) => "found no file of the right kind in {folder}", "{folder} 폴더에 해당하는 파일이 없습니다";
    waiting_for_board => "Type or paste a board: N M D, then N rows of M values, 0 or 1. (Ctrl-C quits; --help shows the rest.)",
        "격자판을 입력하거나 붙여 넣으세요. N M D 다음에 0 또는 1을 M개씩 N줄입니다. (종료: Ctrl-C, 사용법: --help)";
    in_columns(list) => "archers in columns {list}", "궁수 위치 {list}열";
    recorded_differs(place, recorded, kills) => "{place}: the recorded answer is {recorded}, but the answer is {kills}",
        "{place}: 적혀 있는 답은 {recorded}, 실제 정답은 {kills}입니다";
    searching(kills, bound, played) => "searching: best so far {kills}, at most {bound} ({played} played)",
        "탐색 중: 현재 최고 {kills}, 상한 {bound} ({played}개 확인)";
    settling_ties(kills, played) => "{kills} is proved best; looking for the first placement that reaches it ({played} played)",
        "정답 {kills} 증명 완료, 사전순으로 가장 앞선 배치를 찾는 중 ({played}개 확인)";
    unproved(kills, bound, archers) => "unproved: at least {kills}, at most {bound} ({archers})",
        "증명되지 않음: {kills} 이상 {bound} 이하 ({archers})";
    stopped_early => "stopped before the answer was proved best", "최적임을 증명하기 전에 멈췄습니다";
    ties_unsettled => "the kills are proved best, but an earlier placement may reach them too",
        "제거 수는 최적이지만, 사전순으로 더 앞선 배치가 있을 수 있습니다";
    rest_unsolved => "stopped; the remaining boards were not solved", "멈췄습니다. 남은 격자판은 풀지 않았습니다";
    outside_judge => "these boards are outside the judge's limits (N and M from 3 to 15, D from 1 to 10)",
        "이 격자판은 문제의 제한(3 ≤ N, M ≤ 15, 1 ≤ D ≤ 10)을 벗어납니다";
}

pub fn duration(time: Duration) -> String {
    let seconds = format!("{:.2}", time.as_secs_f64());
    let seconds = seconds.trim_end_matches('0').trim_end_matches('.');
    match time.as_millis() {
        0..1000 => format!("{} ms", time.as_millis().max(1)),
        _ => say!("{seconds} s", "{seconds}초", seconds),
    }
}

/// Columns as users count them.
pub fn column_list(columns: &[usize]) -> String {
    columns.iter().map(|column| (column + 1).to_string()).collect::<Vec<_>>().join(", ")
}

pub fn io_error(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => say!("no such file or folder", "그런 파일이나 폴더가 없습니다"),
        io::ErrorKind::PermissionDenied => say!("permission denied", "권한이 없습니다"),
        io::ErrorKind::IsADirectory => say!("it is a folder", "폴더입니다"),
        io::ErrorKind::NotADirectory => {
            say!("part of the path is not a folder", "경로의 일부가 폴더가 아닙니다")
        }
        io::ErrorKind::AlreadyExists => say!("it already exists", "이미 있습니다"),
        io::ErrorKind::StorageFull => say!("the disk is full", "디스크가 가득 찼습니다"),
        _ => harmless(&error.to_string()),
    }
}

pub fn solver_error(error: &Error) -> String {
    match *error {
        Error::ZeroSize => say!("N, M and D must be at least 1", "N, M, D는 1 이상이어야 합니다"),
        Error::BoardTooLarge { rows, columns } => {
            let (side, cells) = (Board::MAX_SIDE, Board::MAX_CELLS);
            say!(
                "a board of {rows}×{columns} is too large: the limits are {side} a side and {cells} cells",
                "{rows}×{columns} 격자판은 너무 큽니다. 한 변은 {side}칸, 전체는 {cells}칸까지입니다",
                rows,
                columns,
                side,
                cells
            )
        }
        Error::ArcherCount { archers } => {
            let most = Placement::MAX_ARCHERS;
            say!(
                "there must be 1 to {most} archers, not {archers}",
                "궁수는 1명에서 {most}명까지여야 하는데 {archers}명입니다",
                most,
                archers
            )
        }
        Error::WallTooNarrow { archers, columns: width } => {
            let width = columns(width);
            say!(
                "{archers} archers need {archers} columns, but the board has {width} (--archers sets how many)",
                "궁수 {archers}명을 놓으려면 열이 {archers}개 필요한데 격자판은 {width}입니다 (궁수의 수는 --archers로 정합니다)",
                archers,
                width
            )
        }
        Error::ColumnOffBoard { column, columns } => {
            let column = column + 1;
            say!(
                "there is no column {column}: they run from 1 to {columns}",
                "{column}열은 없습니다. 열은 1부터 {columns}까지입니다",
                column,
                columns
            )
        }
        Error::ColumnRepeated { column } => {
            let column = column + 1;
            say!(
                "column {column} is given twice: each archer needs its own",
                "{column}열이 두 번 나옵니다. 한 칸에는 궁수가 한 명만 설 수 있습니다",
                column
            )
        }
        Error::TooLargeForStrategy { strategy } => {
            let (name, cells) = (strategy.name(), Strategy::MAX_TEXTBOOK_CELLS);
            say!(
                "--strategy {name} takes at most {cells} cells; the default takes more",
                "--strategy {name} 방식은 {cells}칸까지만 다룹니다. 기본 방식을 쓰세요",
                name,
                cells
            )
        }
        _ => error.to_string(),
    }
}
