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

# Stands for the subject of the sentence before.
coach-subject-again = It also

## Every game

coach-only-move = This is the only legal move.
coach-better-move = There was a better move.
coach-bad-exchange = In the captures that follow, { $side } loses { $lost } and takes { $taken }.
coach-chance-shot = a shot
coach-chance-zugzwang = a zugzwang
coach-chance-crowning = a way to a king
coach-chance-mate = an attack that aims at mate
coach-chance-hanging = a capture that wins material
coach-chance-fork = a fork
coach-chance-points = a lead on points
coach-misses = { $subject } misses { $chance }.
coach-expected-line = Expected line: { $line }.
coach-wins-now = It wins the game.
coach-forced-win = { $side } can force a win.
coach-forced-loss = { $side } loses against best play.

## Draughts

coach-shot = { $subject } starts a shot that gives { $given } and takes { $taken }: { $line }.
coach-zugzwang = { $subject } puts { $opponent } in zugzwang: { $opponent } must move, and every move loses a piece or the game.
coach-trap = { $subject } shuts the { $kind } on { $square } in against the side: it has no safe move.
coach-crowns = { $subject } crowns a king on { $square }.
coach-crowns-first = { $subject } leads the race to a king: in the expected line, { $side } crowns first, on { $square }.
coach-crowns-later = { $subject } heads for a king: in the expected line, a man is crowned on { $square }.
coach-back-rank-kept = { $subject } keeps the back rank: after { $from }-{ $to }, { $opponent } would break through to a king.
coach-back-rank-left = { $subject } gives up { $square } on the back rank, while { $opponent }'s man on { $runner } is on its way to a king.
coach-centre = { $subject } takes a square in the centre, where { $side } now has { $own } against { $other }.
coach-edge = { $subject } drifts to the edge, where the man on { $square } has fewer ways to go.
coach-unsupported = { $subject } advances a man to { $square } with no support near it.
coach-unsupported-taken = { coach-unsupported } In the expected line it is taken there.

## Janggi and Eopgi

coach-stack = { $first } and { $second } stack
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
coach-wins-exchange = { $subject } takes the { $victim }, which is not defended enough: the exchange there wins points.
coach-rescue = { $subject } saves the { $piece }, which the { $attacker } threatened to win.
coach-fork = { $subject } forks the { $first } and the { $second }.
coach-pin = { $subject } pins the { $pinned }, which shields its general from the { $pinner }.
coach-cannon-attack = { $subject } lets the { $cannon } attack the { $target }, with the { $screen } as its screen.
coach-screen-spoilt = { $subject } spoils the screen of the { $cannon }, which no longer reaches the { $target }.
coach-screen-given = { $subject } gives the { $cannon } a screen: the { $screen }.

## Eopgi

coach-stack-taken = { $subject } shows the risk of a stack: one capture takes both pieces, worth { $points } points.
coach-stack-of-pair = two { $kind }s that travel in one move
coach-stack-of-two = { $first } and { $second }, which moves as either
coach-stacks = { $subject } makes a stack of { $stack }. The risk is that one capture takes both, { $points } points.
coach-carries = { $subject } uses the stack: the { $carrier } carries the { $rider } where it could not go in one move alone.
coach-unstacks = { $subject } splits the stack before the { $attacker } can take both pieces at once.
