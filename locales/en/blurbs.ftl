### A line on each game, for its card.

blurbs-janggi = Korean chess: open lines, leaping cannons and a general in his palace.
blurbs-eopgi-1 = Janggi in which two pieces ride piggyback and share their moves.
blurbs-eopgi-2 = Stacking opens on move four. Cannons pair up, and soldiers give check.
blurbs-english = The classic checkers: men go forward, and kings one step at a time.
blurbs-international = The 10×10 world game, with flying kings and long combinations.
blurbs-russian = Choose any capture, and be crowned in the middle of one.
blurbs-brazilian = International rules on the small board: short and sharp.
blurbs-turkish = No diagonals: men march forward and sideways on every square.
blurbs-italian = Men cannot capture kings, and the best capture is compulsory.
blurbs-spanish = Men capture only forward, but kings fly.
blurbs-pool = The American game with backward captures, flying kings and a free choice.
blurbs-frisian = 10×10, with captures in eight directions. Few games are drawn.
blurbs-checkers-3d = Checkers on two stacked boards, or on four for three or four players.
blurbs-chinese-checkers = Hop your marbles across the star. For two to six, alone or in teams.

## The headings over the cards

blurbs-group-janggi = Janggi and Eopgi
blurbs-group-draughts = Draughts
blurbs-group-many-players = For two or more
