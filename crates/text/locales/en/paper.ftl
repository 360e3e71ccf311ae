### Pictures and worksheets.

picture-you = You
picture-opponent = Opponent
picture-blank = An empty board
sheet-title = Mankala: find the winning move
sheet-name = Name:
sheet-task = It is your move. Yours are the bottom row and the store on the right, and stones are sown the way of the arrows. The large numbers are stones, and the small ones number the pits. Only one pit wins. Which?
sheet-blank = I play pit:
sheet-answers = Answers
sheet-pit = Pit { $pit }.
sheet-line = Best play: { $line }.
sheet-key = In “best play” the pits are yours and your opponent’s by turns, and a dash joins one player’s extra moves.
