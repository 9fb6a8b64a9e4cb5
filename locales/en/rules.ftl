### What is said around a rules page.

rules-title = How to play
rules-lessons = Lessons
rules-play = Play
rules-basics-first = New to { $game }? Read its rules first.

rules-try-it = Try it: this board is live.
rules-again = Start again
