### What the library says: refused moves, bad options, and problems in records.

## Options

options-not-object = The options must be a plain object.
option-wrong = The option { $name } must be { $expected }, not { $given }.
expected-boolean = true or false
expected-string = a string
expected-one-of = one of { $choices }
expected-number = a number
expected-object = an object
option-unknown = There is no option { $name } here. The options are: { $known }.
unknown-variant = There is no variant { $name }. The variants are: { $known }.
unknown-name = { $name } is not one of these: { $known }.
expected-ballot = true, false or "tournament"
expected-handicap = a list of kinds, such as ["chariot", "cannon"]
ballot-not-here = The option ballot is only for English draughts from the usual start.
expected-count = { $others } or { $last }
teams-need-players = The option teams needs 4 or 6 players.
expected-whole-range = a whole number from { $min } to { $max }
expected-number-range = a number from { $min } to { $max }
argument-not-plain = The argument must be small, plain data.
argument-not-whole = { $name } must be a whole number from 0 to { $most }.
argument-not-one-of = The { $name } must be one of { $choices }, not "{ $given }".
argument-wrong = The { $name } must be { $expected }.
expected-plain-object = a plain object
expected-array = an array
expected-list-of = a list of { $form }
expected-file = a string or a Uint8Array
expected-record = a GameRecord, as from game.toRecord()
listener-not-function = The listener must be a function.
signal-not-signal = The option { $name } must be an AbortSignal.
endless-without-signal = The option timeMs may be Infinity only with stop or signal.
expected-moves = an array of at least one move
workers-count = The count of workers must be a whole number from 1 to { $most }.
perft-too-large = At depth { $depth }, perft would count more than ten billion sequences.
progress-not-function = The option onProgress must be a function.
review-from = The option from must be a whole number from 0 to { $most }.
no-puzzles = "{ $name }" has no puzzles. These have: { $known }.
expected-language-tag = a language tag, such as de or pt-BR
expected-catalogue = Fluent text with at least one message
catalogue-unreadable = The message { $id } is not valid Fluent.

## Every game

game-over = The game is over.
too-many-plies = A game may have at most { $most } plies.
unknown-side = { $name } is not a side in this game. The sides are: { $known }.
text-too-long = A FEN or a move may have at most { $most } characters.
fen-and-handicap = The options fen and handicap both set the start: give only one.
handicap-too-many = The handicap has a { $kind } too many. Han can give up two each of chariots, cannons, horses, elephants and guards.
fen-and-setup = The options fen and setup both set the start: give only one.
move-unreadable = { $text } cannot be read as a move. Write it like { $examples }.
move-fits-several = More than one move fits. Give the square that it starts from, and each landing.
no-piece = There is no piece on { $square }.
not-your-piece = It is { $side }'s turn, and the piece on { $square } is not { $side }'s.
own-piece = Your own piece stands on { $square }.
no-square = This game has no square { $text }.
square-twice = The square { $square } is given twice.
too-many-pieces = { $side } has { $count } pieces, but a side has at most { $most }.
not-playing = { $side } does not play in this game.
foreign-piece = What stands on { $square } is no piece of this game.
diagram-count = A diagram's { $name } must be a whole number below a million.
diagram-incomplete = A diagram needs a turn, and pieces that each have a square, a side and kinds.
blocked = The way is blocked on { $square }.
two-sentences = { $first } { $second }
move-not-a-move = A move is a Move, a string, or { "{" } from, to, leave? { "}" } with two squares and a kind of piece.
move-threw = The move cannot be read.
move-of-other-side = That is another side's move.

## Draughts: moves

draughts-ambiguous = Several captures have this start and end. Give every landing square.
draughts-landing = The king must land on a square from which it can jump again.
draughts-unfinished = A capture must go on for as long as the piece can jump again.
draughts-most-pieces = You must make the capture that takes the most pieces: { $count }.
draughts-most-kings = You must make the capture that takes the most kings: { $count }.
draughts-highest-value = You must make the capture of highest value. A king is worth a little less than two men.
draughts-by-king = Of equal captures, you must make one with a king.
draughts-kings-first = Of equal captures, you must make the one that meets a king first.
draughts-man-takes-no-king = A man cannot capture a king.
draughts-king-must-rest = While you have a man, one king cannot make more than three steps in a row.
draughts-eight-directions = Steps are diagonal, and a man's go one square forward. Captures also run along ranks and files.
draughts-turning-back = A capture cannot turn straight back.
draughts-no-jump = The piece cannot jump from { $from } to { $to }.
draughts-must-capture = A capture is compulsory.
draughts-man-any-diagonal = A man steps one square diagonally forward, and captures on any diagonal.
draughts-man-forward = A man steps and captures only diagonally forward, one square or one jump at a time.
draughts-man-orthogonal = A man steps and captures only forward or sideways, one square or one jump at a time.
draughts-king-flying = A king moves along a diagonal.
draughts-king-stepping = A king steps one square diagonally.
draughts-king-orthogonal = A king moves along a rank or a file.

## Draughts: positions

draughts-fen-range = The range { $range } must run from a lower number to a higher one.
draughts-no-piece-on-file = You have no piece on file { $file }.
draughts-fen-malformed = A FEN gives the side to move, then each colour's squares, as in { $example }. This is { $fen }.
draughts-fen-king-steps = { $field } must give Black's and then White's king steps, from 0 to 3, each with that king's square, as in +0+246.
draughts-empty-board = The board has no pieces.
draughts-uncrowned = { $side }'s man on { $square } stands on its crowning row, where it would be a king.

## Janggi and Eopgi: moves

janggi-pass-in-check = You cannot pass while in check.
eopgi-not-a-stack = The move is marked as a stack, but no single piece lands on a friendly one.
janggi-no-such-piece = There is no such { $kind } on { $square }.
eopgi-not-an-unstack = To unstack, one member must leave a stack on { $square }.
janggi-cannon-needs-screen = A cannon must jump over one piece.
janggi-cannon-over-cannon = A cannon never jumps over a cannon.
janggi-cannon-two-screens = A cannon jumps over only one piece.
eopgi-three-pieces = A stack never holds three pieces.
eopgi-restack = A piece that leaves a stack cannot stack again in the same move.
eopgi-too-early = In Eopgi 2, a side may stack only from its fourth move.
eopgi-soldier-unmoved = A soldier that has never moved takes no part in stacking.
janggi-cannon-takes-cannon = A cannon never captures a cannon.
janggi-leaves-check = That would leave your general in check.
janggi-bikjang = The generals face each other (bikjang): end the facing, or pass.
eopgi-soldier-check = In Eopgi 1, a soldier may not give check or capture the general.
janggi-chariot-movement = A chariot moves along a straight line.
janggi-cannon-movement = A cannon moves along a straight line, over one piece.
janggi-horse-movement = A horse goes one point straight, then one diagonally outward.
janggi-elephant-movement = An elephant goes one point straight, then two diagonally outward.
janggi-soldier-movement = A soldier steps forward or sideways.
janggi-palace-movement = A general or a guard steps once along a line of its palace.

# A point, as this language's readers name it: by $name, d1, or by $digits, 04.
janggi-point = { $name }

## Janggi and Eopgi: positions

janggi-point-fault = { $square }: { $fault }
janggi-generals = { $side } must have one general, but has { $count }.
janggi-check-out-of-turn = { $side } is in check, but it is not { $side }'s turn.
janggi-outside-palace = A general or a guard never leaves its palace.
eopgi-general-stacks = A general never stacks.
eopgi-guard-stacks = A guard stacks only under the house rule for guards.
eopgi-cannons-stack = Two cannons do not stack in Eopgi 1.
janggi-fen-letter = "{ $letter }" is no piece. The letters are K, A, R, C, N, B and P.
janggi-fen-has-stack = Only Eopgi Janggi has stacks.
eopgi-fen-stack = A stack is two pieces of one side in parentheses, such as (RB).
janggi-fen-ranks = A Janggi FEN has 10 ranks parted by "/", not { $ranks }.
janggi-fen-width = Rank { $rank } has { $width } points, not 9.
eopgi-fen-unmoved = The unmoved soldier "{ $letter }" is not alone on a soldier's starting point.
janggi-fen-field = Field { $number } of the FEN must be { $expected }, not { $given }.
janggi-fen-expected-turn = w (Cho to move) or b
janggi-fen-expected-dash = "-"
janggi-fen-expected-count = a whole number below a million
janggi-fen-expected-nothing = left out

## Chinese Checkers

chinese-checkers-pass = Only a player with no move passes.
chinese-checkers-no-progress = A marble may not end where it began.
chinese-checkers-step-in-chain = A step cannot be part of a chain.
chinese-checkers-no-way = No step or hop leads from { $from } to { $to }. A hop goes over one neighbouring marble.
chinese-checkers-fen-part = { $part } does not belong there in the FEN. Write it like { $example }.
chinese-checkers-fen-camps = The FEN must list the marbles of A and D; A, C and E; A, B, D and E; or all six.
chinese-checkers-players = The FEN has { $count } players, but the option players is { $players }.
chinese-checkers-marbles = { $side } must have ten marbles, not { $count }.
chinese-checkers-not-home = { $side } cannot have finished with no marble in its goal.
chinese-checkers-finished-late = { $side } has finished too, although the game was already over.

## Records

record-too-deep = Variations may be nested at most { $most } deep.
record-no-game = No game was found.
record-title-skipped = This line was skipped as a title.
record-open-variation = This variation is never closed.
record-bad-tag = A tag is written [Name "value"], on one line.
record-too-many-tags = A game may have at most { $most } tags.
record-open-comment = This comment is never closed.
record-spelt-line-ends = Line ends are written out as \r or \n, and were read as spaces.
record-stray-text = Text among the tags was skipped.
record-tag-mended = A tag with a wrong bracket or quotation mark was read as if it were whole.
record-tag-repeated = A tag is given twice, and the last was kept.
record-header-restarts = The first tag comes again, and was taken to start the next game.
record-unknown-start = The tag { $tag } may give a start position, but was not understood.
record-setup-splits = A setup changes the position, so the rest is a game of its own.
record-setup-replaces = This setup replaces the start position.
record-setup-in-variation = A variation cannot change the position.
record-too-many-games = A file may have at most { $most } games. The rest was not read.
record-game-too-long = A game may have at most { $most } MB.
record-too-much-work = The file takes far too much work for its size. The rest was not read.
record-unknown-encoding = { $label } is no encoding. Name one such as utf-8, windows-1251 or cp949.
link-too-long = A link may have at most { $most } moves and brackets. Write a file instead.
pdn-turned = White opens here, so the board was turned and the colours changed.
pdn-turn-assumed = The side to move is not given, and the one that opens the game was assumed.
record-foreign-game = { $tag } { $value } is a game that Hansu does not play.
record-foreign-file = The file has no GameType, and most of its games break the rules of every variant that Hansu plays. If it is one of them, choose the variant.
record-variant-assumed = The variant cannot be told from the file, and { $variant } was assumed. Choose the variant if it is another.
record-variation-first = No move comes before it.
record-results-differ = The result after the moves differs from the tag's, which was kept.
record-kept-as-comment = { $cause } The rest of this variation was kept as a comment.
record-dashes = Moves written as dashes were left out.
record-capture-completed = Read as { $id }, the only capture that fits.
record-capture-guessed = Several captures fit; { $id } is a guess.
record-wrong-format = The format { $format } cannot hold a game of { $variant }. JSON holds every variant.
record-bad-mark = { $mark } is no move mark. Marks are written like !, ?! or $7.
pdn-crowned = A man is set up on its crowning row, and was read as a king.
gib-setup-unknown = { $name } is no setup. The setups are: { $known }.
gib-board-letter = "{ $letter }" is no piece.
pgn-no-piece = No such piece can move there.
pgn-two-pieces = Two such pieces can move there.
record-at-move = move { $number }, { $text }: { $cause }
record-damaged = The record's { $field } is missing or not valid.
record-bad-marks = Marks must be a list of such as !, ?! and $7.
record-not-json = This is not valid JSON.
record-version = This record has format version { $version }, and this release reads version 1.
record-at-ply = ply { $ply }, { $text }: { $cause }
record-too-large = A record file may have at most 64 MB.
record-not-cp949 = CP949 has no character "{ $letter }". Remove it, or write UTF-8.
record-root-stays = The root cannot be removed.
link-newer = This link is from a newer release of Hansu.
link-damaged = This link is damaged or cut short.

## Saved games

saved-not-json = The saved game is not JSON.
saved-no-version = This is not a saved game: it has no version.
saved-version = This game has format version { $version }, and this release reads version 1.
saved-damaged = The saved game's fen, moves or ending is missing or damaged.
saved-at-ply = Ply { $ply }: { $cause }

## Loading

load-rules = Hansu's rules failed: { $cause }
load-part = A part of Hansu did not load: { $cause }
search-not-started = The search, which needs WebAssembly with SIMD, could not start: { $cause }
search-crashed = The search stopped unexpectedly: { $cause }

## 3D checkers

checkers-3d-seating = Two play on two boards, and three or four on four boards. Teams need four players.
checkers-3d-fen-malformed = A FEN gives the side to move, then the squares of { $sides }, as in red:black=A24,B24:red=KB28. This is { $fen }.
checkers-3d-movement = A piece steps or jumps diagonally on its own level or the next, or steps straight up or down. A man cannot go backward.
checkers-3d-closed = Level { $level } is closed.
checkers-3d-already-out = { $side } is out already.
checkers-3d-no-withdrawal = A side can withdraw only if others play on. Otherwise it must resign.

## Openings. $line is a line's number in the variant's file, in src/games/draughts/variants.

opening-english =
    { $line ->
       *[1] Edinburgh
        [2] Double Corner
        [3] Denny
        [4] Kelso
        [5] Old Faithful
        [6] Bristol
        [7] Dundee
        [8] Kelso Cross
        [9] Bristol Cross
        [10] Paisley
        [11] Bristol proper
        [12] Switcher
        [13] Single Corner
        [14] Second Double Corner
        [15] Ayrshire Lassie
        [16] Cross
        [17] Waterloo
        [18] Slip Cross
        [19] Dyke
        [20] Boston
        [21] Maid of the Mill
        [22] Douglas
        [23] Will o' the Wisp
        [24] Defiance
        [25] Fife
        [26] Souter
        [27] Whilter
        [28] Nailor
        [29] Old Fourteenth
        [30] Alma
        [31] Glasgow
        [32] Centre
        [33] Laird and Lady
        [34] Black Doctor
    }
opening-international =
    { $line ->
       *[1] Symmetrical variation
        [2] Chefneux
        [3] Chefneux, the Fox
        [4] Chefneux, modern variation
        [5] Classical
        [6] Lochtenberg's trap
    }
opening-russian =
    { $line ->
       *[1] Kol
        [2] Double Kol
        [3] City game
        [4] City game declined
        [5] Old game
        [6] Otygrysh
        [7] Crossroads
        [8] Reversed Crossroads
        [9] Vilochka
        [10] New opening
        [11] Romanychev's game
        [12] Central game
        [13] Medkov's game
        [14] Kogan's game
        [15] Leningrad defence
        [16] Reversed Bodyansky's game
        [17] Tychok
        [18] Reversed Tychok
        [19] Blinder's game
        [20] Kosyak
        [21] Reversed Kosyak
        [22] Reversed Kol
        [23] Reversed City game
        [24] Bodyansky's game
        [25] Petrov's game
        [26] Kaulen's game
        [27] Filippov's game
        [28] Bobrov's game
    }

## Janggi's formations

opening-formation =
    { $formation ->
       *[gwima] Gwima
        [wonangma] Wonangma
        [yanggwima] Yanggwima
        [yanggwisang] Yanggwisang
        [myeonsang] Myeonsang
    }
opening-of-one-side = { $side }: { $name }

# In 귀마 against 귀마, $elephants says whether the outer elephants began on the same wing or on
# opposite ones. Otherwise it is none.
opening-of-both-sides =
    { $cho } vs { $han }{ $elephants ->
        [opposite] , Matsang
        [same] , Eotsang
       *[none] {""}
    }
