### The lessons in Janggi and Eopgi. A step has an idea, a .task, and what is said when it is .done.

## Chariot, horse, elephant, soldier

janggi-lessons-pieces = Chariot, horse, elephant, soldier
    .summary = How four of the pieces move, and what stops them.

janggi-lessons-pieces-chariot = Pieces stand where the lines cross, and capture by moving onto an enemy. The chariot (車) goes any distance along a straight line. Han will only pass while you practise.
    .task = Capture the three ringed soldiers with the chariot.
    .done = At 13 points, the chariot is your strongest piece.

janggi-lessons-pieces-horse = The horse (馬) goes one point straight, then one diagonally outward.
    .task = Capture the three ringed soldiers with the horse.
    .done = A horse is worth 5 points. In the open it reaches eight points.

janggi-lessons-pieces-horse-blocked = A horse does not jump. Any piece on its first, straight point blocks that way, as your own soldier blocks the red arrow here.
    .task = Capture the piece that the horse can reach.
    .done = You can stop an enemy horse in the same way: stand right beside it.

janggi-lessons-pieces-elephant = The elephant (象) goes one point straight, then two diagonally outward: across a box of two by three.
    .task = Capture the three ringed soldiers with the elephant.
    .done = It is worth only 3 points, but its long stride is easy to overlook.

janggi-lessons-pieces-elephant-blocked = The elephant passes two points on its way, and a piece on either blocks it.
    .task = Capture the horse that the elephant can reach.
    .done = Both points on that way were empty.

janggi-lessons-pieces-soldier = The soldier (卒, and 兵 for Han) steps one point forward or sideways. It never goes back, so finish each rank before you leave it.
    .task = Capture the three ringed soldiers with yours.
    .done = A soldier is worth 2 points. Two side by side protect each other.

## The cannon and the palace

janggi-lessons-palace = The cannon and the palace
    .summary = Screens, guards and the palace's diagonals.

janggi-lessons-palace-cannon = The cannon (包) goes along straight lines, but must leap exactly one piece, its screen. Without a screen it cannot move at all.
    .task = Leap your soldier, and land on the ring.
    .done = It may stop on any empty point beyond the screen, up to the next piece.

janggi-lessons-palace-cannon-capture = It captures the first piece beyond the screen. The screen may be yours or your opponent's.
    .task = Capture the three ringed soldiers with the cannon.
    .done = A cannon is worth 7 points. It weakens as screens leave the board.

janggi-lessons-palace-two-cannons = Cannons leave each other alone: a cannon neither leaps a cannon nor captures one.
    .task = Find the cannon's only capture.
    .done = So your own cannon makes a perfect shield against an enemy cannon.

janggi-lessons-palace-guards = The box with the cross is the palace. The general (楚, 漢) and the two guards (士) step one point along its lines, the diagonals too, and never leave it.
    .task = Capture the intruder with a guard.
    .done = A guard is worth 3 points, and is the general's last defence.

janggi-lessons-palace-diagonals = Inside either palace, chariots and cannons use the diagonals too, and soldiers use them going forward.
    .task = Capture the horse with your chariot.
    .done = A chariot on a corner of the palace attacks along three lines.

## Check, mate and points

janggi-lessons-winning = Check, mate and points
    .summary = The two ways to win a game.

janggi-lessons-winning-check = A move that attacks the general is check: “janggun!” The other side must answer it at once.
    .task = Give check with the chariot.
    .done = The general stepped out of the line. That answer is called “meonggun”.

janggi-lessons-winning-parry = Now you are in check. You may move the general, block the line or capture the attacker.
    .task = Find the best of those answers.
    .done = Before you run from a check, see whether you can capture.

janggi-lessons-winning-screen = A cannon that faces the general is harmless until exactly one piece stands between them.
    .task = Give check by moving the horse.
    .done = The horse became the screen. A second piece in between would parry this check.

janggi-lessons-winning-mate = A check that has no answer is checkmate, and wins. One chariot already keeps the general from coming forward.
    .task = Checkmate in one move.
    .done = One chariot takes the escape away, and the other gives check.

janggi-lessons-winning-points = You may pass when not in check. Two passes in a row stop the game, and under the usual rules the side with more points left wins. Han gets 1.5 extra for moving second.
    .task = Han passes, but you lead. Pick your general up and pass too.
    .done = You win by 13 points to 12.5. Always count before you pass.

## Stacking

janggi-lessons-stack = Stacking
    .summary = Put two of your pieces on one point.

janggi-lessons-stack-first = Eopgi is Janggi with the piggyback of Yut: a piece may move onto a friendly piece, and the two become a stack. Drag it there, or click both and then “Stack here”.
    .task = Move the chariot onto the horse.
    .done = They now share one point. Neither is on top.

janggi-lessons-stack-either-way = The piece that climbs on gets there by its usual move, and that takes your turn. Here the chariot has no line to the horse.
    .task = Stack the two the other way round.
    .done = It is the same stack, whichever of them moved.

janggi-lessons-stack-two-only = A stack holds two pieces, never three. Generals and guards do not stack.
    .task = Stack the single chariot on the only piece that can take it.
    .done = Chariots, cannons, horses, elephants and soldiers can all stack.

## Moving together

janggi-lessons-carry = Moving together
    .summary = A stack has both pieces' moves, and one life.

janggi-lessons-carry-tour = A stack moves and captures as either member, and you choose afresh on every turn. Pick it up and keep “Together”.
    .task = Capture the three ringed soldiers with the whole stack.
    .done = The quickest way is as a chariot, a horse, and a chariot again.

janggi-lessons-carry-fork = A stack attacks in both ways too. An elephant that rides a chariot arrives where no elephant could, and strikes from there.
    .task = Go to the ring for an elephant's check, then capture the cannon.
    .done = The elephant gave check while the chariot attacked: a fork by one piece.

janggi-lessons-carry-captured-whole = That strength has a price. A stack is captured whole, by any piece.
    .task = Win two pieces with one move.
    .done = A soldier took 18 points. Before each move, see what attacks your stacks.

## Unstacking

janggi-lessons-unstack = Unstacking
    .summary = When to send one piece on alone.

janggi-lessons-unstack-leave = One member may leave by its own move, while the other stays. Pick the stack up, and choose who goes.
    .task = Send only the horse to the ring.
    .done = They are two single pieces again.

janggi-lessons-unstack-capture = The piece that leaves may capture. If its prey is protected, send the cheaper member, and keep the other behind it.
    .task = Win the horse without losing your chariot.
    .done = A horse and a soldier for one soldier.

janggi-lessons-unstack-capture-together = Both went, so both were captured: 15 points for 5.

janggi-lessons-unstack-capture-by-chariot = That gave a chariot, 13 points, for 7.

janggi-lessons-unstack-flee = When a stack is attacked, unstacking saves only the piece that leaves. Here a protected soldier attacks yours.
    .task = Save both pieces by going to the ring.
    .done = One move saved two pieces. Stay together to flee, and split to trade.

janggi-lessons-unstack-flee-alone = The chariot left, and the horse was captured.

## Cannons and stacks

janggi-lessons-cannon = Cannons and stacks
    .summary = A stack with a cannon counts as a cannon.

janggi-lessons-cannon-screen = For a cannon, a stack is one piece, so it makes an ordinary screen.
    .task = Leap your stack and capture the chariot.
    .done = Two pieces on one point are one screen.

janggi-lessons-cannon-carried = A cannon that rides a partner needs no screen when they go the partner's way.
    .task = Go to the ring as a horse, and give check as a cannon.
    .done = The horse carried the cannon to a screen.

janggi-lessons-cannon-shield = A stack that holds a cannon counts as a cannon: no cannon leaps it or captures it.
    .task = Find your cannon's only capture.
    .done = A cannon shields its partner from enemy cannons.

janggi-lessons-cannon-alone = It works both ways: while your stack holds a cannon it cannot capture one, even by the partner's move. But the partner alone can.
    .task = Capture Han's cannon.
    .done = The horse left its cannon behind, and so was free to capture.

## Soldiers and stacks

janggi-lessons-soldier = Soldiers and stacks
    .summary = A soldier must move once before it stacks.

janggi-lessons-soldier-unmoved = A soldier that has never moved bears a padlock. It can neither climb onto a piece nor be climbed onto.
    .task = Step the soldier forward, then stack the chariot on it.
    .done = One move unlocks a soldier for the rest of the game.

janggi-lessons-soldier-backward = Alone, a soldier never goes back. On a partner it goes wherever the partner can.
    .task = Capture the horse behind you with the whole stack.
    .done = The soldier is back in its own half, and moves from there as usual.

janggi-lessons-soldier-pair = Two soldiers may stack, but gain no new move: they go back only under a house rule. What they gain is that one can capture while the other protects it.
    .task = Capture the elephant, and be ready to take back.
    .done = An elephant and a soldier for one soldier.

janggi-lessons-soldier-pair-together = Both soldiers were captured: 4 points for 3.

## What is special in Eopgi 1

janggi-lessons-eopgi-1 = What is special in Eopgi 1
    .summary = Stack at once, but soldiers give no check.

janggi-lessons-eopgi-1-at-once = In Eopgi 1 you may stack from the very first move. Eopgi 2 makes you wait.
    .task = Stack a chariot on the horse beside it.
    .done = The chariot can now leave its corner by a horse's move.

janggi-lessons-eopgi-1-cannons = Two cannons may not stack in this version. A cannon may stack with any other kind.
    .task = Stack the cannon on the horse.
    .done = A cannon needs a screen to stack, as for any move.

janggi-lessons-eopgi-1-soldier-check = A soldier gives no check here, and may not even move to where it would. The one exception is a soldier that rides with a chariot.
    .task = Bring the whole stack to the ring.
    .done = That is check, by the chariot. In Eopgi 2 the single soldier could have given it.

## What is special in Eopgi 2

janggi-lessons-eopgi-2 = What is special in Eopgi 2
    .summary = A slower start, paired cannons and soldiers that mate.

janggi-lessons-eopgi-2-fourth-move = In Eopgi 2, each side's first three moves are plain Janggi. Stacking opens on the fourth, and the board counts down to it.
    .task = Follow the blue arrows: three moves, then a stack.
    .done = In Eopgi 1 you could have stacked at once.

janggi-lessons-eopgi-2-cannons = Two cannons may stack in this version, which Eopgi 1 forbids.
    .task = Stack one cannon on the other.
    .done = The pair still needs a screen, and is worth 14 points to whoever captures it.

janggi-lessons-eopgi-2-soldier-mate = Soldiers give check as they do in Janggi, so a soldier can mate.
    .task = Checkmate with the soldier.
    .done = The elephant protects the soldier. In Eopgi 1 this move is not allowed.
