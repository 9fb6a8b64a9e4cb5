### The list of lessons, and what is said around a lesson.

learn-learn = Learn
learn-tagline = Short lessons on a live board, and puzzles at your level.
learn-lessons = Lessons
learn-strategy = Strategy and tactics
learn-basics-first = New to { $game }? Take its lessons first.
learn-steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
learn-step-of = Step { $step } of { $count }
learn-steps-done = { $done } of { $count } steps done
learn-to-skipped = Do step { $step }
learn-completed = Completed
learn-all-lessons = Back to the list
learn-hint = Hint
learn-again = Start again
learn-retry = Try again
learn-previous = Back
learn-skip = Skip
learn-next = Next
learn-next-lesson = Next lesson
learn-play = Play a game
learn-barred = A red arrow is a move that the rules forbid.
learn-right = Well done.
learn-lesson-done = Lesson complete.
learn-astray = That is a legal move, but not the one we are after.
learn-watch = Watch what happens…
learn-go-on = Good. Go on.
learn-stuck = The rest are out of reach now. Start again.
learn-hint-is = Hint: { $move }

# $conclusion is what the lesson says when the step is done.
learn-could-be-fewer = That took { $made } moves, and { $fewest } are enough. { $conclusion }
learn-puzzles = Puzzles
learn-puzzles-blurb = Find the one winning line. They get harder as you solve them.
learn-solved-count = { $count } solved
learn-mistakes = Your mistakes
learn-mistakes-blurb = Review a game that you played, and its mistakes come back as puzzles.
learn-mistakes-solved = { $solved } of { $all } put right
learn-mistakes-none = There are none yet. Play a game and press Review: each of your mistakes then comes back here as a puzzle.
learn-loses-material = That gives material away, and does not get it back.
learn-chance-gone = Your opponent had time for a free move, and the chance has gone.
