### The strategy course. A task is read over its first position, and what is said to its right pit
### over the last one that is shown.

course-order = Ordering extra moves
course-order-1 = Two pits give an extra move. Find the order that gets the most out of them, and wins.
course-order-1-right = Pit 5 did not change pit 4, so that gave its extra move too.
course-order-2 = Now there are three. Where does the longest chain begin?
course-order-2-right = Pits 5 and 3 each dropped a stone in the empty pit 6, and that stone gave one more move.
course-order-3 = The pit nearest your store is not always the one. Look for the chain that ends in a capture.
course-order-3-right = Pit 3 left one stone in pit 5, and that one captured.
course-order-rule = Have you a choice of extra moves? Start nearest your store. { course-rule-holds }

course-setting = Setting up a capture
course-setting-1 = There is no capture yet. Make one possible within this turn.
course-setting-1-right = The extra move emptied pit 6, and pit 5 landed there.
course-setting-2 = Empty one of your pits, so that you can capture there next turn. Look for the most stones opposite.
course-setting-2-right = You emptied pit 4, and then the stone from pit 3 landed there and captured.
course-setting-3 = Prepare a capture for your next turn.
course-setting-3-right = You emptied pit 5, and then pit 3 ended there with a capture.
course-setting-rule = No extra move? Take your largest capture, if it is of 4 stones or more. { course-rule-holds }

course-seeing = Seeing a capture coming
course-seeing-1 = Your opponent threatens a capture. Find it, and stop it.
course-seeing-1-right = Their stone in pit 4 could have captured your pile in pit 2. You moved it in time.
course-seeing-2 = The threat comes from further away this time.
course-seeing-2-right = The two stones that were in their pit 1 would have captured your pile in pit 4.
course-seeing-3 = You could capture. Look at what your opponent could do first.
course-seeing-3-right = Saving eleven stones is worth more than taking three.
course-seeing-rule = No capture or extra move, and 4 stones or more in danger? Leave the least to take. Of such pits, play the one nearest your store. { course-rule-holds }

course-piles = Big piles and the lap
course-piles-1 = A big pile comes round to your own row again. Count where it ends.
course-piles-1-right = The pile dropped a stone in their pit 6 on its way, and then captured that pit.
course-piles-2 = On a lap, stones pass over the pit they came from. Use that with your thirteen.
course-piles-2-right = The lap ended in your store, and left pit 6 empty for more.
course-piles-3 = Your pile would now end in a pit that is not empty. Prepare that first.
course-piles-3-right = With pit 1 emptied first, the pile came round and captured.

course-hoarding = Hoarding
course-hoarding-1 = At the end your whole row goes to your store. Keep your pile at home.
course-hoarding-1-right = One small move was enough, and the whole row went home.
course-hoarding-2 = Small moves pass the time while your opponent runs out. Make yours last.
course-hoarding-2-right = You never had to sow your pile in pit 6.
course-hoarding-3 = An extra move uses up your waiting moves. Is it needed now?
course-hoarding-3-right = You waited, and your opponent had to sow their pile.

course-starving = Starving a row
course-starving-1 = Your opponent has two stones left. Give them no more.
course-starving-1-right = They had to play their last stones into their store, and the 9 left in your row were yours.
course-starving-2 = End the game in this turn.
course-starving-2-right = Capturing their last stone ended it.
course-starving-3 = Empty their row, and all of yours goes home.
course-starving-3-right = An extra move, a capture, and eighteen stones brought home.
course-starving-rule = Is your opponent down to 3 stones or fewer? Give them none. Of such pits, play the one nearest your store. { course-rule-holds }

course-counting = Counting the ending
course-counting-1 = You need 25 stones. Count your store and your row, and find the way.
course-counting-1-right = 20 in the store, 2 captured and 3 left over: 25.
course-counting-2 = You need every stone in your row. Which one is in danger?
course-counting-2-right = Your stone in pit 1 got away in time. If it had stayed, their pit 5 would have captured it.
course-counting-3 = The capture that you can make now only draws. Count further.
course-counting-3-right = You waited, and captured their very last stone.

course-opening = The opening
course-opening-1 = The game is solved, and one first move is best. Which?
course-opening-1-right = Pit 3 gained a stone, and it is your move again.
course-opening-2 = Now finish the turn in the best way.
course-opening-2-right = Your opponent now has an extra move from pit 2. But your pit 6 is empty, and one stone there will give you one too.
course-opening-3 = Your opponent has answered with pit 5. What is best now?
course-opening-3-right = Their move had brought your pit 2 to five stones: just enough for an extra move.

course-won = You win by { stones }.
course-rule-holds = That is best in { $percent } of 100 positions. A random pit is best in { $chance }.
