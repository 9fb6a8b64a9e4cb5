### The rules page of 3D checkers.

checkers-3d-rules-game-title = The game
checkers-3d-rules-game = This is English draughts on two boards, one above the other. Level A is the lower, and squares with the same number lie above one another. Black moves first. You win when your opponent cannot move.
checkers-3d-rules-step = A man steps one square diagonally forward, on its own level or onto the next one. It may also go straight up or down.

checkers-3d-rules-capturing-title = Capturing
checkers-3d-rules-jump = Jump an enemy that stands one diagonal step ahead, on your level or the next. You land on the empty square behind it, on its level. There is no jump straight up or down.
checkers-3d-rules-must = If you can capture you must, and the piece goes on jumping for as long as it can. Of several captures you may choose any.

checkers-3d-rules-kings-title = Kings
checkers-3d-rules-kings = A man that reaches the far row of any level becomes a king, and its move ends there. A king also steps and jumps backward.

checkers-3d-rules-closed-title = Closed levels
checkers-3d-rules-closed = A level with no piece on it is closed for good, and is shown dimmed. Pieces pass through it to the nearest open level.

checkers-3d-rules-players-title = Three or four players
checkers-3d-rules-players = Three or four play on four levels, in the order Black, Red, Blue, Green. A game for three has no Black. Four may play in teams, Black and Green against Red and Blue. You cannot jump a partner.
checkers-3d-rules-out = A side that cannot move on its turn is out, and so is one that resigns or runs out of time. Its pieces leave the board. The last side or team left wins.

checkers-3d-rules-draws-title = Draws, and our rulings
checkers-3d-rules-draws = The game is drawn when the same position arises for the third time, or after 40 rounds with no capture, no crowning and no side put out.
checkers-3d-rules-rulings = The game follows Paul Glover's of 1989–90, whose rules are only partly public. These are our own rulings: the draws, passing through a closed level, no jump straight up or down or over a partner, that the pieces of a side that is out leave, and leaving out his Princes.
