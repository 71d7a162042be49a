count-boards = { $n ->
    [one] { $n } board
   *[other] { $n } boards
}
count-rows = { $n ->
    [one] { $n } row
   *[other] { $n } rows
}
count-columns = { $n ->
    [one] { $n } column
   *[other] { $n } columns
}
count-enemies = { $n ->
    [one] { $n } enemy
   *[other] { $n } enemies
}
count-kills = { $n ->
    [one] { $n } kill
   *[other] { $n } kills
}
count-placements = { $n ->
    [one] { $n } placement
   *[other] { $n } placements
}
error = error
note = note
interrupted = Interrupted.
standard-input = standard input
cannot-read = cannot read { $file }: { $why }
cannot-write = cannot write to { $file }: { $why }
file-exists = { $file } already exists; choose another name, or add --force to replace it
output-is-input = { $file } is one of the inputs, so it will not be replaced
same-output = two outputs both name { $file }
wrote = Wrote { $file }
wrote-suite = Wrote { $boards } with answers to { $folder }
package-name = verifyproblem takes only a folder named in a-z and 0-9, such as castledefense
package-other-cases = { $folder } also holds other boards ({ $count }), which may repeat these; they were left alone
nothing-in-folder = found no file of the right kind in { $folder }
waiting-for-board = Type or paste a board: N M D, then N rows of M values, 0 or 1. (Ctrl-C quits; --help shows the rest.)
in-columns = archers in columns { $list }
recorded-differs = { $place }: the recorded answer is { $recorded }, but the answer is { $kills }
searching = searching: best so far { $kills }, at most { $bound } ({ $played } played)
settling-ties = { $kills } is proved best; looking for the first placement that reaches it ({ $played } played)
unproved = unproved: at least { $kills }, at most { $bound } ({ $archers })
stopped-early = stopped before the answer was proved best
ties-unsettled = the kills are proved best, but an earlier placement may reach them too
rest-unsolved = stopped; the remaining boards were not solved
outside-judge = these boards are outside the judge's limits (N and M from 3 to 15, D from 1 to 10)

seconds = { $seconds } s
io-not-found = no such file or folder
io-permission-denied = permission denied
io-is-a-folder = it is a folder; name a file in it
io-not-a-folder = part of the path is not a folder
io-already-exists = it already exists
io-disk-full = the disk is full
solver-zero-size = N, M and D must be at least 1
solver-board-too-large = a board of { $rows }×{ $columns } is too large: the limits are { $side } a side and { $cells } cells
solver-archer-count = there must be 1 to { $most } archers, not { $archers }
solver-wall-too-narrow = { $archers } archers need { $archers } columns, but the board has { $width } (--archers sets how many)
solver-column-off-board = there is no column { $column }: they run from 1 to { $columns }
solver-column-repeated = column { $column } is given twice: each archer needs its own
solver-too-large-for-strategy = --strategy { $name } takes at most { $cells } cells; the default takes more
unread = stopped while waiting for more input
archers-and-kills = { $kills } ({ $archers })
