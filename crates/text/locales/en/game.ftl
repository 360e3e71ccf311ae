decimal-mark = .
side-south = South
side-north = North
to-move = { $side } to move.
stones = { $count } { $count ->
        [one] stone
       *[other] stones
    }

level-beginner = beginner
level-easy = easy
level-medium = medium
level-hard = hard
level-expert = expert
level-perfect = perfect
level-random = random

## A move. $who is "you" or "other", and $name is the other's name.

move-sown = { $who ->
        [you] You sow
       *[other] { $name } sows
    } { stones } from pit { $pit }.
move-passed-over = The stones go right round the board and pass over pit { $pit }, where they came from{ $laps ->
        [one] {""}
        [2] , twice
       *[other] , { $laps } times
    }.
move-passed-over-in-relay = Stones that go right round the board pass over the pit they were lifted from.
move-relays = Avalanche! { $relays ->
        [one] The last stone lands in an occupied pit, which is lifted and sown on
       *[other] The last stone lands in an occupied pit { $relays } times, and each is lifted and sown on
    }; { $count ->
        [0] no stone reaches
        [one] 1 stone reaches
       *[other] { $count } stones reach
    } the store.
move-capture = Capture! The last stone lands in empty pit { $pit }, facing pit { $opposite }: { $who ->
        [you] you take
       *[other] { $name } takes
    } { stones } from the two.
move-capture-opposite = Capture! The last stone stays in empty pit { $pit }: { $who ->
        [you] you take
       *[other] { $name } takes
    } { stones } from pit { $opposite } opposite.
move-lone-stone = The last stone lands in empty pit { $pit } and goes to the store alone, as the pit opposite is empty.
move-no-capture = The last stone lands in empty pit { $pit }, but the pit opposite is empty too, so nothing is captured.
move-extra = The last stone lands in the store, so { $who ->
        [you] you move
       *[other] { $name } moves
    } again.
move-sweep = The game is over, so { $who ->
        [you] you take the { stones } left in your row
        [opponent] your opponent takes the { stones } left in their row
       *[other] { $name } takes the { stones } left in their row
    }.
move-handed-over = The game is over, so { $who ->
        [you] you take the { stones } left in the other row
        [opponent] your opponent takes the { stones } left in your row
       *[other] { $name } takes the { stones } left in the other row
    }.
move-pass = { $who ->
        [you] You have no stones, so you pass
        [opponent] Your opponent has no stones, and passes
       *[other] { $name } has no stones, and passes
    }.

## What matters of a move, in a few words. $whose is "yours" if the reader's pit is captured.

highlight-capture = { $who ->
        [you] You capture
       *[other] { $name } captures
    } { $whose ->
        [yours] your
       *[theirs] the opponent’s
    } pit { $pit }: +{ $count }
highlight-lone-stone = { $who ->
        [you] You take your
       *[other] { $name } takes the
    } last stone: +1
highlight-extra = { $who ->
        [you] You earn
       *[other] { $name } earns
    } an extra move
highlight-sweep = { $who ->
        [you] You take
        [opponent] Your opponent takes
       *[other] { $name } takes
    } what is left: +{ $count }

## The result

outcome = { $reason } South { $south }, North { $north }: { $verdict }.
outcome-win = { $winner } wins
outcome-draw = a draw
outcome-nobody = nobody wins
reason-empty-row = A row is empty.
reason-majority = A store holds more than half of the stones.
reason-resigned = { $loser } resigns.
reason-agreed = The players agree to a draw.
reason-forfeit = { $loser } forfeits the game.
reason-double-forfeit = Both players forfeit the game.
reason-time = { $loser } runs out of time.
reason-adjudicated = The organiser decides the game.
