### The analysis screen.

analysis-title = Analysis
analysis-fresh = New analysis
analysis-engine = Engine
analysis-engine-at-depth = Engine · depth { $depth }
analysis-proven-win = Proven: { $side } wins
analysis-proven-draw = Proven: a draw
analysis-wins = { $side } wins, proven
analysis-draw = Draw, proven
analysis-evaluation = Evaluation: { $side } { $percent }%
analysis-even = Even
analysis-wins-in = { $side } #{ $moves }
analysis-empty = Make a move on the board, or drop or paste a record here.
analysis-comment = Comment
analysis-comment-on = Comment on { $move }
analysis-comment-at-start = Comment before the first move
analysis-mark = Mark
analysis-no-mark = None
analysis-done = Done
analysis-pen = Draw arrows and rings
analysis-pen-green = Green
analysis-pen-red = Red
analysis-pen-blue = Blue
analysis-pen-yellow = Yellow
analysis-erase = Erase
analysis-promote = Promote
analysis-ask-delete = Delete this move and all that follows?
analysis-edit = Editor
analysis-play-here = Play on
analysis-details = About this game
analysis-game-of = Game { $index } of { $count }
analysis-copied = Another tab has changed this game, so your version is saved as a separate analysis.
analysis-more-lines = More lines, and the reason

analysis-show-reason = Show the reason on the board
