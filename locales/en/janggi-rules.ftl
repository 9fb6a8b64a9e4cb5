### The rules pages of Janggi and Eopgi.

janggi-rules-game-title = The game
janggi-rules-game = Checkmate the enemy general. Pieces stand on the points where lines cross, and capture by moving onto an enemy piece. Cho (楚) moves first, and Han (漢) second.
janggi-rules-setups = Before the game, Han and then Cho choose the order of their horses and elephants. If you do not read the characters, choose pictures in the settings.

janggi-rules-general-title = General and guards
janggi-rules-general = They take one step along a drawn line, and never leave the palace: the nine points joined by the cross.

janggi-rules-chariot-title = Chariot
janggi-rules-chariot = It goes any distance along a straight line, the diagonals of a palace included. It is the strongest piece.

janggi-rules-cannon-title = Cannon
janggi-rules-cannon = It goes like a chariot, but must leap exactly one piece, its screen, both to move and to capture. It never leaps a cannon or captures one.

janggi-rules-horse-title = Horse
janggi-rules-horse = One point straight, then one diagonally outward. A piece on the first point blocks it.

janggi-rules-elephant-title = Elephant
janggi-rules-elephant = One point straight, then two diagonally outward. A piece on either point along the way blocks it.

janggi-rules-soldier-title = Soldier
janggi-rules-soldier = One step forward or sideways, never back. In a palace it may also go forward along a diagonal.

janggi-rules-check-title = Check and checkmate
janggi-rules-check = An attack on the general is check, “janggun”, and must be parried at once, “meonggun”. If it cannot be, that is checkmate. Try it here.

janggi-rules-passing-title = Passing and points
janggi-rules-passing = When not in check, you may pass. Two passes in a row stop the game, and so do repeating a position and a long run with no capture.
janggi-rules-points = The side with more points left then wins: chariot 13, cannon 7, horse 5, elephant 3, guard 3, soldier 2, and 1.5 to Han for moving second. The traditional and casual rule books call it a draw.
janggi-rules-repetition = Repeating a position by checking on every move loses. Under the modern rule book, so does shuttling one piece to and fro. The board warns you first.

janggi-rules-bikjang-title = Bikjang
janggi-rules-bikjang = Under the tournament and traditional rule books, when the generals face each other on an open file, the side to move must end that, or pass and so stop the game.

janggi-rules-stacking-title = Stacking
janggi-rules-stacking = Eopgi Janggi, by RB System, is Janggi with the piggyback of Yut. Move a piece onto a friendly one, by its usual move, and the two become a stack. All else is as in Janggi.
janggi-rules-stack-of-two = A stack holds two, never three, and which is on top means nothing. Generals and guards do not stack.

janggi-rules-carrying-title = Moving together
janggi-rules-carrying = A stack moves and captures as either of its members. But it is captured as one, and both are lost.

janggi-rules-unstacking-title = Unstacking
janggi-rules-unstacking = Either member may leave by its own move, to an empty point or to capture, and the other stays. Pick the stack up and choose who goes.

janggi-rules-stacked-cannons-title = Cannons
janggi-rules-stacked-cannons = A stack that holds a cannon counts as one: no cannon leaps it or captures it, and it cannot capture a cannon. Its partner can, by unstacking. Any other stack is a single screen.

janggi-rules-unmoved-soldiers-title = Soldiers
janggi-rules-unmoved-soldiers = A soldier that has never moved cannot stack, or be stacked on. The board marks such soldiers.

janggi-rules-house-title = House rules
janggi-rules-guard-stacking = Guards may stack: a stack that holds a guard stays in its palace, though the partner may unstack and leave.
janggi-rules-soldier-retreat = Two soldiers may retreat: a stack of two soldiers, or one leaving it, may step back, and may capture so.
janggi-rules-restack = Unstack onto a friend: a piece that leaves a stack may stack again in the same move.

janggi-rules-eopgi-1-title = In Eopgi 1
janggi-rules-eopgi-1 = You may stack from the first move. Two cannons do not stack.
janggi-rules-eopgi-1-soldiers = A soldier never gives check, and may not move to where it would, unless it rides with a chariot. A general may stand next to an enemy soldier.

janggi-rules-eopgi-2-title = In Eopgi 2
janggi-rules-eopgi-2 = Each side may stack from its fourth move on. A pass counts as a move.
janggi-rules-eopgi-2-cannons = Two cannons may stack, and soldiers give check as in Janggi.
