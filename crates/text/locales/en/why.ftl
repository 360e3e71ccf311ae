### Why a move is bad, and the review's story. $first is the pit that a line starts with, and $line is
### "worse" or "better". Either sentence of a reason may be shown alone, or come first.

why-extra-count = { $extra ->
        [0] no extra move
        [one] one extra move
       *[other] { $extra } extra moves
    }
why-only-if-worse = { $line ->
        [worse] only{" "}
       *[better] {""}
    }
why-only-if-better = { $line ->
        [better] only{" "}
       *[worse] {""}
    }

## Extra moves

why-own-turn = Pit { $first } brings you { why-only-if-worse }{ why-extra-count }, and { stones } in that turn.
why-misses-run = Pit { $first } misses { $extra ->
        [one] an extra move, in a turn worth
       *[other] a run of { $extra } extra moves, worth
    } { stones }.
why-their-turn = After pit { $first } your opponent’s reply { $extra ->
        [0] {""}
       *[other] has { why-extra-count }, and{" "}
    }brings them { $count ->
        [0] nothing
       *[other] { why-only-if-better }{ stones }
    }.
why-extra-moves = After pit { $first } you get { why-extra-count } in the rest of the game, and your opponent gets { $theirs }.

## Captures

why-captures = { $when ->
        [at-once] Pit { $first } captures your opponent’s pit { $pit }, and takes
        [this-turn] Pit { $first } gives an extra move, and then you capture your opponent’s pit { $pit } and take
        [next-turn] Pit { $first } prepares a capture: next turn you capture your opponent’s pit { $pit } and take
        [soon] A few turns after pit { $first }, you capture your opponent’s pit { $pit } and take
       *[late] Long after pit { $first }, you capture your opponent’s pit { $pit } and take
    } { stones }.
why-misses-capture = Pit { $first } { $when ->
        [next-turn] misses the chance to prepare a capture
        [soon] gives up a later capture
        [late] gives up a much later capture
       *[at-once] misses a capture
    } of { stones }.
why-concedes = { $when ->
        [next-turn] After pit { $first }
        [soon] A few turns after pit { $first },
       *[late] The cost of pit { $first } shows much later:
    } your opponent captures your pit { $pit } and takes { stones }.
why-guards = { $count ->
        [0] Pit { $first } avoids a capture of your pit { $pit }.
       *[other] After pit { $first } a capture of your pit { $pit } takes only { stones }.
    }
why-escapes = Playing pit { $first } takes its stones out of danger.
why-own-captures = After pit { $first } you capture { $count ->
        [0] nothing
       *[other] { why-only-if-worse }{ stones }
    } in the rest of the game.
why-their-captures = After pit { $first } your opponent captures { $count ->
        [0] nothing
       *[other] { why-only-if-better }{ stones }
    } in the rest of the game.

## The last sweep. $sweep is one of the `why-sweep` phrases.

why-sweep-own = you take { why-only-if-worse }{ stones } from your row
why-sweep-theirs = your opponent takes { why-only-if-better }{ stones } from their row
why-sweep-run-out = it is you who runs out
why-sweep-none = no stone is left to take
why-sweep-shared = you get { stones } of those left over, and your opponent gets { $theirs }
why-feeds = Pit { $first } feeds { stones } to the other row, and at the end { $sweep }.
why-breaks-pile = Pit { $first } breaks up your pile of { $pile }, and gives { $count } of its stones to your opponent.
why-own-pile-stays = After pit { $first } you keep your pile in pit { $pit } to the end, and take { stones } from your row.
why-their-pile-stays = After pit { $first } your opponent keeps their pile in pit { $pit } to the end, and takes { stones } from their row.
why-own-pile-goes = After pit { $first } you { $pressure ->
        [no-waiting-move] run out of waiting moves, and have to sow your pile in pit { $pit }
        [threat] have to sow your pile in pit { $pit } to save it from capture
       *[unseen] end up sowing your pile in pit { $pit }
    }, which gives away { stones }.
why-their-pile-goes = After pit { $first } your opponent { $pressure ->
        [no-waiting-move] runs out of waiting moves, and has to sow their pile in pit { $pit }
        [threat] has to sow their pile in pit { $pit } to save it from capture
       *[unseen] ends up sowing their pile in pit { $pit }
    }, which gives you { stones }.
why-their-row-empties = { $when ->
        [hidden] The cost of pit { $first } shows only at the end: you
        [this-turn] Pit { $first } ends the game in this turn, and you
        [late] After pit { $first } your opponent runs out of stones first, and you
       *[soon] After pit { $first } your opponent soon runs out of stones, and you
    } take { why-only-if-worse }{ stones } from your row.
why-own-row-empties = { $when ->
        [hidden] The cost of pit { $first } shows only at the end: you run out of stones first, and
        [this-turn] Pit { $first } empties your row in this turn, and
        [late] After pit { $first }, at the end
       *[soon] After pit { $first } you soon run out of stones, and
    } your opponent takes { why-only-if-better }{ stones } from their row.
why-ends = After pit { $first }, when the game ends, { $sweep }.

## No one cause

why-several = Pit { $first } loses by several small things: { $items }.
why-item-sown = sowing { $lead }
why-item-captured = your captures { $lead }
why-item-conceded = your opponent’s captures { $lead }
why-item-swept = the stones left at the end { $lead }
why-gains = Pit { $first } is better by { stones } in all.

## The story

stake = You { $played ->
        [win] win by { $lead }
        [level] draw
       *[loss] lose by { $lead }
    } instead of { $best ->
        [win] winning by { $bestLead }
        [level] drawing
       *[loss] losing by { $bestLead }
    }, with best play.
review-better = Pit { $pit } was better.
review-seems-better = Pit { $pit } looks better: { $best } instead of { $played }.
story-lost-from-start = With best play this game was lost from the start, by { stones }.
story-no-chance = Your opponent never gave you a chance.
story-no-mistake = No big mistake of yours was found.
story-slip = Move { $number }: the { $best ->
        [win] win
       *[level] draw
    } slips away
story-chance = Move { $number }: a chance to { $best ->
        [win] win
       *[level] draw
    }
story-trim = Move { $number }: a costly mistake
story-doubt = Move { $number }: probably a mistake
story-find = Move { $number }: well found
story-their-slip = Your opponent had just slipped.
story-only-move = Only pit { $pit } kept the { $best ->
        [win] win
       *[level] draw
    }, and it was hard to see.
ui-tempted = Tempted by pit { $pit }?
