## These take the place of sentences that name a flag, a limit of the command, or something to install or run.
conditions = { $runtime }, with { $time } for each board
warning-try-pypy = PyPy cannot be tried in a browser. It is much faster, so the judge may accept this code as PyPy3.
warning-missing-package = It stops at an import, so its logic has not been judged. Write it without that package, which the judge lacks too.
next-held-back = Remove that code, which the judge has no use for either, and check again.
next-counterexample = Open the board in Play, and follow your code through its game, turn by turn.
next-failure = Follow your code on this board, and see where it stops or spends its time.
fix-out-of-time = In { $time }, none of { $tried } small edits made the program right. There may be several faults, or one that needs a larger change.
fault-bad-header = the header's N, M and range D must be whole numbers from 1 on, and N and M at most 64
fault-second-board = expected one board, but a second begins here
solver-wall-too-narrow = { $archers } archers need { $archers } columns, but the board has { $width }
solver-board-too-large = a { $rows }×{ $columns } board is too large to draw: the limit is 64 rows and 64 columns
too-large-to-draw = a { $rows }×{ $columns } board is too large to draw: the limit is { $most } rows and { $most } columns
