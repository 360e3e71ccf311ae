### For teachers: checking bots, rosters and reports, and the options for paper.

## What went wrong with a bot

fault-missing = There is no “{ $file }”.
fault-cannot-run = Its command cannot be run: a program that it names is missing, or is not executable.
fault-unlaunched = This computer cannot start one more process: { $why }
fault-out = It had broken down too often, and was not asked.
ended-early = It ended with no error: it has to go on reading lines until its input ends.
ended-with-status = Its exit status was { $status }.
ended-by-signal = Signal { $signal } ended it.
cause-counts-from-zero = It seems to count pits from 0, and they are counted from 1.
cause-wrong-row = It seems to choose from South's row even when it plays North.
cause-debugging = It seems to print debugging to standard output, where only the pit belongs: use standard error.
cause-no-flush = Its answer came only when its input ended: flush after each one, as print(pit, flush=True) does.
cause-slow-start = It said nothing at all: it may start slowly, which --start-time allows for, or be waiting for more than one line.
cause-bare-swap = Answer “swap 3” to swap if that is allowed, and else play pit 3.
errors-cut = […] (the start is cut)
errors-muted = […] (after 64 KiB, only the end is shown, with each forfeit)
option-start_time = What a bot has for starting up, at each launch (default: 10)

## check

about-check = Try a bot on a few positions, and say what to mend
option-check-player = A player, as for “match”: "cmd:python3 bot.py"
option-check-time = The most time for a move (default: 5)
option-check-position = Ask only about this position
check-whom = Name a bot, as in: mankala check "cmd:python3 bot.py", or give a --roster.
check-ok = ✓ { $name }: all is well. Start-up: { $start } s; slowest move: { $slowest } s.
check-fault = ✗ { $name }: { $reason }
check-failed = Bots to mend: { $failed } of { $all }.
check-at-given = The position: { $position }
check-at-start = At the start: { $position }
check-at-north = As North: { $position }
check-at-extra-move = With one pit to play, which earns an extra move: { $position }
check-at-again = Moving again after an extra move: { $position }
check-at-lap = With a pit that makes a full lap: { $position }
check-at-end = Near the end: { $position }

## A roster

option-roster = A class list as CSV, with the columns name, command and, if wanted, folder
roster-too-large = It is too large for a class list.
roster-not-utf8 = It is not UTF-8 text. In the spreadsheet, save it as “CSV UTF-8”.
roster-no-header = No row has the headings “name” and “command”.
roster-two-columns = Two columns are both headed as the name, the command or the folder.
roster-empty = There is nobody under its headings.
roster-row = row { $number }
roster-long-row = It has more cells than there are headings. Put quotes around a cell that holds the separator.
roster-no-name = It has no name.
roster-long-name = The name is over { $most } characters.
roster-same-name = An earlier row is also named “{ $name }”.
roster-no-command = { $name } has no command.
roster-open-quote = The command of { $name } has a quote that is never closed, or a line break.
roster-no-folder = { $name } has no folder “{ $folder }”.

## A report

value-folder = DIR
option-report = Keep each game in this folder, resume from it, and write a page there for each player
option-replay = Play this player's games of the report again, though it seems unchanged
option-tournament-review_time = The most time for reviewing the report's players, all together (default: 60)
option-tournament-force = Replace the file of --out, and the report of another tournament
report-not-ours = The folder holds files, and no report that this release can go on with. Name another, or add --force.
report-other-terms = This is the report of another tournament, which differs in { $what }. Name another folder, or add --force to replace it.
report-other-players = This is the report of another tournament, in which “{ $what }” plays. Name another folder, or add --force to go on with these players only.
report-in-use = Another tournament is writing this report now.
report-no-such-player = No player is named “{ $name }”.
report-plays-anew = { $name } is new or has changed, and plays every game.
report-resuming = Games kept from before: { $count }.
report-reviewing = Reviewing the players' moves
report-written = The report is in { $file }
report-title = A tournament of bots
report-terms = Rules: { $rules }. Pits a side: { $pits }. Games for each two players: { $games }. Seed: { $seed }.
report-standings = Standings
report-legend = Elo is above the average of these players. Where two intervals overlap much, the games have not shown which of the two is stronger.
report-interval-heading = 95% interval
report-interval = { $low } to { $high }
report-cross-table = Cross-table
report-cross-legend = Each row's score against the player whose number heads the column.
report-points = points
report-wins = wins
report-draws = draws
report-losses = losses
report-forfeits = forfeits
report-standing = Place { $place } of { $all }. Elo above the average: { $elo } (95% interval: { $low } to { $high }).
report-results = Results
report-against = against
report-other-bots = the other bots
report-all = all
report-unnamed = bot { $number }
report-times = A move took { $mean } s on average, and { $slowest } s at most.
report-start-up = From a launch to the first answer took { $seconds } s at most.
report-moves = Against perfect play
report-perfect = Perfect moves: { $perfect } of { $moves } ({ $percent }%), in a sample of the games. Forced moves are not counted.
report-wins-by-forfeit = Wins by forfeit: { $count }.
report-forfeits-title = Forfeits
report-forfeit = Game { $number }: { $name } forfeits against { $opponent } at { $position }
report-errors = The end of its standard error:
report-repeat = To repeat it, in the bot's folder:
report-more-forfeits = Forfeits beyond those listed here: { $count }.
report-out = It broke down in ten games in a row, and was not asked again. Games lost that way: { $count }.

## Paper

option-show-out = Write the position to this file, as an SVG picture
show-only-svg = The picture is an SVG file: end its name with .svg.
option-record = Take the position from a record in this file
option-game = Which of the file's games, from 1 (default: the first)
option-ply = After how many of its moves; 0 is the start (default: all)
load-no-game = The file's last game is number { $count }.
load-no-ply = Expected 0 to { $count }, which is the number of moves in the game.
option-grade = Only puzzles of one grade, from 1 (the easiest) to 5
option-puzzles-pits = Pits a side, 3 to 16 (default: 6)
option-sheet = Write a worksheet to print to this HTML file, with the answers on a page of their own
sheet-only-html = The worksheet is an HTML file, which a browser prints: end its name with .html.
puzzles-too-few = No more such puzzles can be found; found: { $count }. Try another grade, theme or board.

## Paper on the page

page-title-worksheet = Worksheet
page-to-worksheet = Puzzles to print
page-print = Print
page-save-picture = Save picture
page-sheet-grade = How hard
page-sheet-any = mixed
page-sheet-count = Puzzles
page-sheet-other = Other puzzles
ui-sheet-making = Finding puzzles: { $count } of { $all }…
ui-sheet-too-few = No more such puzzles can be found. Try another grade or board.
page-beans = A board to play on: use beans, buttons or beads for stones.
