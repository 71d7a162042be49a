heading-usage = Usage
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-examples = Examples
default-is = [default: { $value }]
values-are = [values: { $values }]

unknown-argument = unexpected argument { $word }
unknown-command = there is no command { $word }
did-you-mean = Did you mean { $word }?
bad-value = invalid value "{ $value }" for { $option }
missing-value = { $option } needs a value
missing-argument = { $option } is required
conflict = { $first } cannot be used with { $second }
repeated = { $option } is given twice
bad-usage = the arguments are not valid
try-help = See --help for more.
expected-whole = expected a whole number from { $least } to { $most }
expected-number = expected a number from { $least } to { $most }

about =
    Solver, offline judge and tutor for Castle Defense (Baekjoon 17135).
    With no command, it reads a board from standard input and prints the answer.
about-examples =
    castle-defense solve board.txt     the answer
    castle-defense check my.py         judge it, find a counterexample, name the mistake
    castle-defense replay board.txt    the best game, turn by turn
exit-statuses = Exit status: 0 done, 1 not accepted or not valid, 2 bad usage or input, 3 stopped unproved
help-help = Show help
help-version = Show the version
help-lang = The language of messages; by default the system's
help-json = Print one JSON object a line
help-force = Replace files that already exist
help-archers = How many archers
help-threads = How many threads; by default one a core
help-seed = The same seed gives the same boards
help-files = Files of boards; none, or -, for standard input

about-solve = Print the answer to each board
solve-examples =
    castle-defense solve boards.txt
    castle-defense solve --placement --archers 5 board.txt
    castle-defense solve --stop-after 10 --json huge.txt    # the best found in 10 s
help-strategy = The method
help-placement = Show the best placement too
help-stop-after = Stop this long after starting, with the best found so far

about-check = Judge a solution, shrink a counterexample and name the mistake
check-examples =
    castle-defense check my.py
    castle-defense check Main.java --save bad.txt --html report.html
    castle-defense check a.py b.cpp study/    # one table
    castle-defense check class/ --csv results.csv --reports reports
    castle-defense check -- ruby my.rb        # any other language

    Programs are confined: they reach no file of yours, no network and no other process.
help-solutions = Source files, or folders or zips of them; - for standard input
help-command = A command to judge, in place of a file
help-runtime = The programming language; by default from the extension
help-time-limit = Replaces the judge's time limit, with no multiplier
help-memory-limit = Replaces the judge's memory limit, with no multiplier
help-budget = Time for the suite, though its fixed boards always run; by default 500 to 5,000 random boards
help-cases = Your own boards, run first: a file, or a folder of .in and .txt files
help-save = Write the counterexample to this file
help-unconfined = Run programs with all of your rights, as is needed for a folder where they cannot be confined
help-strict = Fail a right solution that the judge would reject as saved
help-csv = Write or update a spreadsheet with a row for each student's solution
help-reports = Write each file's page and counterexample to this folder, with an index
help-report-html = Write the report as a web page too

about-replay = Show a game turn by turn
replay-examples =
    castle-defense replay board.txt                    # the best placement
    castle-defense replay board.txt --at "1,3,5"
    castle-defense replay board.txt --html game.html
help-board = A file with one board; none, or -, for standard input
help-at = The archers' columns, from 1; by default the best
help-replay-html = Write the replay as a web page
help-replay-svg = Write all the turns as one picture
help-plain = Print all the frames, even on a terminal

about-mistakes = List the known mistakes, or explain one
mistakes-examples =
    castle-defense mistakes                 # the list
    castle-defense mistakes instant-kill
    castle-defense mistakes instant-kill --svg slide.svg
help-mistake-html = Write the explanation as a web page
help-mistake-svg = Write a picture of the turn that shows the mistake
help-mistake-id = The mistake to explain

about-gen = Make boards, or a test suite with answers
gen-examples =
    castle-defense gen --family ties --count 5 --seed 7
    castle-defense gen --rows 1000 --columns 1000 --range 10 --density 0.03
    castle-defense gen --suite test    # NAME.in and NAME.out pairs
    castle-defense gen --suite castledefense --format kattis
help-rows = N; by default the family chooses
help-columns = M; by default the family chooses
help-range = D; by default the family chooses
help-density = The chance, 0 to 1, that a cell holds an enemy
help-family = The kind of board
help-count = How many boards; by default 1, or 100 random ones after a suite's fixed ones
help-format = The suite's layout: .in and .out pairs, or a problem package for DOMjudge and its like
help-suite = Write a test suite with answers to this folder

about-validate = Say whether a file is exactly what the judge would supply
validate-examples = castle-defense validate board.txt    # exit status 1 and the reason, if not

about-completions = Print a shell's completion script
completions-examples = source <(castle-defense completions bash)    # or save it where your shell looks
help-shell = The shell
about-man = Print the manual page
man-examples = castle-defense man > castle-defense.1 && man ./castle-defense.1    # read it
help-topic = The command to explain
help-watch = Check again each time that the file is saved
help-patch = Write the fix as a patch for `patch`; implies --fix
help-fix = Search for a small edit that makes it right, for a minute or this long; the file is not changed
help-hint = How much to tell: the failing board, the wrong turn, its line (the default), or also the cure
help-verbose = Tell all: the clues, the counts and the whole games
help-roster = A list of the class's names or ids, so that those who handed in nothing get a row
