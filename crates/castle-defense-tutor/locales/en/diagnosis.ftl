mistake = Mistake: { $names }
possible-mistakes = Possible mistakes
indistinguishable = Each of these fits all { $boards } tried, and no board was found that tells them apart.
agrees = Your program agrees on all { $boards } tried with a game in which { $behaviour }.
behaves = It behaves as if { $behaviour }.
usual-cause = Usual cause
fix = Advice
clues = Clues
other-forms = Other forms
smallest-board = A smallest board
mistaken-answer = With the mistake
slow-not-wrong = the same, but seconds or minutes later
visits-title = How often a search visits each cell
visits-lead = One archer stands below the middle column, with D = { $range } and no enemy in reach. The search goes left, up and right.
visits-marked = With the mark: { $visits } visits
visits-unmarked = Without it: { $visits } visits
visits-at-most = With D = { $range }, one such search makes { $marked } visits with the mark, and { $unmarked } without it.
catalogue-hint = `castle-defense mistakes ID` explains one, with its board and replay.
unknown-mistake = there is no mistake named { $id }; `castle-defense mistakes` lists them

and-also = {"; and "}
when-empty = when there is no enemy
when-tall = when N > M
when-wide = when N < M
when-not-square = when N and M differ
when-range-from = from D = { $least }
when-rows-from = from N = { $least }
when-columns-from = from M = { $least }
when-enemies-from = from { $least } enemies
clue-always-high = All { $wrong } wrong answers are too high.
clue-always-low = All { $wrong } wrong answers are too low.
clue-always-prints = It prints { $number } on all { $boards } boards. Does it read its input?
clue-no-number = On { $failed } of { $boards } boards its last line is not one whole number.
clue-crashes = crashes
clue-is-wrong = is wrong
clue-only-when = It { $what } only { $when }: on { $failed } of { $with } such boards, and on none of the other { $without }.
clue-crashes-when-empty = It crashes on an empty board: { $count } of { $count } tried.
clue-always-crashes = It crashes on all { $boards } boards tried.
clue-explodes = A full 15×15 board takes { $full }, but on 15×{ $columns } with one far enemy the time multiplies with D: { $steps } or more.
clue-waits = It hangs without working: { $cpu_time } of processor time in { $time }. Is it sleeping, or waiting for something?
clue-hangs = It hangs even on a { $rows }×{ $columns } board, and finished { $finished } of { $tried } boards of 15×15. Look for a loop that never ends.
clue-slow-everywhere = It is slow on large boards, full or sparse alike: { $finished } of { $tried } boards of 15×15 finished quickly. Look at the work that every turn does.
clue-slow-somewhere = It is slow or hangs on some boards only: { $finished } of { $tried } boards of 15×15 finished quickly.
cut-short = Time ran out before the search for the mistake ended, so none is named.
clue-passes-without = It is right on the same board without the enemy at { $cell }.
clue-passes-with = It is right on the same board with one more enemy, at { $cell }.
clue-passes-at-range = It is right on the same board with D = { $range }.
grid-fails = fails (D = { $range })
grid-passes = passes (D = { $range })
advice = Advice
behaves-in-several = It behaves as if it made { $count } mistakes.
one-of-several = Mistake { $number }: { $behaviour }.
