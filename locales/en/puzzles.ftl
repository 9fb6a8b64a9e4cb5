### The puzzle trainer.

puzzles-title = Puzzles
puzzles-back = Back to the lessons
puzzles-load-failed = The puzzles did not load
puzzles-mate-in =
    { $moves ->
        [one] { $side } mates in one move.
       *[other] { $side } mates in { $moves } moves.
    }
puzzles-find-win = Find the winning line for { $side }.
puzzles-difficulty = Difficulty { $level } of 10, as estimated by the engine
puzzles-progress = { $solved } of { $all } solved
puzzles-theme = Theme
puzzles-any-theme = Any
puzzles-state-correct = That is the move. Go on.
puzzles-state-wrong = That is not it. Try another move.
puzzles-state-solved = Solved!
puzzles-solved-with-help = Solved. It will come back for a try without help.
puzzles-state-revealed = This is the solution.
puzzles-hint = Hint
puzzles-solution = Solution
puzzles-again = Start again
puzzles-skip = Skip
puzzles-next = Next puzzle
puzzles-share = Share this puzzle
puzzles-link = Link
puzzles-script = Script snippet
puzzles-iframe = Iframe
puzzles-embed-help = Paste a snippet into a web page to embed the puzzle.
