### The lesson in 3D checkers. A step has an idea, a .task, and what is said when it is .done.

checkers-3d-lessons-moves = The moves
    .summary = Steps and jumps between levels, kings and closed levels.

checkers-3d-lessons-step = Level B lies above level A. A man steps diagonally forward, on its own level or onto the next one.
    .task = Step the ringed man forward onto level B.
    .done = A man has up to five steps, where on one board it has two.

checkers-3d-lessons-straight = A piece may also go straight up or down, to the square with the same number.
    .task = Move the ringed man straight up.
    .done = That gives no ground, so it is a handy way to wait.

checkers-3d-lessons-jump = You can jump an enemy on the next level too, and you land on its level. If you can capture, you must.
    .task = Capture the man on level B.
    .done = Before each move, look at both levels.

checkers-3d-lessons-king = A man that reaches the far row becomes a king, which also jumps backward. A piece that can jump again must go on.
    .task = Capture both men that stand above one another.
    .done = The king jumped one on the way out, and the other on the way back.

checkers-3d-lessons-closed = A level with no piece on it is closed for good, and is shown dimmed.
    .task = Level B is closed. Step forward on level A.
    .done = From here on, it is English draughts.

checkers-3d-lessons-win = You win when your opponent cannot move: every piece is captured, or blocked.
    .task = Win in one move.
    .done = Red has nothing left. You know the rules: now play a game.
