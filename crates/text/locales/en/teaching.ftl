### Hints, warnings, reviews and puzzles.

hint-best = Pit { $pit } is best.
hint-seems-best = Pit { $pit } looks best.
hint-extra-move = That pit gives an extra move.
hint-capture = That pit captures { stones }.
prospect-exact-win = With best play you win by { stones }.
prospect-exact-level = With best play it is a draw.
prospect-exact-loss = With best play you lose by { stones }.
prospect-estimate-win = You seem to be about { stones } ahead.
prospect-estimate-level = The game seems about level.
prospect-estimate-loss = You seem to be about { stones } behind.
turn-then = { $before }, then { $pit }
turn-gain = { $length ->
        [long] The turn has { $moves } moves, and gains
       *[short] The turn gains
    } { $count ->
        [0] nothing
       *[other] { stones }
    }{ $game ->
        [ends] ; it ends the game
       *[continues] {""}
    }.
turn-play = Play { $pits }.

warning-win = That move throws away the win.
warning-draw = That move throws away the draw.
warning-extra-move = Another pit would have given you an extra move.

theme-prepared-capture = A prepared capture: first set it up, then take.
theme-extra-moves = A chain of extra moves, in the right order.
theme-defence = A defence: first stop the opponent’s capture.
theme-lap = A lap: the big pile goes right round the board.
theme-empty-row = Emptying a row at the right time.
theme-capture = The right capture at the right time.
theme-quiet-move = A quiet move: gain nothing now, and more later.
grade-1 = very easy
grade-2 = easy
grade-3 = medium
grade-4 = hard
grade-5 = very hard

## In the terminal

about-review = Compare each move of a record with best play
about-puzzles = Make puzzles
option-records = A .mankala file with one game or many
option-review-time = The most time for each game; what is unproved by then is estimated (default: 30)
option-review-out = Write the games to this file, with comments on their mistakes
option-count = How many (default: 10, or 6 on a sheet)
option-coach = Warn after a move that throws away a win or a draw, and offer to take it back
word-hint = hint
word-yes = yes y
word-no = no n
play-take-back = Take it back? (yes/no)
play-yes-or-no = Please answer yes or no.
puzzles-line = { $grade }. { $theme } Solution: { $solution }
review-game = game { $number }
review-human = human
review-title = Game { $number }: { $south } vs { $north }
review-columns = move  side      pit   lead    North│South
review-trims = ?  loses { $count }; best: { $best }
review-changes = ?? loses { $count } and the result; best: { $best }
review-trims-estimate = ≈?  seems to lose { $count }; looks best: { $best }
review-changes-estimate = ≈?? seems to lose { $count } and the result; looks best: { $best }
review-random = a random move, not counted
review-no-moves = There are no moves to review.
review-summary-estimate = { $side } (estimated): best moves ≈{ $best } of { $moves }, stones lost ≈{ $lost }, moves that changed the result ≈{ $changes }.
review-summary = { $side }: best moves { $best } of { $moves }, stones lost { $lost }, moves that changed the result { $changes }.
review-story = If you played { $side }
review-estimates = Moves that are estimates (≈), not proved in the time: { $count }.
review-would-lose = The file has a game that cannot be read, and writing over it would lose that game. Name another file.
