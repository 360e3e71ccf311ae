## Help

about-solve = Find a position's exact value and a best line
about-verify = Check the journal of a finished proof
about-tables = Manage the endgame tables, which otherwise build themselves
about-tables-build = Build and store a table
about-tables-list = List the stored tables
about-tables-verify = Check the stored tables, changing nothing
about-tables-clear = Remove the stored tables
value-stones = STONES
value-size = SIZE
value-pit = PIT
option-all = Give every pit's value too
option-solve-time = Stop after this long with what is proved, and an estimate (default: no limit)
option-memory = The most memory for the whole process, such as 4G (default: a quarter of the machine's)
option-threads = The number of threads (default: one for each core)
option-no_book = Prove even what the opening book knows
option-build-rules = The rule set, with any changes but majority=yes (default: mankala)
option-build-pits = Pits a side, 1 to 8 (default: 6)
option-outcome = Prove only who wins, which is far cheaper
option-why = Say why that pit is worse than the best, and where the stones go
option-journal = Keep what is proved in this file as it goes, and resume from it
option-verify-journal = A file from “mankala solve --journal”
option-verify-outcome = Accept a proof of only who wins
option-sample = Prove only this many of its answers again, picked at random (default: all)
option-up_to = Cover every position with up to this many stones outside the stores

## Solving. A lead is in stones, with its sign.

solve-value = { $side ->
        [south] South's
       *[north] North's
    } final lead with best play: { $lead }.
solve-exact = { $value }
solve-estimate = about { $value } (an estimate; proved to be from { $least } to { $most })
solve-win = a win by at least { $margin }, and at most { $limit } (an estimate: { $value })
solve-loss = a loss by at least { $margin }, and at most { $limit } (an estimate: { $value })
solve-securing-pit = A pit that secures it: { $line }.
solve-bound-pit = A pit that secures { $least }: { $line }.
solve-line = Best line: { $line }.
solve-line-start = Best line, as far as there was time: { $line } …
solve-likely-pit = Probably the best pit: { $line }.
solve-pit = Pit { $pit }: { $lead }.
solve-why-best = No pit is better than pit { $pit }.
solve-why-unproved = There was no time to follow pit { $pit } to the end.
solve-why-account = Against the best, pit { $pit } loses { $lead }: { $items }.
solve-why-line = The line from pit { $pit }: { $line }.
solve-why-one-pit = Name one pit.
solve-effort = Positions searched: { $nodes }, in { $seconds } s.
solve-interrupted = Interrupted. Any further lines have no answer.
move-unproven = This move is unproven: it is the best that was found in the time.
ui-keeps-result = { move-keeps-result }
move-keeps-result = This move is proved to keep the result, but the margin is unproven.

## Journals

journal-not-one = This is not a journal, so it is left as it is.
journal-newer = A journal of version { $version } needs a newer version of Mankala.
journal-other = This is the journal of another proof: { $position } under { $rules }. It is left as it is.
journal-damaged = Line { $line } of the journal is damaged, so it is left as it is. To go on from the lines before it, delete that one and all after it.
journal-in-use = Another process is using this journal.
journal-wrong-answer = That answer is for another game, or contradicts the journal.
journal-resumed = Resuming: the value is from { $least } to { $most }.
journal-settled = Resuming: the value is { $least }.
verify-value = The answers imply that { $position } under { $rules } is worth { $least }.
verify-bounds = The answers imply that { $position } under { $rules } is worth from { $least } to { $most }.
verify-checked = Answers proved again: { $checked } of { $answers }, with a new endgame table to { $table } stones.
verify-damaged = The proof does not hold: line { $line } was changed, or one before it was left out.
verify-contradiction = The proof does not hold: line { $line } contradicts other answers.
verify-unfinished = The proof is not finished: its answers show only that the value is from { $least } to { $most }.
verify-only-outcome = { verify-unfinished } To check just who wins, add --outcome.
verify-too-high = The proof does not hold: line { $line } is wrong. In { $position } the mover cannot reach { $lead }.
verify-too-low = The proof does not hold: line { $line } is wrong. In { $position } the mover can reach { $lead }.
memory-unreadable = Give a size, such as 4G or 500M.
memory-too-little = That is too little. Give { $least }M or more.
vectors-unknown = MANKALA_VECTORS: this processor has { $names }.

## Long work

progress-building = Building the endgame table to { $stones } stones: { $percent }%
progress-proving = { $seconds } s, { $millions } million positions; worth { $least } to { $most }
progress-testing = { $lead } or more? About { $percent }% done
progress-left = , roughly { $minutes } min left
progress-damaged = The endgame table { $path } is damaged or of another kind, so it is being rebuilt.
progress-not-stored = The endgame table could not be stored in { $path }. { $why } It is used from memory, and will be built again next time.

## The same, for the page

ui-answer-secured-so-far = So far: { $outlook }. Still looking for a better move.
notice-building = Building endgame tables: { $percent }%
notice-damaged = An endgame table was damaged, so it is being rebuilt.
notice-not-stored = The endgame table could not be stored, so it will be built again next time.

## Tables

tables-stopped = The build was stopped, and nothing is stored.
tables-built = Built. Vector instructions: { $vectors }.
tables-none = No tables are stored.
tables-reach = up to { $stones ->
        [one] 1 stone
       *[other] { $stones } stones
    }
tables-damaged = damaged
tables-stored = { $rules }: { $reach }, { $size }, { $path }
tables-sound = { $rules }: sound, { $reach }, { $size }, { $path }
tables-removed = Removed { tables-stored }
tables-mend = A table is damaged. It will be rebuilt when it is needed, or by “mankala tables build”.
tables-other-rules = The rule set { $rules } has no endgame tables of its own, as its stores matter. It uses those of { $known }.
tables-pit-count = Tables are for 1 to { $most } pits a side.
tables-too-many-stones = A table for that board reaches at most { $most } stones.
tables-pits = { $rules }, pits a side: { $pits }
tables-no-memory = That table would take { $size }, and { $needed } of memory to build; { $free } is available. Try a lower --up-to.
tables-no-space = That table would take { $size }, and the disk has { $free } free. Make room, or try a lower --up-to.
