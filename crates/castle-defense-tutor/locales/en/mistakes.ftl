### For each mistake: a sentence for each form, in the catalogue's order; the usual cause; the fix.
### A form completes "a game in which …".

## tie-lowest-row

mistake-tie-lowest-row-form-1 = a tie in distance goes to the enemy in the row nearest the wall
mistake-tie-lowest-row-cause = Rows are scanned from the wall up and the first nearest enemy is kept, or the search tries left, right, up.
mistake-tie-lowest-row-fix = Among equally near enemies take the smallest column, whatever its row. In a BFS, try left, up, right.

## tie-highest-row

mistake-tie-highest-row-form-1 = a tie in distance goes to the enemy in the row farthest from the wall
mistake-tie-highest-row-cause = Candidates are sorted as (distance, row, column), or scanned from the top row with no test of the column.
mistake-tie-highest-row-fix = Compare by distance and then by column; the row must play no part.

## tie-rightmost

mistake-tie-rightmost-form-1 = a tie in distance goes to the rightmost enemy
mistake-tie-rightmost-cause = `<=` lets a later column replace an equally near one, or the comparison of columns is reversed.
mistake-tie-rightmost-fix = On equal distance, replace the target only if the new column is smaller.

## tie-right-side-reversed

mistake-tie-right-side-reversed-form-1 = among tied enemies on an archer's right, the rightmost is shot
mistake-tie-right-side-reversed-cause = The cells at one distance are walked with one loop for each side, and both loops start at the wall.
mistake-tie-right-side-reversed-fix = Walk them left to right in one loop: up the left side, then down the right side.

## row-before-distance

mistake-row-before-distance-form-1 = an archer takes the lowest row in range, and only then the nearest enemy in it
mistake-row-before-distance-form-2 = an archer takes the lowest row in range, and the leftmost enemy in it
mistake-row-before-distance-cause = The scan from the wall up stops at the first row that has an enemy in range.
mistake-row-before-distance-fix = Look at every row in range: an enemy straight ahead can be nearer than one far along a lower row.

## leftmost-before-distance

mistake-leftmost-before-distance-form-1 = an archer shoots the leftmost enemy in range, even when another is nearer
mistake-leftmost-before-distance-form-2 = an archer takes the leftmost column in range, and the farthest enemy in it
mistake-leftmost-before-distance-cause = Candidates are sorted by column first, or the scan by columns stops at the first enemy in range.
mistake-leftmost-before-distance-fix = The nearest enemy must be chosen. The column decides only among equally near ones.

## range-short

mistake-range-short-form-1 = the range is D − 1
mistake-range-short-cause = The test is `distance < D`, or the archers stand one row too far back.
mistake-range-short-fix = An enemy is in range when distance <= D; the cell in front of an archer is at distance 1.

## range-long

mistake-range-long-form-1 = the range is D + 1
mistake-range-long-cause = Distance is measured from the last row, not from the wall, or a search starts its count at 0.
mistake-range-long-fix = The archers stand in row N + 1, so the cell in front of one is at distance 1.

## range-one

mistake-range-one-form-1 = the range is always 1
mistake-range-one-cause = Only the cell in front is looked at, or the search never queues its neighbours.
mistake-range-one-fix = Look at every cell within distance D.

## range-unlimited

mistake-range-unlimited-form-1 = archers can shoot at any distance
mistake-range-unlimited-cause = D is read but never compared, or another variable hides it.
mistake-range-unlimited-fix = Skip every enemy farther than D.

## range-box

mistake-range-box-form-1 = the range is a box, D rows up and D − 1 columns to each side
mistake-range-box-form-2 = the range is a box, D rows up and D columns to each side
mistake-range-box-cause = The loops' bounds are taken for the range, and the distance itself is never tested.
mistake-range-box-fix = Also require rows apart + columns apart <= D.

## instant-kill

mistake-instant-kill-form-1 = an enemy vanishes the moment it is hit, before the next archer aims
mistake-instant-kill-form-2 = archers shoot from right to left, and an enemy vanishes the moment it is hit
mistake-instant-kill-cause = The cell is cleared inside the loop over archers.
mistake-instant-kill-fix = All archers aim first; remove the victims afterwards.

## double-count

mistake-double-count-form-1 = every arrow that hits counts as a kill, even on the same enemy
mistake-double-count-cause = The length of the list of targets is added to the score.
mistake-double-count-fix = Keep the targets in a set, or count one only if its cell still holds an enemy.

## kill-per-distance

mistake-kill-per-distance-form-1 = an archer shoots one enemy at every distance from 1 to D
mistake-kill-per-distance-cause = `break` leaves only the inner loop, and the loop over distances goes on.
mistake-kill-per-distance-fix = Stop at the first target: put the search in a function and return from it.

## dead-stay-targets

mistake-dead-stay-targets-form-1 = the dead remain targets and absorb later shots
mistake-dead-stay-targets-form-2 = the dead leave only their killers' lists, and absorb the other archers' shots
mistake-dead-stay-targets-form-3 = the dead leave only their first killer's list, and absorb the other archers' shots
mistake-dead-stay-targets-cause = A victim is marked dead, but the choice of target does not look at the mark.
mistake-dead-stay-targets-fix = Remove the dead from every archer's list, or skip them when aiming.

## independent-archers

mistake-independent-archers-form-1 = each archer plays alone, and their victims are united at the end
mistake-independent-archers-cause = Each archer has its own board or queue, and never learns of the others' kills.
mistake-independent-archers-fix = Play all three on one board, turn by turn.

## escaped-stay-targets

mistake-escaped-stay-targets-form-1 = enemies that have reached the wall can still be shot
mistake-escaped-stay-targets-form-2 = enemies that have reached the wall can still be shot, and win a tie within a column
mistake-escaped-stay-targets-form-3 = enemies that have reached the wall can still be shot, and count as nearer the farther they go
mistake-escaped-stay-targets-form-4 = enemies can still be shot in the turn after they reach the wall
mistake-escaped-stay-targets-cause = The archers advance in place of the enemies, and the rows that they pass are still searched.
mistake-escaped-stay-targets-fix = Aim only at rows strictly above the archers.

## move-before-shot

mistake-move-before-shot-form-1 = the enemies step down before the first volley
mistake-move-before-shot-cause = The loop moves first and shoots second, or the archers start in the last row.
mistake-move-before-shot-fix = In each turn shoot first, then move.

## double-move

mistake-double-move-form-1 = the enemies come two rows nearer each turn
mistake-double-move-cause = The archers advance, and the enemies step down too.
mistake-double-move-fix = Move one side only.

## turns-from-columns

mistake-turns-from-columns-form-1 = the game lasts M turns
mistake-turns-from-columns-form-2 = the game lasts 5 turns
mistake-turns-from-columns-cause = The loop over turns runs to M, or to a number from the samples.
mistake-turns-from-columns-fix = Play N turns: the top row needs that many to reach the wall.

## columns-from-rows

mistake-columns-from-rows-form-1 = the archers' columns run to N, not M
mistake-columns-from-rows-cause = The placements are made from range(N). Square boards hide it; with N > M it may crash.
mistake-columns-from-rows-fix = Choose the three columns from all M.

## placement-skipped

mistake-placement-skipped-form-1 = the last placement is never tried
mistake-placement-skipped-form-2 = the first placement is never tried
mistake-placement-skipped-form-3 = no archer ever stands in the last column
mistake-placement-skipped-form-4 = no archer ever stands in the first column
mistake-placement-skipped-form-5 = the last placement is never tried, unless it is the only one
mistake-placement-skipped-cause = A loop's bound is off by one, or `next_permutation` drives a `while` in place of a `do … while`.
mistake-placement-skipped-fix = Count the placements: there must be M(M − 1)(M − 2)/6.

## board-not-restored

mistake-board-not-restored-form-1 = enemies killed under one placement stay dead for the later ones
mistake-board-not-restored-form-2 = the first placement's game empties the board, so later placements meet no enemy
mistake-board-not-restored-cause = The game is played on the original board, or on a shallow copy that shares its rows.
mistake-board-not-restored-fix = Start each placement from a new board, and copy every row into it.

## counter-not-reset

mistake-counter-not-reset-form-1 = one count of the enemies left, lowered by escapes, serves all placements and ends a game at 0
mistake-counter-not-reset-form-2 = one count of the enemies left, lowered by kills and escapes, serves all placements and ends a game at 0
mistake-counter-not-reset-form-3 = the count of enemies left stays at 0 after the first placement, so later games never start
mistake-counter-not-reset-cause = The board is copied for each placement, but the count of enemies is a global.
mistake-counter-not-reset-fix = Reset the count with the board, or simply play N turns.

## search-revisits

mistake-search-revisits-form-1 = the search for a target visits the same cells again and again
mistake-search-revisits-cause = A BFS has no visited mark, or sets it but never tests it, so its queue triples at each step.
mistake-search-revisits-fix = Mark a cell when it is queued, and never queue a marked cell.
