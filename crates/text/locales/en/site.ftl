### The site that needs no server. See page.ftl for `ui-` messages.

building-once = This happens only once, and takes { $megabytes } MB of disk.
building-in-memory = It is kept in memory, and not on disk.
ui-unstored = This browser will not store your games, or is full. You can play on, but export them before you close the tab.
ui-stored = Your games are being stored again, and this tab's changes are saved.
ui-unseen = This browser cannot read your stored games and progress just now.
ui-partial = This page may be incomplete: the browser cannot read your stored games and progress just now.
ui-forked = A game went on differently in two places. Both versions are in “My games”.
ui-export-partial-question = This browser cannot read your stored games and progress just now. The file will have only what is in this tab, so keep any earlier export.
ui-export-partial = Export this part
ui-keeping = Your games are only in this browser.
ui-keeping-link = Keep them safe
page-keeping-why = A browser may clear a site's games: Safari does after seven days away. A site on the home screen is not cleared.
page-keeping-by-hand = Choose “Add to Home Screen” or “Install” in the browser's menu, or under Share on an iPhone.
page-keeping-export = An export holds your games and progress. Import it in “My games” anywhere else, such as an iPhone's installed copy, which starts empty.
page-install = Install
ui-imported-progress = { $file }: progress imported.
import-bad-progress = The progress in this file is damaged, too long, or from a later version of Mankala.

## A friend by message

page-by-message = By message
page-live-needs-server = Each turn is sent as a link. For live play, or a room with a tournament, start Mankala on a computer with
page-paste-link = Paste a friend's link
page-open-link = Open
ui-send-invitation = Send the invitation
ui-send-turn = Send your turn
ui-send-result = Send the result
ui-send-again = Send again
ui-unsent = Not sent yet
ui-sent = Sent, awaiting a reply
ui-result-sent = Result sent. Send again
ui-missed-sent = The game changed while its link was being sent. Send it again.
ui-letter-welcome = You play by message: make your move, then send the link back.
ui-letter-rematch = You are invited to a rematch
ui-letter-rematch-by = { $name } invites you to a rematch
ui-letter-accept = Accept and play
ui-letter-who = Who are you?
ui-letter-who-why = This browser has not seen these moves yet.
ui-letter-as-recipient = I was sent this link
ui-letter-as-sender = I sent this link
ui-letter-as-named = I am { $name }
ui-letter-text = Your move in our game of Mancala:
ui-letter-text-result = Our game of Mancala is over:
ui-letter-own = That is your own link. Send it to your friend, and wait for theirs.
ui-letter-old = That link is old. Here is the game as it now stands.
ui-letter-different = That link's moves differ from this game's, so nothing has changed. Ask your friend for their latest link.
ui-letter-foreign-moves = This link has moves of yours that were not made here. Did you make them on another device?
ui-letter-trust = Yes, they are mine
refusal-damaged-link = That link is cut short or altered, so no game has changed. Ask your friend to send it again.
refusal-newer-link = That link is from a later version of Mankala. Go online, wait a moment, and open it again.
