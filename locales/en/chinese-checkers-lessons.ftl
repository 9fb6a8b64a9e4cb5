### The lessons in Chinese Checkers. A step has an idea, a .task, and what is said when it is .done.

## Steps, hops and ladders

chinese-checkers-lessons-moves = Steps, hops and ladders
    .summary = Cross the star in as few moves as you can.

chinese-checkers-lessons-moves-step = Race your ten marbles to the opposite point of the star. A marble may step to any empty hole beside it. Nothing is ever captured.
    .task = Step a marble to the ring.
    .done = A step gains one row. There is a faster way.

chinese-checkers-lessons-moves-hop = A marble may instead hop over one neighbour, of any colour, into the empty hole straight behind it.
    .task = Hop to the ring from the second row.
    .done = A hop gains two rows, and the marble hopped over stays.

chinese-checkers-lessons-moves-chain = Hops can be chained in one move, turning as you go, and you may stop anywhere. Pick a marble up to see every hole that it reaches.
    .task = Take the ringed marble to the far ring.
    .done = Eight rows in one move, the last two over your rival's marble.

chinese-checkers-lessons-moves-ladder = A line of marbles with single gaps is a ladder. One quiet step that completes it is worth more than a hop now.
    .task = Step into the ring to complete the ladder, then climb it.
    .done = Send your rearmost marbles over it first. One left behind must walk.

chinese-checkers-lessons-moves-block = Your rival builds ladders too, and is about to hop from the top over your marble. A chain ends where a landing hole is taken.
    .task = Step into the ring to break the ladder.
    .done = You gained a row, and cut that chain in half.

chinese-checkers-lessons-moves-home = The first to fill the opposite point wins. With more players the rules are the same, and partners win when both are home.
    .task = Bring your last marble home.
    .done = Fill the deepest holes first, and the last marbles come in easily.
