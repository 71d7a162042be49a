//! Why a board cannot be read, or is not what the judge would supply.

use castle_defense::read::Fault;

use super::{boards, io_error, rows, solver_error};
use crate::validation::Flaw;

messages! {
    end_typing => "End it with Ctrl-D (on Windows, Ctrl-Z and Enter).", "다 입력했으면 Ctrl-D(Windows에서는 Ctrl-Z 다음 Enter)를 누르세요.";
    valid(file) => "{file}: valid", "{file}: 올바른 입력입니다";
    invalid(file, why) => "{file}: not valid: {why}", "{file}: 올바른 입력이 아닙니다: {why}";
    at_line(line, what) => "line {line}: {what}", "{line}번째 줄: {what}";
}

pub fn fault(fault: &Fault) -> String {
    match *fault {
        Fault::Io(ref error) => io_error(error),
        Fault::BadSize(ref error) => solver_error(error),
        Fault::NotText => say!(
            "this is not a text file in UTF-8, UTF-16 or CP949",
            "UTF-8, UTF-16, CP949로 된 텍스트 파일이 아닙니다"
        ),
        Fault::LineTooLong { limit } => {
            say!("the line is longer than {limit} bytes", "한 줄이 {limit}바이트를 넘습니다", limit)
        }
        Fault::NoBoard => say!(
            "the input is empty or holds no board: expected N M D, then N rows of M values, 0 or 1",
            "입력이 비어 있거나 격자판이 없습니다. N M D 다음에 0 또는 1을 M개씩 N줄 써야 합니다"
        ),
        Fault::NoHeader => say!(
            "expected a header, N M D, before the first row",
            "격자판 앞에 N M D 줄이 있어야 합니다"
        ),
        Fault::ShortHeader => say!(
            "the header has two numbers, but needs three, N M D: is the range D missing?",
            "첫째 줄에는 N M D 세 수가 있어야 하는데 두 개뿐입니다. 공격 거리 D가 빠졌나요?"
        ),
        Fault::BadHeader => {
            let most = usize::MAX;
            say!(
                "the header's N, M and range D must be whole numbers, at least 1 (and D at most {most})",
                "N, M과 공격 거리 D는 1 이상의 정수여야 합니다 (D는 {most} 이하)",
                most
            )
        }
        Fault::BadCell => say!("expected a cell, 0 or 1", "칸의 값은 0 또는 1이어야 합니다"),
        Fault::RowLength { row, found, columns } => say!(
            "the header says rows of {columns}, but row {row} has {found}",
            "M은 {columns}인데, {row}행은 {found}칸입니다",
            columns,
            row,
            found
        ),
        Fault::WrongShape { rows: height, columns, found_rows, found_columns } => {
            let is_swapped = (height, columns) == (found_columns, found_rows);
            let hint = if is_swapped {
                say!("; are N and M swapped?", ". N과 M이 바뀌었나요?")
            } else {
                String::new()
            };
            let (height, found_rows) = (rows(height), rows(found_rows));
            say!(
                "the header says {height} of {columns}, but there are {found_rows} of {found_columns}{hint}",
                "첫째 줄에 따르면 {height} {columns}열인데, 실제로는 {found_rows} {found_columns}열입니다{hint}",
                height,
                columns,
                found_rows,
                found_columns,
                hint
            )
        }
        Fault::MissingRows { rows: height, found } => {
            let (height, found) = (rows(height), rows(found));
            say!(
                "the header says {height}, but the board ends after {found}",
                "첫째 줄에 따르면 {height}인데, 실제로는 {found}뿐입니다",
                height,
                found
            )
        }
        Fault::ExtraCells { rows: height, columns } => {
            let height = rows(height);
            say!(
                "the header says {height} of {columns}, but an extra row or cell follows",
                "첫째 줄에 따르면 {height} {columns}열인데, 그 뒤에 행이나 칸이 더 있습니다",
                height,
                columns
            )
        }
        Fault::RowOrAnswer => say!(
            "this could be an extra row or the answer; if it is the answer, write \"answer:\" before it",
            "남는 행인지 정답인지 알 수 없습니다. 정답이라면 앞에 \"정답:\"을 붙이세요"
        ),
        Fault::StrayNumber => say!(
            "this number belongs to no board; expected a header, N M D, on one line",
            "어느 격자판에도 속하지 않는 수입니다. N M D는 한 줄에 써야 합니다"
        ),
        Fault::TooFewBoards { declared, found } => {
            let (declared, found) = (boards(declared), boards(found));
            say!(
                "the count at the top says {declared}, but the input ends after {found}",
                "맨 위에 적힌 테스트 케이스 수는 {declared}인데, 입력에는 {found}뿐입니다",
                declared,
                found
            )
        }
        Fault::TooManyBoards { declared } => {
            let declared = boards(declared);
            say!(
                "the count at the top says {declared}, but another begins here",
                "맨 위에 적힌 테스트 케이스 수는 {declared}인데, 여기서 하나가 더 시작됩니다",
                declared
            )
        }
        Fault::SecondBoard => say!(
            "expected one board, but a second begins here (`solve` takes any number)",
            "격자판은 하나여야 하는데 여기서 두 번째가 시작됩니다 (여러 개는 `solve`로 풉니다)"
        ),
        _ => fault.to_string(),
    }
}

pub fn flaw(flaw: &Flaw) -> String {
    match flaw {
        Flaw::Unreadable(error) => fault(&error.fault),
        Flaw::OutOfLimits { name, value, limits } => {
            let (least, most) = (limits.start(), limits.end());
            say!(
                "{name} is {value}, but the judge's is from {least} to {most}, so this input can never occur",
                "{name} = {value}인데 문제의 제한은 {least} 이상 {most} 이하이므로, 채점에 나올 수 없는 입력입니다",
                name,
                value,
                least,
                most
            )
        }
        Flaw::Encoding => say!(
            "the judge's input is plain ASCII, with no byte-order mark",
            "채점 입력은 BOM이 없는 ASCII 텍스트입니다"
        ),
        Flaw::CarriageReturn => say!(
            "the judge's lines end in LF, not CR or CRLF",
            "채점 입력의 줄 끝은 CR이나 CRLF가 아니라 LF입니다"
        ),
        Flaw::TrailingSpace => say!("the line ends in a space", "줄 끝에 공백이 있습니다"),
        Flaw::NoFinalNewline => {
            say!("the last line does not end in a line break", "마지막 줄 끝에 줄바꿈이 없습니다")
        }
        Flaw::Surplus => {
            say!("nothing may follow the last row", "마지막 행 뒤에는 아무것도 없어야 합니다")
        }
        Flaw::Layout { expected } => say!(
            "expected exactly \"{expected}\"",
            "정확히 \"{expected}\" 형태여야 합니다",
            expected
        ),
    }
}
