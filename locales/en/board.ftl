### What the element shows, and what it says to screen readers. Refused moves are in library.ftl.

## Lists. With more than two items, the first argument is such a list too.

board-list = { $earlier }, { $last }
# The pieces of a stack, or the sides of a team.
board-and = { $earlier } and { $last }
# Statements that are read one after another.
board-statements = { $earlier }. { $last }

## The board and its squares

board-name = { $game } board
board-help = Arrow keys move over the board. Enter picks a piece up and puts it down. Type a move to play it. Question mark reads the position.
board-help-record = Left and right arrows step through the game. Up and down arrows move over the board, as do all arrows with Shift. Question mark reads the position.
board-help-drawing = Shift and Enter starts an arrow or a ring, and Enter ends it. Delete erases all.
# A side that records know by a letter: "Red (A)".
board-lettered-side = { $name } ({ $letter })
board-piece = { $side } { $kinds }
board-piece-on = { $piece } { $square }
board-pieces-on = { $piece }: { $squares }
board-empty = empty
board-unmoved = unmoved
board-target = can move here
board-forced = must capture
board-check = check
board-to-move = { $side } to move

## A move that has been made. Its parts are joined as a board-list.

board-moved = { $piece } from { $from } to { $to }
board-withdrew = { $side } is out
board-passed = { $side } passes
board-takes = takes { $pieces }
board-crowned = crowned
board-stacks = stacks
board-unstacks = unstacks
board-undone = Move taken back

## The end of a game

# $count is the number of winners.
board-wins =
    { $count ->
        [one] { $sides } wins
       *[other] { $sides } win
    }
# $count is the number of winners.
board-wins-on-points =
    { $count ->
        [one] { $sides } wins on points
       *[other] { $sides } win on points
    }
board-draw = Draw
board-outcome = { $result }: { $reason }
board-new-game = New game

## Making a move

board-picked = { $piece } picked up. Can go to { $targets }
board-picked-no-move = { $piece } picked up. It has no move
board-choices = Choices
board-choices-help = Tab to choose: { $names }
board-pass = Pass
board-together = Together
board-alone = { $kind } alone
board-stack-here = Stack here
board-stack-here-from = Stack here: { $piece } { $square }
board-stacking-opens =
    { $moves ->
        [one] Stacking opens in { $moves } move
       *[other] Stacking opens in { $moves } moves
    }
board-loses = This move loses the game: { $reason }.
board-pass-ends = Passing ends the game. { $outcome }.
board-pass-lets-end = If your opponent passes too, the game ends. { $outcome }.
board-not-together = The stack cannot go there together.
board-stop-here = Stop here
board-play-anyway = Play it anyway
board-cancel = Cancel
board-not-your-turn = It is not your turn.
board-type-move = Type a move
board-thinking = Thinking…
board-retry = Try again

## A record

board-first = Start
board-back = Back
board-forward = Forward
board-last = End
board-flip = Flip the board
board-moves = Moves
board-games = Game
board-round = Round { $round }
board-autoplay-play = Play
board-autoplay-pause = Pause

## A game in progress

board-after = After { $move }
board-to-present = Back to the game
board-premove = { $move } waits for your turn
board-premove-cancel = Cancel { $move }
board-premove-dropped = The waiting move is not legal

## Arrows and rings

board-arrow = Arrow from { $from } to { $to }
board-ring = Ring on { $square }
board-shape-started = Choose where the arrow ends, or the same square for a ring
board-shape-erased = Erased
board-erase-shapes = Erase arrows and rings
board-pen-green = Green pen
board-pen-red = Red pen
board-pen-blue = Blue pen
board-pen-yellow = Yellow pen

## A puzzle

board-find-best = Find the best move for { $side }.
board-puzzle-correct = Right. Keep going.
board-puzzle-wrong = That is not it. Try again.
board-puzzle-solved = Solved!
board-puzzle-revealed = This is the solution.
board-hint = Hint
board-hint-is = Hint: { $hint }
board-solution = Solution

## The editor

board-tools = Pieces and tools
board-tool-move = Move pieces
board-tool-erase = Erase
board-tool-unmoved = Unmoved soldier
board-stack = Stack
board-undo = Undo
board-clear = Clear
board-reset = Reset
board-stack-is-full = A stack never holds three pieces.
board-is-over = The game is over in this position. { $outcome }.

## What is wrong with an attribute, a property or the page

board-not-one-of = “{ $value }” is not one of: { $allowed }.
board-not-json = It must be a JSON object.
board-no-game = It holds no game.
board-no-solution = A puzzle needs a record with at least one move.
board-no-wasm = The board needs WebAssembly, which did not start. If this site has a Content-Security-Policy, its script-src must allow 'wasm-unsafe-eval'.
board-bad-game = game must be a Game.
board-bad-clock = clock must be a function or null.
board-bad-shapes = shapes must be a list of { $form }, with squares as strings.
board-bad-brush = brush must be { $form }, "erase", "unmoved" or null.
board-no-square = The { $variant } board has no square "{ $square }".
board-bad-width = The width must be from { $least } to { $most } pixels.
board-picture-too-large = The browser could not make a picture of that size.
board-expected-source = a Game, or { $form }
board-not-whole = It must be a whole number from { $least }.
board-not-of-form = It must be JSON like { $form }.
board-last-game = The record's last game is number { $count }.
board-no-image = The picture { $address } did not load.
board-images-not-shared = Pictures from another origin need CORS to be saved.
