### New game, My games and the Rules page. See page.ftl for `ui-` messages.

## A new game

page-level-beginner = Just learning, too
page-level-easy = Grabs what it sees
page-level-medium = Expects your reply
page-level-hard = Plans ahead
page-level-expert = Rarely slips
page-level-perfect = Finds the best move
page-two-people = Two people
page-one-screen = right here
page-by-link = by link
page-whom = Who are you playing?
page-how-strong = How well should it play?
page-as-strong-as-me = About as well as I do
page-names = Your names
page-who-begins = Who begins?
page-me = Me
page-friend = Friend
page-by-lot = Toss a coin
page-more-options = More: rules and board
page-more-options-timed = More: clock, rules and board
page-clock = Clock
page-clock-none = None
page-clock-custom = Other
page-clock-minutes = Minutes each
page-clock-increment = Seconds added a turn
page-clock-means = Whoever runs out of time loses. The seconds are added after each turn.
page-fewer-options = Back
page-rule-set = Rules
page-pits = Pits a side
page-stones = Stones a pit
page-one-fewer = One fewer
page-one-more = One more
page-start = Start
pits = { $count } { $count ->
        [one] pit
       *[other] pits
    }
ui-board-size = { $pits } of { $stones }
ui-set-up-position = from a chosen position
ui-begins = { $name } begins
ui-begins-by-lot = a coin decides who begins

## My games

page-import = Import
page-export-all = Export all
page-older = Show older games
page-no-games = No games yet. Each one is kept here from its first move.
ui-export = Export the record
ui-delete = Delete
ui-delete-question = Delete “{ $game }” ({ $details }) for good?
ui-deleted = The game is deleted.
ui-imported = { $file }: games imported: { $count }.
ui-importing = { $file }: importing…
ui-already-there = { $file }: games that were here already: { $count }.
ui-updated = { $file }: games brought up to date: { $count }.
ui-plies = moves: { $count }
ui-ended-resigned = { $loser } resigned.
ui-ended-forfeit = { $loser } forfeited.
ui-ended-double-forfeit = { reason-double-forfeit }
ui-ended-time = { $loser } ran out of time.
ui-ended-adjudicated = The organiser decided it.
ui-ended-agreed = A draw by agreement

## The rules page

page-rules-lead = Your store is the long hollow marked “You”, and your row is the one whose arrows lead to it. Whoever ends with the fuller store wins.
ui-rules-board = Two players, each with a row of { $pits }.
ui-rules-start-usual = Every pit starts with { $stones }, which makes { $count } in all.
ui-rules-start-random = The game starts with { $stones }, shuffled over the pits with both rows alike.
ui-rules-start-fair = The game starts with { $stones }, laid out so that the first move is no advantage.
page-rule-head-start = The head start
ui-rules-head-start = One player begins with { $stones } already in their store. They count at the end like any others.
page-rule-swap = Swapping sides
page-rule-text-swap = Once the first player has finished, extra moves and all, the second may press “Swap” and take over that side, store included. The first player then moves for the other side. So it does not pay to open too well.
page-rule-sowing = Sowing
page-rule-text-sowing = On your turn, pick up all the stones from one of your pits and drop them one at a time, following the arrows: along your row, into your store, and on along your opponent’s row. Your opponent’s store never gets one of yours.
page-rule-extra-move = The extra move
page-rule-text-extra-move = When your last stone drops into your store, you go again. This can happen many times in a row.
page-rule-capture = Capturing
page-rule-text-capture = When your last stone drops into an empty pit of your own, look across the board. Any stones there are captured: they go to your store, and your last stone goes with them.
page-rule-no-capture = When nothing is captured
page-rule-text-no-capture = If the pit across the board is empty, your stone simply stays. Nor do you capture by ending in an empty pit of your opponent’s.
page-rule-lap = A full lap
ui-rules-lap = It takes { $stones } to go right round the board.
page-rule-text-lap = The pit they came from is passed over every time, so it always ends up empty.
page-rule-sets = Other rules
page-rule-sets-text = Choose these, or rules of your own, in “New game”.
ui-show-move = Play the move
ui-show-before = Back to before
page-play-these = Play by these rules
page-rule-sowing-relay = Sowing on
page-rule-text-sowing-relay = { rule-sowing-relay }
page-rule-capture-opposite = { page-rule-capture }
page-rule-text-capture-opposite = { rule-capture-opposite }
page-rule-capture-none = No captures
page-rule-text-capture-none = { rule-capture-none }
page-rule-capture-always = With nothing opposite
page-rule-text-capture-always = If the pit across the board is empty, your last stone goes to your store alone. Ending in an empty pit of your opponent’s takes nothing.
page-rule-lap-sow = { page-rule-lap }
page-rule-text-lap-sow = The pit they came from gets a stone like any other.
page-rule-end-empty = The end
page-rule-text-end-empty = { rule-end-empty }
page-rule-end-stuck = { page-rule-end-empty }
page-rule-text-end-stuck = { rule-end-stuck }
page-rule-end-pass = Passing, and the end
page-rule-text-end-pass = { rule-end-pass }
page-rule-text-count = Then count: the fuller store wins, and equal stores are a draw.
page-rule-majority-yes = More than half
page-rule-text-majority-yes = { rule-majority-yes }

## House rules: a question for each point, and an answer for each choice on it

ui-house-rules = { rules-name-house }
page-preset = Start from known rules
page-preset-none = Choose…
ui-rules-are-named = These rules have a name: { $name }.
page-question-lap = Stones go right round the board. Does the pit they came from get one?
page-answer-lap-sow = Yes
page-answer-lap-skip = No, it is skipped
page-question-capture = Your last stone lands in an empty pit of yours. What do you take?
page-answer-capture-both = It and the stones opposite, if there are any
page-answer-capture-always = It always, and any stones opposite
page-answer-capture-opposite = Only the stones opposite
page-answer-capture-none = Nothing
page-question-sowing = Your last stone lands in a pit that has stones. What then?
page-answer-sowing-single = The move is over
page-answer-sowing-relay = Pick them up and sow on
page-question-end = A row is empty. Is the game over?
page-answer-end-empty = Yes, at once
page-answer-end-stuck = Only if its owner is to move
page-answer-end-pass = No, its owner passes
page-question-leftovers = Who gets the stones that are left in a row at the end?
page-answer-leftovers-owner = The row’s owner
page-answer-leftovers-other = The other player
page-question-majority = A store has more than half of the stones. Do you stop?
page-answer-majority-no = No, we play on
page-answer-majority-yes = Yes
