### The list of saved games.

saved-title = Your games
saved-open = Open a record
saved-export-all = Export all
saved-export = Export
saved-group-unfinished = In progress
saved-group-finished = Finished
saved-group-studies = Analyses
saved-group-collections = Collections
saved-none = No games yet
saved-none-help = Every game that you play is kept here, on this device. To restore a backup, open it as a record.
saved-may-be-cleared = This browser may clear what is saved here. Export all makes a backup, which Open a record restores.
saved-people = Between people
saved-playing = You play { $side } against Level { $level }
saved-won = You won as { $side } against Level { $level }
saved-lost = You lost as { $side } against Level { $level }
saved-drew = You drew as { $side } against Level { $level }
saved-more = Show more
saved-ask-delete = Delete this game?
saved-ask-delete-collection = Delete this collection?
saved-for-good = { $entry } · { $date }. This cannot be undone.
saved-with-friend = You play { $side } against a friend, by link
saved-edit-collection = List and edit its games

saved-filters = Search in detail
saved-any = Any
saved-by-player = Player
saved-by-event = Event
saved-by-opening = Opening
saved-by-result = Result
saved-by-position = Position (FEN)
saved-by-position-help = To search for a position on a board, use Explorer in Analysis.
saved-position-needs-game = Choose the game that this position is from.
saved-result-first = The first side wins
saved-result-second = The second side wins
saved-result-none = No result
saved-found =
    { $count ->
        [0] No game was found
        [one] { $count } game was found
       *[other] { $count } games were found
    }
