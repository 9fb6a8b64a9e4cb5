### The rules pages of draughts.

draughts-rules-goal = You win when your opponent cannot move, because every piece is captured or blocked.
draughts-rules-diagonal-step = Only the dark squares are used. A man steps one square diagonally forward.
draughts-rules-white-first = White moves first.
draughts-rules-jump = Capture by jumping over a neighbouring enemy piece to the empty square behind it. If you can capture you must, and the piece goes on jumping for as long as it can.
draughts-rules-backward = Men capture backward too. The captured pieces are lifted when the move is over, and none is jumped twice.
draughts-rules-flying-king = A man that ends its move on the far row becomes a king. A king flies any distance along a diagonal. It captures from afar and lands on any empty square behind, but must choose one from which it can capture again, if there is one.
draughts-rules-repetition = The game is drawn when the same position arises for the third time.
draughts-rules-small-board-draws = It is also drawn after 15 moves each in which only kings move and nothing is captured. Against a lone king, a king with at most one helper has 5 moves to win; so have three pieces, if the lone king holds the long diagonal.
draughts-rules-small-board-endings = When both sides have a king, an ending of 4 or 5 pieces is drawn after 30 moves each with no capture or crowning, and one of 6 or 7 pieces after 60.

draughts-rules-game-title = The game

draughts-rules-capturing-title = Capturing

draughts-rules-most-title = Take the most
draughts-rules-most = Of several captures, you must play one that takes the most pieces. Kings and men count alike.

draughts-rules-kings-title = Kings

draughts-rules-draws-title = Draws
draughts-rules-english-first = Black moves first. By tradition its men are red.
draughts-rules-english-capturing = Men capture forward only. Of several captures you may choose any.
draughts-rules-english-kings = A man that reaches the far row becomes a king, and its move ends there. A king steps and captures backward as well as forward, one square at a time.
draughts-rules-english-draws = It is also drawn after 40 moves each with no capture and no crowning.

draughts-rules-ballot-title = The 3-move ballot
draughts-rules-ballot = In tournaments the first three moves are drawn by lot, and the opening is played twice, with colours swapped. You can choose this for a new game.
draughts-rules-international-draws = It is also drawn after 25 moves each in which only kings move and nothing is captured. Against a lone king, three pieces with a king among them have 16 moves to win, and one or two have 5.
draughts-rules-russian-capturing = Of several captures you may choose any, even the shortest.

draughts-rules-crowned-on-the-way-title = Crowned on the way
draughts-rules-crowned-on-the-way = A man that touches the far row during a capture is a king at once, and goes on capturing as one.
draughts-rules-turkish-step = Every square is used. A man steps one square forward or sideways, never diagonally or back.
draughts-rules-turkish-capturing = Men capture forward and sideways. Each piece is lifted as it is jumped, which may open the way to more.
draughts-rules-turkish-kings = A man that ends its move on the far row becomes a king. A king flies any distance along a row or a column, and captures from afar. It may not turn straight back between two jumps.
draughts-rules-turkish-draws = It is also drawn when each side has one piece left.

draughts-rules-light-corner = The board is turned so that each player has a light corner on the left.
draughts-rules-black-first = Black moves first.
draughts-rules-choice-title = Which capture
draughts-rules-italian-capturing = Men capture forward only, and a man can never capture a king.
draughts-rules-italian-choice = Of several captures, you must take the most pieces. If that is equal, capture with a king; then take the most kings; then go the way that meets a king first.
draughts-rules-italian-draws = The game is drawn when the same position arises for the fourth time, or after 40 moves each in which only kings move and nothing is captured.
draughts-rules-spanish-capturing = Men capture forward only. The captured pieces are lifted when the move is over, and none is jumped twice.
draughts-rules-spanish-choice = Of several captures, you must take the most pieces. If that is equal, take the most kings.
draughts-rules-spanish-draws = It is also drawn after 20 moves each in which only kings move and nothing is captured.
draughts-rules-pool-not-crowned = A man that only touches the far row during a capture jumps on as a man.
draughts-rules-pool-draws = It is also drawn after 30 moves each in which only kings move and nothing is captured. Three kings must catch a lone king before it has made 13 moves.
draughts-rules-frisian-capturing = Men and kings capture in eight directions: on the diagonals, and along rows and columns over the next dark square. The captured pieces are lifted when the move is over, and none is jumped twice.
draughts-rules-frisian-choice = Of several captures, you must play the one of highest value. A king is worth more than one man, and a little less than two. If the value is equal, capture with a king.
draughts-rules-frisian-kings = A king steps only along diagonals, but also captures from afar along rows and columns. While you have a man, one king may make only three steps in a row. A capture, or a move of another piece, frees it.
draughts-rules-frisian-draws = Two kings have 7 moves to catch a lone king. One king against one is drawn after 2 moves each.
draughts-rules-frysk-title = Frysk!
draughts-rules-frysk = Frysk! is the same game with five men each, on the back rows. You can choose it for a new game.
