### The rules pages of Chinese Checkers.

chinese-checkers-rules-game-title = The game
chinese-checkers-rules-game = Be the first to bring your ten marbles to the opposite point of the star. A marble steps to any neighbouring empty hole. Nothing is ever captured.

chinese-checkers-rules-hopping-title = Hopping
chinese-checkers-rules-hopping = Instead, a marble may hop over a neighbour of any colour into the empty hole straight behind, and on again as often as you like. Build ladders for yourself, and break your opponent's.

chinese-checkers-rules-players-title = More players, and teams
chinese-checkers-rules-players = Two, three, four or six play, in turn clockwise. With four or six, opposite players may be partners, and win when both are home. After the first has finished, the rest may play on for places.
chinese-checkers-rules-blocking = Staying at home blocks nobody: you have finished when your goal is full and at least one marble in it is yours. A partner's marbles do not help to fill it. A player with no move passes.
