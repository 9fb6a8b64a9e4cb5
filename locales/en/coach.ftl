### What the coach says about a move. It loads with the search.

## Moves

# A move in Janggi. Its $notation is Korean, 79졸78, and its $id is not, i4h4.
coach-move-janggi = { $id }

# A pass. In Janggi, its $notation is Korean.
coach-move-pass = pass

# A piece of some $kind leaves its stack on $from, for $to. Its $notation is Korean.
coach-move-unstack = { $from }{ $to } ({ $kind } alone)

coach-two-moves = { $first } { $second }

## Subjects

# Each sentence about a move has one of these as its subject.
coach-subject-move = { $played }

coach-subject-pass = Passing
coach-subject-reply = { $side }'s reply { $played }
coach-subject-reply-pass = A pass by { $side }

# These stand for the subject of the sentence before: in the first reason, and in a further one.
coach-subject-same = It

coach-subject-again = It also

## Every game

coach-only-move = This is the only legal move.
coach-better-move = There was a better move.
coach-quiet-move = { $subject } is a quiet move.
coach-check = { $subject } gives check.
coach-answers-check = { $subject } answers the check.
coach-expected-line = Expected line: { $line }.
coach-repeats = { $subject } lets the position be repeated: { $line }.
coach-wins-now = It wins the game.
coach-draws-now = It ends the game in a draw.
coach-forced-win = { $side } can force a win.
coach-forced-loss = { $side } loses against best play.

## Material

# So many pieces of one $kind, such as "man", whose $name is in this language.
coach-pieces =
    { $count ->
        [1]
            { $kind ->
                [elephant] an { $name }
               *[other] a { $name }
            }
       *[other]
            { $kind ->
                [man] { $count } men
               *[other] { $count } { $name }s
            }
    }
coach-comma = { $first }, { $second }
coach-and = { $first } and { $second }

# The object of "wins", and that of "loses".
coach-won-for = { $more } for { $less }

coach-lost-for = { $more } for { $less }
coach-takes = { $subject } takes { $pieces }, and comes out ahead.
coach-wins = { $subject } wins { $pieces }: { $line }.
coach-takes-back = { $subject } takes back, and completes the exchange.
coach-wins-back = { $subject } gets the material back: { $line }.
coach-trades-down = { $subject } trades evenly, which suits { $side }, who is ahead in material: { $line }.
coach-exchange-favours = { $subject } starts an exchange that favours { $opponent }, and could be avoided: { $line }.
coach-loses = { $side } loses { $pieces }: { $line }.
coach-loses-later = With best play { $side } loses { $pieces } within { $moves } moves, starting { $line }.
coach-better-keeps-all = A better move loses nothing.
coach-better-holds-longer = A better move holds out longer.
coach-better-loses-less = A better move loses only { $pieces }.

## What a better move would have done

coach-misses-mate = { $subject } misses a mate in { $moves }.
coach-misses-win = { $subject } misses a forced win.
coach-misses-shot = { $subject } misses a shot that wins { $pieces }.
coach-misses-fork = { $subject } misses a fork that wins { $pieces }.
coach-misses-taking-back = { $subject } misses the chance to win back { $pieces }.
coach-misses-material =
    { $moves ->
        [1] { $subject } misses a capture that wins { $pieces }.
       *[other] { $subject } misses a way to win { $pieces } in { $moves } moves.
    }
coach-misses-repetition = { $subject } misses the chance to force a repetition.
coach-misses = { $subject } misses { $chance }.
coach-chance-zugzwang = a zugzwang
coach-chance-crowning = a way to a king
coach-chance-trap = the chance to shut an enemy piece in
coach-chance-points = a lead on points
coach-chance-locked-wing = the chance to lock a wing
coach-chance-open-file = the chance to put a chariot on an open line
coach-chance-development = the time to bring a piece into play
coach-chance-outpost = the chance to set up an outpost

## Draughts

coach-shot = { $subject } starts a shot that gives { $given } and takes { $taken }: { $line }.
coach-takes-all = { $subject } wins all that { $opponent } has left: { $line }.
coach-blocks-all = { $subject } leaves { $opponent } with no move in the end: { $line }.
coach-zugzwang = { $subject } puts { $opponent } in zugzwang: { $opponent } must move, and every move loses a piece or the game.
coach-trap = { $subject } shuts the { $kind } on { $square } in against the side: it has no safe move.
coach-attacks-man = { $subject } threatens to win the { $kind } on { $square }.
coach-threatens-shot = { $subject } threatens a shot that starts with { $from }-{ $to }.
coach-attack-on = the threat to the { $kind } on { $square }
coach-shot-from = the threat of a shot with { $from }-{ $to }
coach-meets = { $subject } meets { $threat }.
coach-ignores = { $subject } ignores { $threat }.
coach-hangs-man = { $subject } puts the { $kind } on { $square }, where it is simply taken.
coach-exposes-man = { $subject } leaves the { $kind } on { $square } open to capture.
coach-bad-exchange = { $subject } starts an exchange that comes out badly.
coach-wrong-capture = { $subject } takes the wrong way.
coach-right-capture = { $subject } takes the right way: any other capture comes out a piece worse.
coach-only-safe-move = { $subject } is the only move that does not lose a piece at once.
coach-crowns = { $subject } crowns a king on { $square }.
coach-crowns-first = { $subject } leads the race to a king: in the expected line, { $side } crowns first, on { $square }.
coach-crowns-later = { $subject } heads for a king: in the expected line, a man is crowned on { $square }.
coach-king-allowed = { $subject } lets { $opponent } through to a king on { $square }: { $line }.
coach-back-rank-kept = { $subject } keeps the back rank: after { $from }-{ $to }, { $opponent } would break through to a king.
coach-back-rank-left = { $subject } gives up { $square } on the back rank, while { $opponent }'s man on { $runner } is on its way to a king.
coach-centre = { $subject } takes the centre: the man on { $square } is backed by { $backer }, and can turn to either wing.
coach-centre-given = { $subject } leaves the centre to { $opponent }: { $line }.
coach-centre-exchange = { $subject } exchanges, to get more of the centre: { $line }.
coach-column = { $subject } lines up three men, on { $back }, { $middle } and { $front }, ready for an exchange.
coach-king-comes-in = { $subject } brings the king off the rim, and into play.
coach-edge = { $subject } drifts to the edge, where the man on { $square } has fewer ways to go.
coach-exchange-to-edge = { $subject } exchanges toward the edge, and ends on { $square }: { $line }.
coach-exchange-isolates = { $subject } starts an exchange that leaves the man on { $square } cut off, with no support near it: { $line }.
coach-backing = { $subject } backs up the man on { $square }, which stood alone at the front.
coach-closes-gap = { $subject } closes the gap behind the man on { $square }, where a capture would land.
coach-balances = { $subject } shifts a man from the wing that has { $more } toward the one that has only { $fewer }.
coach-runs-free = { $subject } runs for a king, with no enemy left ahead.
coach-unsupported = { $subject } advances a man to { $square } with no support near it.
coach-unsupported-taken = { coach-unsupported } In the expected line it is taken there.
coach-develops-man = { $subject } develops the idle man on { $square } toward the centre.
coach-outpost = { $subject } sets up an outpost on { $square }, in the enemy's half.
coach-outpost-allowed = { $subject } lets { $opponent } set up an outpost on { $square }: { $line }.
coach-outpost-exchanged = { $subject } exchanges off the advanced man on { $square }: { $line }.
coach-gains-tempi = { $subject } exchanges forward, and gains { $count } tempi: { $line }.
coach-locks-wing = { $subject } locks a wing: { $men } men have no safe move there, and it takes only { $holders } to hold them.
coach-wing-locked = { $subject } gets a wing locked. After { $line }, { $men } men have no safe move there, and it takes only { $holders } to hold them.
coach-lock-released = { $subject } lets { $opponent } out of a locked wing: { $line }.
coach-cramped = { $subject } cramps { $side }: after { $line }, its safe moves are down to { $count }. A better move keeps { $more }.
coach-takes-moves =
    { $count ->
        [0] { $subject } leaves { $opponent } no move that does not lose a piece.
       *[other] { $subject } leaves { $opponent } only one move that does not lose a piece.
    }
coach-short-of-moves =
    { $count ->
        [0] { $subject } runs { $side } out of moves: after { $line }, every move loses a piece.
       *[other] { $subject } runs { $side } short of moves: after { $line }, all but one lose a piece.
    }

## Janggi and Eopgi

coach-stack = { $first } and { $second } stack

# The board marks the $square, so a language may leave it out.
coach-piece-on = { $piece } on { $square }

coach-checkmate = { $subject } is checkmate.
coach-forced-mate = { $subject } forces mate in { $moves }: { $line }.
coach-mate-threat = { $subject } threatens mate by { $mate }.
coach-mate-stopped = { $subject } stops the threat of mate by { $mate }.
coach-points = { $own } to { $other }
coach-wins-count = { $subject } brings the game to the count, which { $side } wins by { $points }.
coach-loses-count = { $subject } stops the game while { $opponent } leads on points, { $points }.
coach-takes-lead = { $subject } takes the lead on points, { $points } after the captures. Points decide if there is no mate.
coach-takes-hanging = { $subject } takes the hanging { $victim }, and nothing can take back.
coach-rescue = { $subject } saves the { $piece }, which the { $attacker } threatened to win.
coach-defends = { $subject } protects the { $piece }, which the { $attacker } threatened to win.
coach-ignores-attack = { $subject } ignores the threat to the { $piece }, from the { $attacker }.
coach-hangs = { $subject } hangs the { $piece }: the { $attacker } takes it.
coach-exposes = { $subject } leaves the { $piece } open to the { $attacker }.
coach-takes-defended = { $subject } is a bad exchange: the { $attacker } takes back.
coach-attacks = { $subject } threatens to win the { $victim }.
coach-chases = { $subject } gains a tempo by chasing the { $victim }.
coach-tempo-lost = { $subject } loses a tempo: { $reply } chases the { $piece } away.
coach-fork = { $subject } forks the { $first } and the { $second }.

# The $first and the $second are both of the kind $piece.
coach-fork-of-pair = { $subject } forks the { $first } and the { $second }.

coach-fork-with-check = { $subject } forks the general and the { $target }.
coach-pin = { $subject } pins the { $pinned }, which shields its general from the { $pinner }.

# A language that names no points may leave out the $cannon.
coach-cannon-attack = { $subject } lets the { $cannon } attack the { $target }, with the { $screen } as its screen.

# A language that names no points may leave out the $cannon.
coach-cannon-check = { $subject } gives check with the { $cannon }, over the { $screen }.

# A language that names no points may leave out the $cannon.
coach-screen-spoilt = { $subject } spoils the screen of the { $cannon }, which no longer reaches the { $target }.

coach-screen-given = { $subject } gives the { $cannon } a screen: the { $screen }.
coach-central-cannon = { $subject } sets a cannon in front of the general, where it guards the palace and bears on the middle file.
coach-guard-covers = { $subject } covers the general with a guard in the centre of the palace.
coach-general-shelters = { $subject } tucks the general away, and frees the palace's centre for a guard.
coach-defender-leaves = { $subject } weakens the palace: the { $piece } leaves its post, and { $opponent } attacks with check: { $line }.
coach-general-exposed = { $subject } puts the general where { $opponent } attacks it with check: { $line }.
coach-attack-allowed = { $subject } lets { $opponent } attack the palace, with check after check: { $line }.
coach-invades = { $subject } brings a chariot in on { $square }, on the ranks of the enemy's palace.
coach-invasion-allowed = { $subject } lets { $opponent }'s chariot in on { $square }, on the ranks of the palace: { $line }.
coach-opens-file = { $subject } opens the file for the { $piece }.
coach-takes-file = { $subject } puts the chariot on an open file.
coach-shuts-in = { $subject } blocks its own { $piece }.
coach-corner-horse = { $subject } develops the horse to the palace's corner, where it guards the middle and can screen a cannon.
coach-develops = { $subject } develops the { $piece } from the back rank.
coach-retreats = { $subject } takes a developed { $piece } back home, though nothing threatened it.
coach-joins-soldiers = { $subject } joins two { $piece }s, so that each guards the other.
coach-piece-outpost = { $subject } posts the { $piece } on { $square }, in the enemy's half, where no soldier can chase it at once.
coach-frees = { $subject } frees the { $piece }: it has { $more } points to go to, where it had { $less }.

## Eopgi

coach-stack-taken = { $subject } shows the risk of a stack: one capture takes both pieces, worth { $points } points.
coach-stack-of-pair = two { $kind }s that travel in one move
coach-stack-of-two = { $first } and { $second }, which moves as either
coach-stacks = { $subject } makes a stack of { $stack }. The risk is that one capture takes both, { $points } points.
coach-carries = { $subject } uses the stack: the { $carrier } carries the { $rider } where it could not go in one move alone.
coach-unstacks = { $subject } splits the stack before the { $attacker } can take both pieces at once.

## What `annotate` writes into a record

coach-grade-inaccuracy = Inaccuracy.
coach-grade-mistake = Mistake.
coach-grade-blunder = Blunder.
coach-game-turned = The game turned here.
coach-game-slipped = No single move lost the game, but the most slipped away here.
coach-annotate-not-record = annotate takes one GameRecord.
coach-annotate-other-game = The option reviews must be a list of reviews of this record's main line.
