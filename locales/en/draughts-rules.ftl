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
