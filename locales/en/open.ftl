### Opening a record, and the list of a file's games.

open-title = Open a record
open-untitled = Game { $index }
open-search = Search by player, event or opening
open-more = Show more
open-annotate-all = Annotate all
open-save-all = Save all
open-large-file = Keep this large file?
open-large-file-help = It has { $mb } MB, and takes a few times that in this browser. If you only open it, it is gone after a reload, and the explorer cannot use it.
open-keep-file = Keep it
open-only-open = Only open it
open-choose-file = Choose a file
open-formats = PDN, GIB, Janggi PGN or Hansu JSON. You can also drop a file on any page.
open-paste-here = Or paste a record, a FEN or a link
open-detect = Work it out
open-read-again = Read it as another game
open-read-in-encoding = Read it in another encoding
open-encoding = Encoding
open-encoding-utf-8 = Unicode (UTF-8)
open-encoding-euc-kr = Korean (CP949)
open-encoding-windows-1252 = Western
open-encoding-windows-1250 = Central European
open-encoding-windows-1257 = Baltic
open-encoding-windows-1254 = Turkish
open-encoding-windows-1251 = Cyrillic (Windows)
open-encoding-koi8-r = Cyrillic (KOI8-R)
open-encoding-ibm866 = Cyrillic (DOS)
open-read = Open
open-too-large = The file is larger than 64 MB.
open-errors = Could not be read: { $count }
open-warnings = Assumed while reading: { $count }
open-problem = Game { $game }, line { $line }, column { $column }: { $message }

open-storing = Storing the games
open-saving = Writing the file
open-working = Games
open-progress = { $label }: { $done } of { $total }

open-game-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
open-none-found = No game was found.
open-empty = It has no games yet. Add a file here, or any game from About this game in Analysis.
open-edit = Edit
open-done = Done
open-name = Name
open-remove = Remove
open-ask-remove = Remove game { $index } from this collection?
open-add-games = Add games
open-paste-games = Or paste records
open-add = Add
open-add-to = Add to a collection
open-added =
    { $count ->
        [one] { $count } game was added to { $name }.
       *[other] { $count } games were added to { $name }.
    }
open-collection-gone = That collection has been deleted, so nothing was added.
open-new-collection = New collection
open-new-name = Name of a new collection
open-create = Create
