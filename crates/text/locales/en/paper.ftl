### Pictures and worksheets.

picture-you = You
picture-opponent = Opponent
picture-blank = An empty board
sheet-title = Mankala: find the winning move
sheet-name = Name:
sheet-task = You play the bottom row, and it is your move. The large numbers are stones, and the small ones number the pits. Only one pit wins. Which?
sheet-blank = I play pit:
sheet-answers = Answers
sheet-pit = Pit { $pit }.
sheet-line = With the best replies: { $line }.
