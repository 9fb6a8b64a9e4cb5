### The choices for a new game of Janggi and Eopgi.

janggi-setup-of-side = { $side }'s setup
janggi-setup-of-both = { $cho } vs { $han }
janggi-setup-order = Han sets up first, then Cho. The pictures are as on the board.
janggi-setup-elephants-inner = Inner
janggi-setup-elephants-outer = Outer
janggi-setup-elephants-left = Left
janggi-setup-elephants-right = Right

janggi-setup-handicap = Handicap
    .help = Han plays without these pieces, and moves first.
janggi-setup-handicap-none = None
janggi-setup-handicap-elephant = An elephant
janggi-setup-handicap-horse = A horse
janggi-setup-handicap-cannon = A cannon
janggi-setup-handicap-chariot = A chariot
janggi-setup-handicap-cannons = Both cannons
janggi-setup-handicap-chariot-cannon = Chariot and cannon
janggi-setup-handicap-chariots = Both chariots

janggi-setup-preset = Rule book

janggi-setup-preset-modern = Modern
    .help = As played online: no bikjang, decided on points, and shuttling loses.

janggi-setup-preset-tournament = Tournament
    .help = Bikjang, and decided on points.

janggi-setup-preset-traditional = Traditional
    .help = Bikjang, and no mate means a draw.

janggi-setup-preset-casual = Casual
    .help = No bikjang, and no mate means a draw.

janggi-setup-guard-stacking = Guards may stack
    .help = House rule. A stack with a guard stays in the palace.

janggi-setup-soldier-retreat = Two soldiers may retreat
    .help = House rule. A stack of two soldiers may step back.

janggi-setup-restack = Unstack onto a friend
    .help = A piece that leaves a stack may stack again in the same move.

janggi-setup-soldier-approach = Soldiers may approach the general
    .help = It is still no check.

janggi-setup-bikjang = Bikjang
    .help = When the generals face each other, break it or pass and end the game.

janggi-setup-count-points = Decide on points
    .help = Otherwise a game that stops without mate is drawn.

janggi-setup-shuttling = Shuttling loses
    .help = Moving one piece to and fro, again and again, loses.

janggi-setup-repetitions = Stop when a position arises
janggi-setup-quiet-plies = Stop with no capture for
janggi-setup-max-plies = Longest game
janggi-setup-komi = Han's extra points
janggi-setup-bikjang-under = Bikjang only under

janggi-setup-no-limit = No limit
janggi-setup-times =
    { $count ->
        [one] { $count } time
       *[other] { $count } times
    }

# A length of play. Use $plies or $movesEach, whichever your readers count in.
janggi-setup-plies =
    { $plies ->
        [2] 1 move each
       *[other] { $movesEach } moves each
    }
janggi-setup-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
janggi-setup-under-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
