found-step = Where your program leaves the rules
found-crash = Where it crashes
found-undefined = Undefined behaviour
found-slow = Where the time goes

on-another-board = It shows on this board:
confirms-name = Your program's own games bear out the mistake named above, turn by turn.
passes-by-luck = It passed here, but with another compiler it may crash or give another answer.
next-line = Start at line { $line }. If there is another bug, the next check will show it.
next-lines = Start at lines { $first }–{ $last }. If there is another bug, the next check will show it.

killed-cells = Killed: { $cells }
nobody-killed = Nobody is killed

grid-before = before
grid-right = right
grid-yours = your `{ $variable }`

step-input = It misreads the input as the judge writes it.
step-start = With { $archers }, `{ $variable }` does not hold the input board as the game starts.
step-start-score = With { $archers }, `{ $variable }` is already { $seen } as the game starts.
step-volley = With { $archers }, your game is right until the archers shoot in turn { $turn }.
step-move = With { $archers }, your game is right until the enemies move in turn { $turn }.
step-score = With { $archers }, `{ $variable }` goes up by { $gain } in turn { $turn }, but by the rules it goes up by { $kills }.
step-ends-early = With { $archers }, your game ends before the volley of turn { $turn }. Played to the end, it scores { $score }.
step-never-tried = Your program never tries the best placement, { $archers }, which scores { $score }.
step-unlawful = Your answer comes from { $archers }, but the three must stand in different columns from 1 to { $columns }.
step-answer = With { $archers }, your game kills the right enemies, and their number, { $score }, is the best there is. But the program prints { $answer }.

miss-escaped = It kills the enemy that started at { $cell }, which has already reached the wall.
miss-range = It kills { $cell }, which is { $distance } from the nearest archer, and the range is { $range }.
miss-tie = It kills { $cell } and spares { $target }. Both are { $distance } from the archer in column { $archer }, who must take the leftmost.
miss-other = It kills { $cell } and spares { $target }, which the archer in column { $archer } must shoot, at distance { $distance }.
miss-spared = It spares { $target }, which the archer in column { $archer } must shoot: the distance is { $distance }, and the range is { $range }.
miss-extra = It also kills { $cell }, which is no archer's target.
miss-shared = It also kills { $cell }, which is no archer's target. They shoot at once, so more than one arrow goes to { $target }.

cause-index = An index is outside its array or list.
cause-empty = An item is taken from something that is empty.
cause-key = A key or an item is not in its collection.
cause-no-value = A value is used, but there is none: it is null, None or undefined, or an item of an empty vector.
cause-recursion = The recursion goes too deep, or never ends.
cause-division = A number is divided by zero.
cause-input = The input is not read as the judge writes it.
cause-changed-in-loop = A collection is changed while a loop goes through it.
cause-freed = Memory is used after it has been freed or moved.
cause-missing-return = A function that must return a value ends without one. Return one, or declare it `void`.
cause-uninitialised = A variable is read before it has been given a value.
cause-overflow = A number does not fit its type.
cause-unknown = The program fails at the marked line.

luck-variable = `{ $variable }` is read before it has been given a value. If it happens to start at { $value }, the answer is wrong.
luck-memory = Its answer is wrong when it is built another way, with other values in the memory that it has not set. Give every local array and struct a starting value.

slow-revisits = One search visits at least { $visits } cells of a board that has { $cells }, so the same cells enter its queue again and again.
slow-endless = One run of this loop makes at least { $rounds } rounds, far more than there are cells or placements.
slow-repeats = On a board of { $columns } columns it plays { $games } games, though there are only { $placements } placements.
slow-floods = This line prints at least { $prints } times.
slow-copies = This line calls `deepcopy` at least { $runs } times. A slice of each row copies a grid far faster.
slow-hot = This line runs at least { $runs } times, which is { $percent }% of the steps that were counted.

code-start = This code runs before the game:
code-volley = This code chooses the targets:
code-move = This code moves the enemies:
code-score = This code counts the kills:
code-end = This code decides when the game ends:
code-placements = This code chooses the placements:
code-answer = This code makes the answer:
code-input = This code reads it:
code-crash = The line, and what it depends on:
code-declared = It is declared here:
code-slow = This is the code:

label-kill = the enemies are removed here
label-move = a wrong cell was written here
label-score = counted here
label-turns = the turns are played here
label-queue = cells enter the queue here
label-here = here
