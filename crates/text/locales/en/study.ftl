### The pages for lessons, puzzles, analysis and review. See page.ftl for `ui-` messages.

page-title-learn = Learn
page-title-puzzles = Puzzles
page-title-analysis = Analysis
page-title-review = Review
ui-link-copied = The link is copied.
ui-link-local = It works only on this computer.
page-copy-link = Copy this link

## Help in a game

ui-welcome-link = Learn in five minutes
ui-hint = Hint
page-coach = Coach: warn me when I throw away a win or a draw
ui-take-back = Take it back
ui-play-on = Play on
ui-cancel = { page-cancel }
ui-review = Review the game
page-analyse = Analyse the position

## Lessons and puzzles

page-lessons = Lessons
ui-lesson-done = (done)
ui-right = Well done!
ui-wrong = Not quite
ui-try-again = Try again
ui-next = Next
ui-next-lesson = Next lesson
ui-first-game = Your first win
ui-first-game-text = You know all the rules. Now beat the beginner. A coach will warn you of a bad move, and you can ask for a hint.
ui-first-game-start = Start the game
ui-puzzle = Puzzle
ui-daily-puzzle = Puzzle of the day
page-daily-done = (solved)
ui-puzzle-task = You are to move and win. Only one pit does it.
ui-keep-going = Right! Keep going
ui-not-winning = That does not win
ui-solved = Solved!
ui-solution-shown = That is the solution
ui-next-puzzle = Next puzzle
page-show-solution = Show the solution
page-progress = Your progress
page-figure-rating = Rating
page-figure-solved = Solved
page-figure-streak = In a row
page-puzzles-adapt = Puzzles get harder as you solve them at the first try.

## Analysis

ui-exact-lead = With best play: { $name } +{ $count }
ui-exact-level = With best play: a draw
ui-estimate-lead = Estimate: { $name } ≈+{ $count }
ui-estimate-level = Estimate: about level
ui-bound-lead = With best play: { $name } at least +{ $count }
ui-proved = The number on a pit says by how many stones you win (+) or lose (−) if you choose it, and both sides then play their best.
ui-proving = Still counting… ≈ means “about”, ≥ “at least” and ≤ “at most”.
ui-unproved = There are too many moves to count them all. ≈ means “about”, ≥ “at least” and ≤ “at most”.
ui-game-over = The game is over
ui-follow-to = Play the best moves up to move { $number }: pit { $pit }
ui-bad-moves = Move { $number } in the link cannot be played, so the moves stop before it.
page-back = Back
page-forward = Forward
page-best-move = Best
page-best-line = The best moves from here
page-set-up = Set up
page-share = Link
page-play-on-against = Play on against
ui-editing-over = That game is already over. Check that both rows have their stones.
page-position-text = The board as text
page-turn = Whose move is it?
page-clear = Clear
page-four-each = Four in each
page-previous-pit = Previous pit
page-which-board = That list could mean either board. Which is yours?
ui-type-pit = { $name }, pit { $pit }: how many?
ui-type-store = { $name }, store: how many?
ui-typed-all = That is all
ui-typed-total = { $rules } · { $stones }
ui-typed-odd = { $stones } in all, where a game usually has { $usual }.
ui-reading = South: { $south }, store { $southStore }. North: { $north }, store { $northStore }.
page-explorer = How to begin
page-explorer-turn = Pits
page-explorer-value = Lead
page-explorer-played = You
page-explorer-faced = Opponent
page-explorer-key = The lead is in stones at the end, if both sides play their best. Beside it are your wins–draws–losses when you, or your opponent, played those pits.

## What do I play?

ui-ask = What do I play?
page-ask-game = Which game are you playing?
page-ask-purpose = Play there, and see here what to play.
page-ask-game-kalah = Capture
page-ask-about-kalah = The usual mode in phone games, also called Kalah.
page-ask-game-avalanche = Avalanche
page-ask-about-avalanche = You pick up the last pit’s stones and carry on.
page-ask-game-mankala = Mankala
page-ask-about-mankala = Stones that go right round skip the pit they came from.
page-ask-other-rules = Other rules
page-ask-same-game = Back to my game
page-ask-start = How far have you got?
page-ask-start-mine = I move first
page-ask-start-theirs = My opponent moves first
page-ask-start-typed = The board looks different
page-ask-about-fresh = A new game, with four stones in each pit.
page-ask-about-typed = I will type in how many stones are where.
page-ask-other-game = Another game
page-ask-anew = New
page-retype = Retype
page-ask-surer = Not played yet? See a surer move
ui-ask-resumed = You left off here. Does your board look the same?
ui-ask-thinking = Thinking…
ui-ask-play-pit = Play pit { $pit }
ui-ask-play-pits = Play these pits in order
ui-ask-now = play
ui-ask-then-reply = Then tap your opponent’s move.
ui-ask-then-more = More moves follow after these.
ui-ask-then-over = That ends the game.
page-answer = Answer
page-one-move = 1 move
page-whole-turn = All played
ui-tap-reply = Tap your opponent’s move
ui-answer-proved = With best play, { $outlook }.
ui-answer-estimate = It looks as if { $outlook }.
ui-answer-so-far = So far it looks as if { $outlook }.
ui-answer-final = In the end, { $outlook }.
ui-outlook-win = you win by { $stones }
ui-outlook-least-win = you win by at least { $stones }
ui-outlook-level = it is a draw
ui-outlook-loss = you lose by { $stones }
ui-outlook-part-win = of the stones typed in, you get { $stones } more
ui-outlook-part-level = you share the stones typed in equally
ui-outlook-part-loss = of the stones typed in, you get { $stones } fewer

## Review

page-graph = The lead under best play, move by move. The list of moves gives each loss.
page-figure-best = Best moves
page-figure-lost = Stones lost
page-figure-changes = Changed the result
page-retry = Try again
ui-retry = Try again
ui-reviewing = Looking for the moments that mattered…
ui-unfinished = The game is not finished
ui-nothing-to-review = No moves to review yet
ui-review-progress = Moves proved: { $count } of { $all }…
ui-review-proved = Every move is proved.
ui-review-unproved = Moves proved: { $count } of { $all }. The rest, with ≈, are estimates.
ui-played = played
ui-better = better
ui-own-best = You played pit { $pit }. No move was better.
ui-own-trims = Pit { $pit } cost you { $stones }, but did not change who wins.
ui-own-changes = Pit { $pit } cost you { $stones }, and changed the result.
ui-their-best = Your opponent played pit { $pit }, and had nothing better.
ui-their-trims = Your opponent played pit { $pit }, which lets you gain { $stones }.
ui-their-changes = Your opponent slipped with pit { $pit }. Here is your chance: it is worth { $stones }.
ui-review-ahead = Move { $number }: you can win by { $count }
ui-review-behind = Move { $number }: heading to lose by { $count }
ui-review-even = Move { $number }: heading for a draw
ui-review-ahead-estimate = Move { $number }: about { $count } ahead
ui-review-behind-estimate = Move { $number }: about { $count } behind
ui-review-even-estimate = Move { $number }: about level
page-next-moment = Next moment
page-whose-story = Which player are you?
page-whole-game = The whole game
ui-an-estimate = (An estimate.)
ui-building = Getting ready to count: { $percent }%

## Show me

ui-show-me = Show me
ui-hint-play = Play pit { $pit }.
ui-show-watch = Watch the golden pits.
ui-as-you = { $name } (you)
ui-show-worse = Worse: pit { $pit }
ui-show-better = Better: pit { $pit }
ui-show-next = next
ui-show-opponent = { ui-opponent }
ui-show-back = { page-back }
ui-show-forward = { page-forward }
ui-show-skip = Skip
ui-show-close = { page-done }
ui-wins-pit = wins
