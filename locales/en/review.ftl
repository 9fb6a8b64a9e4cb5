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
review-better = Better
review-try-again = Try again
review-try-again-at = Try again: { $move }
review-find-better = { $side } played { $move }. Find a better move.
review-checking = Checking your move…
review-expected = The engine expects { $line }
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
