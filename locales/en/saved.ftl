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
saved-game-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
saved-more = Show more
saved-ask-delete = Delete this game?
saved-ask-delete-collection = Delete this collection?
saved-for-good = { $entry } · { $date }. This cannot be undone.
saved-with-friend = You play { $side } against a friend, by link
