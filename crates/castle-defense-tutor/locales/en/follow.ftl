found-step = Where your program leaves the rules
found-crash = Where it crashes
found-undefined = Undefined behaviour
found-slow = Where the time goes

passes-by-luck = It passed here, but with another compiler it may crash or give another answer.
next-line = Mend the marked line, and check again.
preview = It fails on this board, whose answer is { $expected }:

killed-cells = Killed: { $cells }
nobody-killed = Nobody is killed

grid-yours = your `{ $variable }`, wrong in [ ]

step-input = It misreads the input as the judge writes it.
step-sample = It prints the same whatever its input is, and this line holds a board of its own.
step-start = With { $archers }, `{ $variable }` does not hold the input board as the game starts.
step-start-score = With { $archers }, `{ $variable }` is already { $seen } as the game starts.
step-volley = With { $archers }, your game goes wrong in turn { $turn }.
step-move = With { $archers }, your enemies move wrongly in turn { $turn }.
step-score = With { $archers }, `{ $variable }` goes up by { $gain } in turn { $turn }, but by the rules it goes up by { $kills }.
step-ends-early = With { $archers }, your game ends before the volley of turn { $turn }. Played to the end, it scores { $score }.
step-never-tried = Your program never tries the best placement, { $archers }, which scores { $score }.
step-unlawful = Your answer comes from { $archers }, but the three must stand in different columns from 1 to { $columns }.
step-answer = With { $archers }, your game kills the right enemies, and their number, { $score }, is the best there is. But the program prints { $answer }.

shot-tie = The archer in column { $archer } should hit { $target }, and yours hits { $cell }. Both are { $distance } away, so the leftmost is the target.
shot-other = The archer in column { $archer } should hit { $target }, which is { $distance } away, and yours hits { $cell }, which is { $far } away.
shot-range = The archer in column { $archer } has nobody within its range of { $range }, and yours hits { $cell }, which is { $far } away.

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

## Under a marked line.

test-true = true
test-false = false
label-test = { $count ->
    [0] { $outcome } here
   *[other] { $outcome } here, with { $values }
}
label-left-number = after this, `{ $variable }` is still { $now }; at first it was { $first }
label-left-items = { $count ->
    [one] after this, `{ $variable }` still holds 1 item from before
   *[other] after this, `{ $variable }` still holds { $count } items from before
}
label-left-contents = after this, `{ $variable }` is not what it was at first
label-missing = something is missing after this line
label-gap = and after this line
label-edit = look here
label-early-kill = removed here, before the next archer aims
label-queue = cells enter the queue here
label-declared = declared here
label-seen = it happened here

## What was done to show it.

proof-flip = If that test is { $other } at that moment, the turn comes out right.
proof-all = A copy with one small edit there passed all { $boards } boards that were tried.
proof-with-others = A copy with a small edit there and { $others } elsewhere passed all { $boards } boards tried.
proof-some = A copy with one small edit there did better on { $boards } boards, but still fails.
proof-early-kill = When two archers should have shot the same enemy, yours killed too many.
proof-none = That is where it was seen. The line to change was not found, and may be another.
region-function = The line was not found. This happens in `{ $name }`, lines { $first }–{ $last }.
region-loop = The line was not found. This happens in the loop on lines { $first }–{ $last }.
region-input = The line was not found. The input is read on lines { $first }–{ $last }.
in-your-code = In your code
so-far = So far
right-so-far = Right so far: { $list }.
milestone-input = the input is read
milestone-placements = every placement is tried
milestone-moves = the enemies move
grid-input = the input
grid-moved = after the move
grid-right-hits = right hits
grid-your-hits = your hits
label-alone = Line { $line }: { $label }.
in-file = In { $file }:
