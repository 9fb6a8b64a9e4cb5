### The review of a game.

review-title = Review
review-nothing = This game has no moves to review.
review-judging = Judging the moves: { $done } of { $all }
review-stop = Stop
review-go-on = Go on
review-graph = { $side }'s chances, move by move
review-accuracy = Accuracy
review-turning-points = Turning points
review-no-mistakes = The engine found no mistake in this game.
review-not-judged = This move has not been judged yet.
review-end = The last position
review-forced = Only move
review-played = Played
review-expected = Expected
review-better = Better
review-try-again = Try again
review-try-again-at = Try again: { $move }
review-find-better = { $side } played { $move }. Find a better move.
review-checking = Checking your move…
review-same-move = That is the move from the game.
review-solution = Solution
review-again = Take back
review-back = Back to the review
review-next-mistake = Next mistake

review-grade-best = Best move
review-grade-good = Good move
review-grade-inaccuracy = Inaccuracy
review-grade-mistake = Mistake
review-grade-blunder = Blunder

# What a screen reader says of a point on the graph.
review-graph-move = { $move }, { $grade }

# A grade as a sentence, before the coach's own.
review-try-grade = { $grade }.

review-turned = The game turned at { $move }: { $side }'s chances fell from { $before }% to { $after }%.
review-turned-here = The game turned here.

# The turning point of a game in which the loser made no fault.
review-slipped = No single move lost the game. The most slipped away at { $move }: { $side }'s chances fell from { $before }% to { $after }%.

review-slipped-here = The most slipped away here.
review-no-turn = The engine finds no move that lost this game. It may have been lost on time, or given up too soon.
review-write = Write into the record

## Annotating a whole collection

review-annotate-title = Annotate all games
review-annotate-help = Each game is reviewed, and gets marks, reasons and better lines. Your own notes stay. You can stop, and go on later.
review-annotate-progress = Games annotated: { $done } of { $all }
review-annotate-start = Start
review-annotate-save = Save the file
review-annotate-open = Open the games
review-annotate-changed = Game { $number } was changed in another tab, and has been left as it is.
review-annotate-failed = Game { $number } could not be annotated. { $cause }
