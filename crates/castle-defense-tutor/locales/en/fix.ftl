fix-found = A fix
fix-none = No fix found
fix-at-line = Line { $line }: { $why }
fix-proved = With this edit the program passed { $boards }, new random ones among them, within the limits. Your file has not been changed.
fix-exhausted = None of { $tried } small edits made the program right, alone or after another that helped. They changed a comparison, a number or a name; added, moved or removed a line; or added a tie-break, a visited set or a later removal of the dead. There may be several faults, or one that needs a larger change.
fix-out-of-time = In { $time }, none of { $tried } small edits made the program right. They changed a comparison, a number or a name; added, moved or removed a line; or added a tie-break, a visited set or a later removal of the dead. A longer search would try more.
fix-unsupported = Fixes are searched for in Python, Java, C, C++ and JavaScript source files only, and not in one that is too large to follow.
fix-unsearchable = No edit could be tried: the search builds the program in a special way, and that build failed or did not show the fault.
fix-next = { $n ->
    [one] The fix above changes line { $lines }.
   *[other] The fix above changes lines { $lines }.
} Work out why it helps before you make it.

## One for each operator.

edit-comparison = The comparison changes. Follow a case in which its two sides are equal, or nearly.
edit-operator = The operator changes, so the line computes or tests something else.
edit-keyword = A keyword changes, and with it what runs next.
edit-library-name = A similar name from the library does the job that is needed here.
edit-constant = The constant changes. Check what it stands for: a start, a bound, an index or a mark.
edit-off-by-one = The value moves by one. Check the first and the last case that it must cover.
edit-array-size = The array gets more room. A board has up to 15 rows and columns, 225 enemies and 455 placements.
edit-variable = Another variable belongs here. Rows and columns, or old and new values, are easy to mix up.
edit-member = Another field of the same value belongs here.
edit-absolute = A distance is rows apart plus columns apart, and neither may be negative.
edit-value = Another value belongs here.
edit-term = The expression gains or loses a term.
edit-keep-best = The answer is the best score of all placements, so a score replaces it only if it is higher.
edit-swap-values = Two values change places.
edit-swap-names = Two variables change places.
edit-directions = The directions come in another order. A search meets the leftmost of equally near enemies first if it goes left, up, right.
edit-copy = This changes what is copied and what is shared. A change to shared data shows everywhere that it is used.
edit-reset = A variable is set back here, so that nothing is left over from the last placement, turn or archer.
edit-remove = The program is right without this.
edit-move = A statement moves across the edge of a loop or a condition, which changes how often it runs.
edit-swap-lines = The statements run in another order.
edit-reverse-loop = The loop runs the other way, which changes what it meets, or overwrites, first.
edit-swap-loops = The two loops change places. With columns on the outside, the leftmost enemy is met first.
edit-add-jump = The code now stops here, where it used to go on.
edit-add-undo = The choice made before the call is taken back after it, so that the next choice starts clean.
edit-add-global = The function now changes the variable outside it. Without this line, Python makes a new one of the same name.
edit-add-mark = A mark is now set here, so that the test of it can tell what has been done already.
edit-clear-cell = What an enemy leaves behind, when it dies or moves down, is now emptied.
edit-add-count = A count is now kept up to date here.
edit-add-update = What has just been found is now recorded, for the steps after it to use.
edit-add-test = A test is added, so that this code skips the cases that it is not meant for.
edit-test-mark = A mark that the program sets is now tested here, so that nothing is handled twice.
edit-drop-test = A part of the condition goes.
edit-test-null = The test now asks whether there is a value at all. It took 0, the first index, for none.
edit-do-while = The loop now runs once before its test, which used to step past the first case.
edit-read-input = The program now reads standard input, and not the sample in its text.
edit-drop-prints = Only the answer may be printed, so the other prints go.
edit-print-answer = The answer is now printed.
edit-sort = The order changes. An archer picks the nearest enemy, and among those the leftmost.
edit-count-once = An enemy that several archers hit counts once.
edit-combinations = The order of the archers does not matter, so each set of three different columns is played once.
edit-visited = The search now queues each cell once. Without a visited set it queues a cell for every path to it, and those multiply with every step.
edit-tie-break = Among equally near enemies, the leftmost is now chosen.
edit-order-enemies = The enemies are now listed from the left, so among equally near ones the leftmost is found first.
edit-nearest-first = The search now tries distance 1, then 2, and so on, so it finds a nearest enemy first.
edit-end-scan = An archer shoots once a turn, so the whole search now ends at the first enemy that it finds.
edit-second-key = Enemies are now ordered by two keys: the distance first, and then the column.
edit-defer-kills = All archers shoot at once, so victims are removed only after everyone has aimed.
edit-restore-board = Each placement now starts from the board as it was read.
edit-trim-input = The input ends with a newline, which became an empty last row. It is now trimmed first.
