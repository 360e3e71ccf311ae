### The web pages. Scripts get every `ui-` message and fill in its variables themselves, so those
### cannot choose between variants; `$stones` comes with its noun.

page-description = Play, learn and study Mancala.
page-title-play = Play
page-title-games = My games
page-title-rules = Rules
page-title-missing = There is no such page
page-skip = Skip to the content
page-language = Switch to English
page-menu = Menu
page-needs-script = The board needs JavaScript.
page-cancel = Cancel
page-done = Done
ui-offline = The server cannot be reached. Your moves are saved; trying again…
ui-failed = That did not work. Please try again.
ui-out-of-range = { $name }: choose a whole number from { $least } to { $most }.

## Settings

page-settings = Settings
page-speed = Animation
page-slow = Slow
page-normal = Normal
page-fast = Fast
page-no-animation = None
page-sound = Sound
page-off = Off
page-on = On
page-theme = Background
page-auto = Automatic
page-light = Light
page-dark = Dark
page-board-wood = Wood
page-board-night = Night sky
page-board-plain = High contrast
page-pebbles = Stones
page-pebbles-glass = Glass
page-pebbles-beans = Beans
page-pebbles-discs = Discs
page-keys = Keys: a pit’s number plays it, Ctrl+Z undoes, ← and → step through the moves, Esc skips an animation.

## The board

page-board = Board
page-commentary = Commentary
ui-south = { side-south }
ui-north = { side-north }
ui-you = You
ui-opponent = Opponent
ui-computer = Computer
ui-at-level = { $level }
ui-pit = pit { $pit }
ui-your-store = Your store
ui-pit-name = { $name }, pit { $pit }: { $stones }
ui-store-name = { $name }, store: { $stones }
ui-preview = Pit { $pit }: { $effect }
ui-passed-over = Passed over
ui-captured = Capture! +{ $count }
ui-nothing-opposite = Nothing to capture
ui-extra-move = Extra move!
ui-swept = Leftover stones +{ $count }
ui-passed = No stones, no move
ui-other-row = That is the other row. Choose one of the glowing pits.
ui-empty-pit = Pit { $pit } is empty. Choose one with stones.

## A game

page-new-game = New game
page-undo = Undo
page-redo = Redo
page-flip = Flip
page-flip-board = Flip the board
page-resign = Resign
ui-again = Play again
page-moves = Moves
page-no-moves = The moves will be listed here.
page-step-first = To the start
page-step-back = One move back
page-step-forward = One move on
page-step-last = To the last move
ui-versus = { $south } vs { $north }
ui-goal = Gather more stones in your store than your opponent.
ui-how-to-start = Choose a glowing pit.
ui-your-move = Your move
ui-to-move = { $name } to move
ui-thinking = { $name } is thinking…
ui-unproven = { move-unproven }
ui-you-sow = You sow…
ui-sowing = { $name } sows…
ui-browsing = Looking back: move { $ply } of { $plies }
ui-move-name = Move { $number }: { $name }, pit { $pit }
ui-you-win = You win!
ui-wins = { $name } wins
ui-draw = A draw
ui-reason-empty-row = A row is empty, so the stones left went to their owner’s store.
ui-reason-handed-over = A row is empty, so the stones left went to the store of that empty row.
ui-reason-empty-board = No stones are left in play.
ui-reason-majority = { reason-majority }
ui-reason-resigned = { reason-resigned }
ui-reason-agreed = { reason-agreed }
ui-reason-forfeit = { reason-forfeit }
ui-reason-double-forfeit = { reason-double-forfeit }
ui-reason-time = { reason-time }
ui-reason-adjudicated = { reason-adjudicated }
ui-you-time = Your time has run out.
ui-you-forfeit = You forfeit the game.
ui-you-resigned = You resigned.
ui-resign = Resign
ui-resign-question = Give up this game?
ui-resign-side-question = Does { $name } give up this game?
page-see-board = Close and see the board
page-result = Result
ui-sending = Sending your move…
ui-game-restored = The server has gone back to an earlier copy of this game.
ui-missed-moves = Your move was not made, as the game changed before it arrived.
ui-missed-undo = Nothing was undone, as the game changed meanwhile.
ui-missed-redo = Nothing was redone, as the game changed meanwhile.
ui-missed-resign = The game was over before your resignation arrived.
ui-missed-offer = Your offer was not made, as the game changed meanwhile.
ui-missed-answer = That offer no longer stands.
ui-game-gone = That game no longer exists. Here is a fresh board.
