### Rooms and their tournaments, which only a server has. The site leaves out the `ui-room-` messages.

## The way in

page-title-rooms = Rooms
page-title-room = Room
page-title-projector = Projector view
page-to-rooms = A room for a class or a club
page-to-room = To the room
ui-room-title = { page-title-room }
page-have-code = Have a code?
page-enter-room = Enter
ui-room-type-code = Type the room’s eight digits.
ui-room-bad-code = No room has this code. Check its eight digits.
page-for-class = For a class or a club
page-room-means = Show the code, and everyone joins from a phone with only a name. They challenge each other, or you start a tournament.
page-new-room = New room
page-room-name = The room’s name
page-room-name-example = Class 4b
ui-room-usual-name = Our room
page-make-room = Make the room

## A player

page-room-your-name = What is your name?
ui-room-join = Join
ui-room-closed = The door is closed: nobody new can join.
ui-room-handed-back = This link gives you back your place, with your name and your points.
ui-room-take-place = Take my place
ui-room-playing-as = You play as { $name }
ui-room-choose = Wait for a tournament, or play somebody now.
ui-room-choose-after = You can play somebody now.
page-play-anyone = Play anyone
ui-room-seeking = Looking for an opponent…
ui-room-challenging = Waiting for { $name } to answer…
ui-room-challenged-by = { $name } wants to play you.
ui-room-challenge-lapsed = { $name } cannot play now.
ui-room-play = Play
ui-room-opponent = Your opponent now: { $name }
ui-room-game-is-on = Your game is on!
ui-room-second-game = The second game against { $name }
ui-room-to-game = Back to your game
ui-room-next-game = Next game
ui-room-leave = Sit out
ui-room-leave-question = Sit out? You get no games until you come back.
ui-room-leave-game-question = Sit out? You forfeit the game that you are playing.
ui-room-you-away = You are sitting out. To play again, press “I am back”.
ui-room-you-missed = You did not move in time, so you are sitting out. To play again, press “I am back”.
ui-room-come-back = I am back
ui-room-you-removed = You have been removed from this room.
ui-room-hurry = Move within { $seconds } s, or you forfeit.
ui-room-hurry-other = { $name } has { $seconds } s left to move.

## The people and their games

ui-room-people = In the room: { $count }
ui-room-standings = Standings
ui-room-nobody = Nobody has joined yet.
page-show-everyone = Show everyone
ui-room-is-free = free
ui-room-is-seeking = looking for a game
ui-room-is-playing = playing
ui-room-is-waiting = waiting
ui-room-is-offline = offline
ui-room-is-away = sitting out
page-boards = Games in progress
ui-room-watch = Watch

## A tournament

ui-room-round = Round { $round } of { $rounds }
ui-room-ended = The tournament is over
ui-room-ended-early = The tournament ended with round { $round }
ui-room-standing = Your place: { $place } · points: { $points }
ui-room-points = { $points } pts
ui-room-awaiting-round = Your next game opens when this round ends.
ui-room-awaiting-end = The last games are still being played.
ui-room-bye = You have no opponent this round, and that counts as a win.
ui-room-to-podium = See the podium
page-podium = Podium
page-tiebreaks = A win is 1 point and a draw half. The small figures break ties: first the sum of the opponents’ points (Buchholz), then that of the beaten ones’, with half for a draw (Sonneborn-Berger).

## Whoever runs it

page-room-unreachable = Only this computer can reach the room. To let phones in, stop Mankala and start it with
page-scan-or-type = Scan the code, or type these digits at
page-copy-room-link = Copy the link
page-full-screen = Full screen
page-play-too = I play too
ui-room-close-door = Close the door
ui-room-open-door = Open the door
page-start-tournament = Start a tournament
page-tournament = Tournament
page-rounds = Rounds
ui-room-too-few = It takes two players at least. Players so far: { $count }.
ui-room-swiss = Players: { $count }. Swiss: each round pairs those with like points. For everyone against everyone, choose { $rounds }.
ui-room-round-robin = Players: { $count }. Everyone against everyone, which ends with round { $rounds }.
page-first-move = How to even out the first move?
page-fairness-turns = Take turns
page-fairness-means-turns = Everyone begins about half of their games
page-fairness-two-games = Two games a round
page-fairness-means-two-games = Each begins one of them
page-fairness-pie = { page-pie }
page-fairness-means-pie = { page-pie-means }
page-fairness-fair = Fair starts
page-fairness-means-fair = The stones lie so that neither side is ahead
ui-room-sitting-out = Sitting out, and so not playing: { $count }.
ui-room-starts-at-once = The games open at once, and whoever does not move within 45 seconds forfeits.
ui-room-no-clock = With no clock, whoever takes three minutes over a move forfeits.
ui-room-interrupts = It interrupts the games in progress.
ui-room-replaces-standings = It replaces the last tournament’s standings: download them first to keep them.
page-stop-tournament = End the tournament
ui-room-stop-question = When is the tournament to end?
ui-room-stop-after-round = After this round
ui-room-stop-now = Now: the games in progress do not count
ui-room-decide = Decide
ui-room-decide-question = How does the game between { $south } and { $north } end?
ui-room-manage = Rename, hand back or remove
page-person-name = Name
page-end-break = End their sitting out
page-hand-back = Move to another phone
page-hand-back-means = Let only this person scan the code. It works once, and their earlier phone or browser loses the place.
page-joined-again = Or, if they have joined again, as whom?
page-hand-to = Move
ui-room-remove = Remove from the room
ui-room-remove-question = Remove { $name }? Any game that they are playing is forfeited. You can let them back later.
page-removed = Removed
ui-room-let-back = Let back in
page-download-standings = Standings (CSV)
page-download-games = Games’ records
ui-room-delete = Delete the room
ui-room-delete-question = Delete “{ $name }” and its standings for good? The players keep their own games.

## The standings as a file

csv-separator = ,
csv-decimal-mark = {"."}
csv-place = place
csv-name = name
csv-points = points
csv-buchholz = buchholz
csv-sonneborn-berger = sonneborn_berger

## Refused requests, by code

refusal-host-only = On this network, rooms are made by whoever started Mankala, in a browser that has opened the host’s link.
refusal-no-such-room = There is no such room. It may have been deleted.
refusal-no-such-player = There is no such person here.
refusal-not-your-room = Only whoever runs the room can do that.
refusal-not-in-room = Join the room first.
refusal-removed = { ui-room-you-removed }
refusal-door-closed = { ui-room-closed }
refusal-room-full = The room is full: the limit on people is { $most }.
refusal-too-many-rooms = The limit on rooms is { $most }. Delete one first.
refusal-no-name = Type a name.
refusal-player-busy = That person cannot play now.
refusal-tournament-running = That has to wait until the tournament is over.
refusal-no-tournament = No tournament is being played.
refusal-too-few-players = A tournament takes two players at least.
