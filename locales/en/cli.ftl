### The command line: `npx hansu`.

cli-usage = Usage:
cli-unknown-command = There is no command "{ $name }".
cli-unknown-option = There is no option "{ $option }" here.
cli-no-value = The option --{ $option } needs a value.
cli-extra-word = "{ $word }" is one argument too many.
cli-missing-word = An argument is missing.
cli-cannot-read = { $file } cannot be read ({ $cause }).
cli-error = error in game { $game }: { $cause }
cli-warning = warning in game { $game }: { $cause }
cli-convert-about = Writes a file's games in another format, to standard output. The file - is standard input.
cli-convert-no-format = Name the format to write with --to.
cli-diagram-about = Draws a position as SVG, to standard output. The position need not be possible.
cli-not-json = The option --{ $option } needs JSON.
cli-annotate-about = Reviews a file's games on all cores, and writes them to standard output with marks, reasons and better lines.
cli-annotate-progress = { $done }/{ $all } moves, { $time } left
cli-annotate-stopped = Stopped. { $done } of { $all } games are annotated, and the others are written as they were.

## The engine protocols

cli-uci-about = Plays Janggi and Eopgi for another program, in the UCI protocol.
cli-hub-about = Plays draughts for another program, in the Hub protocol.
cli-not-one-of = "{ $name }" is not one of these: { $known }.
cli-not-a-number = { $name } needs a number, not "{ $given }".
cli-out-of-range = { $name } must be a whole number from { $min } to { $max }, not { $given }.
cli-expected-form = The command has this form: { $form }
cli-move-refused = Move { $number }, { $move }, is refused. { $cause }
cli-legal-moves = The legal moves are: { $moves }
cli-no-legal-move = There is no legal move in this position.
cli-no-position = The last position was refused, so there is none to search.
cli-hub-position = A position is W or B, then one of w, b, W, B and e for each of the { $count } squares.
