### Sharing, saving and embedding.

share-link = Link to the game
share-fen = Position (FEN)
share-save = Save as a file
share-picture = Picture (PNG)
share-svg = Picture (SVG)
share-print = Print the game
share-embed = Embed this board
share-show = Show
share-show-game = The game
share-show-position = The position
share-show-play = To play
share-script = With a script
share-iframe = Where scripts are not allowed
share-examples = Examples for your site
share-save-all = All games of this file

share-copy = Copy: { $what }
share-copied = Copied

share-no-script = No script is offered, because this site's server does not let other sites load it. It would have to send the header Access-Control-Allow-Origin: *.
share-no-frame = No iframe is offered, because this site's server forbids other sites to frame its pages.
share-single-file = This copy of Hansu is a single file, which no other page can load. To embed a board, open Hansu on a web site.
share-unreachable = This site's server cannot be reached now, so no snippet can be checked.
share-only-here = This address works only on this computer. For other people, put Hansu on a web site first.

