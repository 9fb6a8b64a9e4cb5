### Opening a record, and the list of a file's games.

open-title = Open a record
open-untitled = Game { $index }
open-games-in-file = Games in this file
open-search = Search by player, event or date
open-more = Show more
open-save-all = Save all
open-large-file = Keep this large file?
open-large-file-help =
    { $games ->
        [one] It has { $games } game in { $mb } MB, and takes a few times that in this browser. If you only open it, it is gone after a reload.
       *[other] It has { $games } games in { $mb } MB, and takes a few times that in this browser. If you only open it, it is gone after a reload.
    }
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
