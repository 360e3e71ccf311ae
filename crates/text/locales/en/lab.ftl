### Matches, bots and the Kalah Game Protocol.

about-bot = Play on a Kalah Game Protocol server
value-server = SERVER
option-connect = The server to play on: HOST:PORT, ws://… or wss://…
option-bot-level = One of: { $levels } (default: a full-strength search)
option-bot-time = The most time for a move (default: 4)
option-bot-rules = The rule set: { $rules } (default: kgp)
option-name = The name to show on the server
option-token = The secret by which the server knows this bot (default: MANKALA_KGP_TOKEN)
option-match-time = The time for a move: a bot's limit (default: 5), and how long expert and perfect search
option-play-time = The time for a move: a bot's limit (default: 5), and how long expert and perfect search
option-opening = Random moves at the start of each pair of games (default: 4, or 0 with --pie, --start or --openings)
option-match-out = Save the games in this file, as records
option-review = Compare both players' moves with best play
option-review_time = The most time for reviewing each game (default: 10)
expected-server = Expected a host and a port, such as localhost:2671, or an address such as ws://localhost:8080/socket.

match-margin = Mean margin in stones: { $margin }.
match-elo = Elo difference: { $elo } (95% interval: { $low } to { $high }).
match-repeats = Pairs that only repeat an earlier one, and do not narrow the interval: { $count }. A longer --opening varies them.
match-yielded = Moves played at random for { $name }, which yielded without one: { $count }.
match-seed = To repeat these openings: --seed { $seed }
match-forfeit = Game { $number } against { $opponent }: { $name } forfeits at { $position }. { $reason }
match-forfeit-comment = { $name } forfeits against { $opponent }. { $reason }
match-forfeits = Games forfeited by { $name }: { $count }.
match-unfinished = The match was cut short; games planned: { $planned }.
match-interrupted = Interrupted. The results so far are above.
# Comments in records. `review` knows saved games by these very words, so they must not change.
match-opening-ends = end of the random opening
match-yielded-move = a random pit after a bare yield

audit-summary = Perfect moves: { $percent }% of { $moves }. Stones lost a game: { $lost }.
audit-unproved = Moves not proved in the time, and left out: { $count }.
audit-mistake = At { $position }, pit { $pit } lost { stones }.
audit-links = The links open the analysis board while “mankala” is running.

fault-stopped = Its move was interrupted.
fault-crashed = It ended, or closed its connection.
fault-timed-out = It gave no move within { $seconds } s.
fault-flooded = It wrote more than it was asked for.
fault-illegal = It answered “{ $answer }”, which is no legal pit.
contestant-listening = Waiting for a KGP client on 127.0.0.1:{ $port }
contestant-open-quote = The command has a quote that is never closed.
contestant-no-program = The command cannot be started. { $why }
contestant-no-port = The port cannot be opened ({ $detail }).
contestant-no-client = No client has connected.
play-forfeit = { $name } has no move at { $position }. { $reason }

bot-connected = Connected to { $server }. Ctrl-C leaves.
bot-unreachable = The server cannot be reached ({ $detail }).
bot-server-error = The server reports: { $words }
bot-not-kgp = That is not a server of version 1 of the Kalah Game Protocol.
bot-line-too-long = The server sent a line longer than 16 KiB.
bot-lost = The connection ended without a goodbye.
bot-goodbye = The server has said goodbye. Positions answered: { $count }.

value-elos = LOW,HIGH
option-sprt = Play until a sequential test decides between those Elo differences, such as 0,20; --games is then a limit
option-openings = A list of positions, one a line: each starts a pair of games
option-jobs = Games at a time, each with its own copy of a cmd: bot (default: 1 with bots, else one a core)
expected-sprt = Expected two Elo differences from -{ $most } to { $most }, the lower first, such as 0,20.
expected-name = Expected a name of 1 to { $most } characters before “=”.
openings-none = The list has no position.
openings-too-many = The list has more than { $most } positions.
sprt-decided = The test has decided: { $name } is at { $elo } Elo rather than { $other }.
sprt-undecided = The test has not decided between { $low } and { $high } Elo.
sprt-evidence = Evidence: { $evidence }; ±{ $threshold } decides.

about-tournament = Play everyone against everyone, and rate them
value-players = PLAYERS
option-entrants = Two or more with any --roster, each as for “match”, and if you like with a name: "v2=cmd:python3 bot.py"
option-tournament-games = Games for each two players (default: 100, or two for each of --openings)
option-tournament-time = { option-match-time }
option-tournament-out = { option-match-out }
tournament-size = A tournament needs 2 to { $most } players.
tournament-absent = { $name } forfeits every game. { $why }
tournament-out = { $name } has crashed or run out of time in { $count } games in a row, and forfeits the rest.
tournament-unfinished = The tournament was cut short: { $played } of { $planned } games.
tournament-player = player
tournament-elo = Elo
tournament-interval = 95%
tournament-games = games
tournament-score = score
tournament-legend = Elo is above the average of these players. Each numbered column is the score against the player in that place.
tournament-legend-short = Elo is above the average of these players. --report and --json have the cross-table.
