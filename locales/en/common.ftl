### What several screens say, and the frame around them.

# Not shown. How readers of this language write Janggi's moves and points: "algebraic" (b1c3) or
# "korean" (02마83).
common-janggi-notation = algebraic

common-you = You
common-friend = Friend
common-black-is-red = By tradition the first side is called Black, although its pieces are red.

# An Eopgi move in which one piece leaves its stack: "c4d6 (horse alone)".
common-unstacking-move = { $move } ({ $kind } alone)

# $result is a common-ending.
common-is-over = The game is over in this position: { $result }.
common-computer = Computer
common-level = Level { $level }
common-move-count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
common-to-move = { $side } to move
common-game = Game
common-new-game = New game
common-continue = Continue
common-analyse = Analyse
common-review = Review
common-editor = Position editor
common-rules = Rules
common-flip = Flip the board
common-share = Share
common-withdrawal = Out
common-pass = Pass
common-moves = Moves
common-cancel = Cancel
common-close = Close
common-delete = Delete
common-not-saving = Not saving: this browser's storage is full or blocked.

common-with-red-pieces = { $side } (red)
common-draw = Draw
common-wins = { $side } wins

common-no-such-game = There is no game called “{ $id }”.
common-bad-rules = Its rule options cannot be read.

common-menu = Main menu
common-settings = Settings
common-not-shown = This page could not be shown

common-tab-play = Play
common-tab-learn = Learn
common-tab-analysis = Analysis
common-tab-games = Games
common-tab-rules = Rules

common-broken-link = This link is broken
common-no-such-page = There is no such page.

common-not-loaded = This page did not load

common-games-untouched = Your saved games are as they were.
common-retry = Try again
common-choose-game = Choose a game

common-step-first = To the start
common-step-previous = One move back
common-step-next = One move on
common-step-last = To the last move

common-brand = Hansu

common-load-failed = Part of Hansu could not be loaded. Check the connection and try again.

common-coach = Coach
common-coach-help = Warns you of a mistake, and offers to take it back.

common-wins-on-points = { $side } wins on points

# $sides is a common-side-list.
common-team-wins = Team { $sides } wins

# Several sides. With more than two, $earlier is such a list too.
common-side-list = { $earlier }+{ $last }

# "Cho wins on points · Both passed · 61 : 58.5"
common-ending = { $result } · { $reason }
common-reason-with-points = { $reason } · { $points }

common-reason-no-moves = No moves left
common-reason-checkmate = Checkmate
common-reason-resignation = Resignation
common-reason-agreement = Agreement
common-reason-repetition = Repetition
common-reason-move-limit = Move limit
common-reason-material = Too few pieces
common-reason-bikjang = Bikjang
common-reason-passes = Both passed
common-reason-perpetual-check = Perpetual check
common-reason-shuttling = Shuttling
common-reason-home = All marbles home
common-reason-time = Out of time

# The computer's name in a saved record.
common-computer-in-record = Hansu Level { $level }

common-piece = { $side } { $kind }
common-language = Language

common-record-not-saved = That game is not saved in this browser.
common-no-game-found = No game was found in it.
common-old-gib = GIB for old programs
