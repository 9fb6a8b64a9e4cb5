### The lessons in draughts. A step has an idea, a .task, and what is said when it is .done.

draughts-lessons-on-english-board = Most of these are played as English draughts, where men capture only forward and kings take single steps. The ideas carry over.

## Steps that several games share

draughts-lessons-first-move = The game is played on the dark squares. A man steps one square diagonally forward. Click a man and then a square, or drag it.
    .task = Make any first move.
    .done = A man never steps back, so every step is for good.

draughts-lessons-jump = Capture by jumping over a neighbouring enemy to the empty square behind it. If you can capture, you must: the red arrow is not allowed now.
    .task = Capture the man.
    .done = Your opponent must capture too. Most tactics are built on that.

draughts-lessons-backward = Men step only forward, but they capture backward too.
    .task = Capture the man behind you.
    .done = So a man that has slipped past you is not yet safe.

draughts-lessons-most = A piece that can jump again must go on, in the same move. Of several captures, you must play one that takes the most pieces.
    .task = Play the capture that takes two.
    .done = Only the number counts: a king is one piece, like a man.

draughts-lessons-crown = A man that ends its move on the far row is crowned, and becomes a king.
    .task = Make a king.
    .done = From your next turn, it moves backward too.

draughts-lessons-not-crowned = A man that only touches the far row during a capture must jump on, and is not crowned.
    .task = Capture both men, and watch your own.
    .done = It is still a man. Players give up a piece to deny a king in this way.

draughts-lessons-flying-king = A king flies any distance along a diagonal, and captures from afar. It may land on any empty square behind its prey, but must choose one from which it can capture again.
    .task = Capture two men with the king.
    .done = A flying king is worth several men.

draughts-lessons-win = You win when your opponent cannot move: every piece is captured, or blocked.
    .task = Win in one move.
    .done = Black has no move left. You know the rules: now play a game.

## English

draughts-lessons-english = The moves
    .summary = Steps, jumps, kings and how to win.

draughts-lessons-english-multiple-jump = A piece that can jump again must go on, in the same move, and may turn. Of several captures you may choose any.
    .task = Capture three men in one move.
    .done = Men with gaps between them invite a multiple jump.

draughts-lessons-english-forward-only = In English draughts a man captures only forward.
    .task = The man behind you is safe. Step on.
    .done = Once two men have passed each other, neither can harm the other.

draughts-lessons-english-king = A king steps and jumps in all four directions, one square at a time.
    .task = Capture two men with the king.
    .done = A king can attack men from behind, where they cannot hit back.

## International

draughts-lessons-international = The moves
    .summary = The big board, the majority rule and flying kings.

## Brazilian

draughts-lessons-brazilian = The moves
    .summary = The majority rule and flying kings on the small board.

## Russian

draughts-lessons-russian = The moves
    .summary = Free choice of captures, and crowning in mid-move.

draughts-lessons-russian-free-choice = A piece that can jump again must go on. But of several captures you may choose any, even the shorter.
    .task = Take one man or two, as you like.
    .done = Both were legal. Look at where you land, and not only at how many you take.

draughts-lessons-russian-crowned-on-the-way = A man that reaches the far row during a capture is crowned there and then, and jumps on as a king.
    .task = Capture two men in one move.
    .done = The second jump was a king's, from afar.

## Italian

draughts-lessons-italian = The moves
    .summary = Kings that men cannot touch, and the order among captures.

draughts-lessons-italian-safe-king = A man captures only forward, and it can never capture a king.
    .task = The king in front of you is safe. Step past it.
    .done = Only a king can take a king, so the first king is a great prize.

draughts-lessons-italian-by-king = A king steps and jumps one square in all four directions. If a man and a king can take equally many, the king must do it.
    .task = Capture with the king.
    .done = If that is equal too, take the most kings, and then go the way that meets a king first.

## Spanish

draughts-lessons-spanish = The moves
    .summary = Forward captures, flying kings, and quantity before quality.

draughts-lessons-spanish-most-kings = Men capture only forward. Of captures that take equally many pieces, you must play the one that takes the most kings.
    .task = Capture the king.
    .done = Quantity comes first, and then quality.

## Pool

draughts-lessons-pool = The moves
    .summary = Backward captures, a free choice and flying kings.

## Frisian

draughts-lessons-frisian = The moves
    .summary = Captures in eight directions, their value, and the king that must rest.

draughts-lessons-frisian-straight = Steps are diagonal, but captures also run along rows and columns, over the next dark square. They may go backward too.
    .task = Capture up the column, and then along the row.
    .done = Men that stand side by side are not safe here.

draughts-lessons-frisian-value = Of several captures, you must play the one of highest value. A king is worth more than one man, and a little less than two.
    .task = Play the capture that is worth more.
    .done = Two men would have come before the king. If the value is equal, a king must do the capturing.

draughts-lessons-frisian-rest = While you have a man, one king may make only three steps in a row. Your king has just made its third.
    .task = Move the man.
    .done = Now the king is free again. A capture would also have freed it.

## Steps of Italian and Spanish

draughts-lessons-most-first = A piece that can jump again must go on, in the same move. Of several captures, you must play one that takes the most pieces.
    .task = Play the capture that takes two.
    .done = The number comes first. Kings count only when it is equal.

## Turkish

draughts-lessons-turkish = The moves
    .summary = Straight lines in place of diagonals.

draughts-lessons-turkish-step = Every square is used. A man steps one square forward or sideways: never back, and never diagonally.
    .task = Step the ringed man sideways.
    .done = A step sideways gives nothing away, so it is a handy way to wait.

draughts-lessons-turkish-king = A king flies along ranks and files, and captures from afar. Each piece leaves the board as it is jumped. Between two jumps the king may turn, but not straight back.
    .task = Capture three men with the king.
    .done = The king had to land where it could capture again.

## Hold the centre

draughts-lessons-centre = Hold the centre
    .summary = Pieces in the middle have the most to do.

draughts-lessons-centre-opening = The four ringed squares are the centre. A man there keeps both of its ways forward, and can turn to either wing.
    .task = You are Black. Open by moving a man into the centre.
    .done = All four such openings are sound, and 11-15 is the most played.

draughts-lessons-centre-recapture = Black has taken a man, and you can take back in two ways. When the count is the same, look at where you land.
    .task = Capture towards the centre.
    .done = The exchange cost nothing, and left your man in the middle.

draughts-lessons-centre-king = A king in the centre looks four ways, so it can attack two pieces at once.
    .task = Attack both men, and capture the one that stays.
    .done = Black could save only one, and the ending is won.

## Keep off the edge

draughts-lessons-edge = Keep off the edge
    .summary = The side looks safe, but costs half your moves.

draughts-lessons-edge-man = A man on the edge cannot be jumped, which makes it tempting. But it has only one way forward, and a single enemy can watch that.
    .task = Move the ringed man so that it stays free.
    .done = From here it has two ways on, so you keep moves in hand.

draughts-lessons-edge-man-held = One man held yours on the edge, and you ran out of safe moves.

draughts-lessons-edge-exchange = Here the choice between the side and the middle decides the game.
    .task = Head inward, even though it means an exchange.
    .done = After the exchange your man watched both of Black's squares.

draughts-lessons-edge-exchange-avoided = Both men stood on the edge, with one way each, and both ways were watched.

draughts-lessons-edge-king = A king on the edge has two moves where it had four. One king against one is usually a draw, unless you are driven to the side.
    .task = Keep the draw: move away from the left side.
    .done = With room behind it, your king cannot be shut in.

draughts-lessons-edge-king-pressed = Black's king pressed yours against the side, until no square was safe.

## Advance with support

draughts-lessons-support = Advance with support
    .summary = A man is safe when the square behind it is filled.

draughts-lessons-support-fill = A jump needs an empty square to land on. Black threatens to jump your ringed man.
    .task = Save it without moving it.
    .done = The landing square is filled, so there is no jump.

draughts-lessons-support-fill-missed = The square behind stayed empty, and Black jumped twice.

draughts-lessons-support-wait = Before a man goes forward, ask who could fill the square behind it if it were attacked. A man cannot come back.
    .task = Your front man is alone. Make a move that does not lose it.
    .done = Bring the others up first. Either step by the front man would have lost it.

draughts-lessons-support-too-far = The man was attacked, and no friend could get behind it in time.

draughts-lessons-support-attack = Now it is Black who has run too far ahead. No friend can reach the ringed man in one move.
    .task = Attack it, and win it.
    .done = It could neither stay nor run. You are a man ahead.

## The back rank

draughts-lessons-back-rank = The back rank
    .summary = Keep your own guards at home, and get past theirs.

draughts-lessons-back-rank-guards = Your back rank is where Black is crowned. The two ringed guards keep a lone man from getting in, so move them last.
    .task = Leave the guards at home, and stop the third black man too.
    .done = The guards held two men without making a move.

draughts-lessons-back-rank-guards-crowned = The guard left, and Black was crowned at once.

draughts-lessons-back-rank-guards-walked-in = The guard left, and Black walked in.

draughts-lessons-back-rank-pass = A guard stops a man that comes alone. It cannot jump one that has a friend behind it.
    .task = Get past the guard and make a king, losing nothing.
    .done = The man on the edge filled the guard's landing square.

draughts-lessons-back-rank-pass-alone = Nothing stood behind that man.

draughts-lessons-back-rank-pass-wrong-man = That man left its own square empty for the guard to land on.

draughts-lessons-back-rank-exchange = A guard must capture like any other man, so an exchange can pull it off the back rank.
    .task = Exchange Black's last guard.
    .done = Black's back rank is empty and yours is not. With best play, that wins.

## The race to a king

draughts-lessons-crowning = The race to a king
    .summary = Count the steps, and pick the open road.

draughts-lessons-crowning-count = When men have passed each other, count the rows that each has left. Black's runner needs two moves, and it is your turn.
    .task = Be the first to make a king.
    .done = Two moves against two, and you moved first. One move with the other man would have lost the race.

draughts-lessons-crowning-road = A runner needs a free road too. Trace both ways to the far row, and see which squares the defender can jump.
    .task = Make a king in two moves.
    .done = You ran away from the defender, while your own guard stayed at home.

draughts-lessons-crowning-road-watched = That road led past the defender.

draughts-lessons-crowning-capture = A capture can crown too, and it covers two rows at once. Your ringed man is attacked, but you need not save it.
    .task = Let it go, and crown with a capture.
    .done = The numbers are level, but you have the only king. With best play, that wins.

## Give one, take two

draughts-lessons-shot = Give one, take two
    .summary = Use the forced capture to set up your own.

draughts-lessons-shot-pull = Your opponent must capture, so you can put an enemy man where you want it by offering one of yours. That is a shot.
    .task = Give a man to pull Black to the ring, then take two.
    .done = The man that captured became the first step of your double jump.

draughts-lessons-shot-clear = A shot can also pull a man out of the way. Without the ringed man, you could jump twice.
    .task = Make it move, then take two.
    .done = Two men and a king for one man. Imagine the jump first, then look for the gift.

draughts-lessons-shot-free-move = While your opponent is busy capturing, you get a move for free. Use it to stand where you will jump from.
    .task = Find the move that gives one and takes two.
    .done = The man that you moved opened the gift, and made the jump.

draughts-lessons-shot-international = Shots work in every kind of draughts. This is the international board.
    .task = Give one, and take two.
    .done = Before every move, check each gift: yours, and your opponent's.

## Leave only bad moves

draughts-lessons-zugzwang = Leave only bad moves
    .summary = Nobody may pass, so having to move can lose.

draughts-lessons-zugzwang-face = There is no passing in draughts. If every move loses, your opponent must still play one. That is zugzwang.
    .task = Stand where you watch both of Black's squares.
    .done = Face to face with one row between, whoever must move loses.

draughts-lessons-zugzwang-opposition = It works from afar too. Step onto the same column as the enemy man, and keep facing it as it comes.
    .task = Take the same column, and win.
    .done = This is called having the opposition, or “the move”.

draughts-lessons-zugzwang-last-safe-move = With more men, list your opponent's safe moves, and take the last one away. Two black men are held already.
    .task = Leave Black no safe move, and capture all three.
    .done = You threatened nothing. Black lost only because it had to move.

## Trap a piece at the side

draughts-lessons-trap = Trap a piece at the side
    .summary = How endings with kings are won.

draughts-lessons-trap-side = A king on the side has two squares to go to. One piece, two columns away, watches both.
    .task = Shut the king in, and capture it.
    .done = Either way out led into your jump.

draughts-lessons-trap-single-corner = The corner with one dark square is a trap as well. Keep the king from the open board, and it must go to the side.
    .task = Approach, and win the king in four moves.
    .done = A lone king should run for a corner with two dark squares instead.

draughts-lessons-trap-double-corner = In that double corner a king shuttles safely against one king. Two kings win: one goes in to push it out, and the other traps it at the side.
    .task = Follow the arrows to learn the method.
    .done = Enter the corner, push the king out, and shut it in. Many games end this way.
