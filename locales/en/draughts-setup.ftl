### The choices for a new game of draughts.

draughts-setup-opening = Opening
draughts-setup-free-opening = Free choice

draughts-setup-ballot = 3-move ballot
    .help = The first three moves are drawn by lot. A rematch replays them with colours swapped.

draughts-setup-full-ballot = Whole deck
    .help = The first three moves are drawn by lot. A rematch replays them with colours swapped. As in tournaments, with the eight openings in which a man is already captured.

draughts-setup-start = Start
draughts-setup-full-set = Twenty men
draughts-setup-frysk = Frysk!
    .help = Five men each, on the back rows.

draughts-setup-quiet-rule = The 40 moves restart on
draughts-setup-quiet-rule-capture-or-crowning = Capture or crowning
draughts-setup-quiet-rule-capture-or-man-move = Capture or man's move
