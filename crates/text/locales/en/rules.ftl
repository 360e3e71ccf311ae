rules-name-mankala = Mankala
rules-name-kalah = Kalah
rules-name-kalah-empty = Kalah with empty captures
rules-name-kgp = Tournament Kalah (KGP)
rules-name-avalanche = Avalanche
rules-description-mankala = A full lap passes over the pit it started from.
rules-description-kalah = The textbook game: a full lap sows the pit it started from.
rules-description-kalah-empty = A last stone in an empty pit of yours is always banked.
rules-description-kgp = The game also ends once a store holds over half of the stones.
rules-description-avalanche = No captures; sowing goes on from an occupied last pit.

## How to play. $rules is the rule set's name in options.

rule-goal = You own one row of pits and the store on your right. The fuller store wins; equal stores are a draw.
rule-sowing = Choose a pit of yours that has stones. They are sown one by one, counter-clockwise, into both rows and your store, but never your opponent's store.
rule-lap = { $rules ->
        [mankala] Stones that go right round the board pass over the pit they came from.
       *[other] Stones that go right round the board are sown into the pit they came from too.
    }
rule-extra-move = If the last stone lands in your store, you move again.
rule-landing = { $rules ->
        [avalanche] If the last stone lands in an occupied pit, in either row, lift that pit and sow on. There are no captures.
        [kalah-empty] If the last stone lands in an empty pit of yours, it goes to your store with any stones from the pit opposite.
       *[other] If the last stone lands in an empty pit of yours, it captures the stones opposite, and goes to your store with them. With nothing opposite, it stays.
    }
rule-end = The game ends as soon as either row is empty{ $rules ->
        [kgp] , or a store holds more than half of all stones
       *[other] {""}
    }. Stones left in a row go to its owner's store.
