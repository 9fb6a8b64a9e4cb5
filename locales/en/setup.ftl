### The new-game screen.

setup-start = Start the game
setup-back = All games
setup-from-position = From your own position.
setup-opponent = Opponent
setup-friend = Two people
setup-side = Your side
setup-random = Either
setup-moves-first = { $side } moves first.
setup-level = Level
setup-players = Players
setup-person = Person
setup-clock = Clock
setup-none = None
setup-minutes = { $count } min each
setup-extra = Extra time
setup-increment = +{ $count } s a move
setup-byo-yomi = Byo-yomi { $count } × { $seconds } s
setup-more-rules = More rule options

setup-level-beginner = For a first game
setup-level-casual = A casual player
setup-level-club = A club player
setup-level-strong = A strong player
setup-level-strongest = Very strong; level 10 is full strength

# $note is common-black-is-red.
setup-moves-first-with-note = { $side } moves first. { $note }

setup-by-link = Friend by link
setup-by-link-help = You send each other a link after every move, in any messenger. There is no clock and no engine.
