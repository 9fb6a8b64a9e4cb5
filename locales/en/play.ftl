### A game in play.

play-undo = Take back
play-hint = Hint
play-draw = Draw
play-resign = Resign
play-rematch = Rematch
play-play-on = Play on for places
play-mute = Mute the sounds
play-unmute = Turn the sounds on
play-retry = Try again
play-your-move = Your move
play-thinking = The computer is thinking…
play-browsing = You are looking at an earlier position.
play-back-to-game = Back to the game
play-looking-for-hint = Looking for a good move…

# $reason is the coach's sentence.
play-hint-is = Hint: { $move }. { $reason }
play-blunder = That looks like a blunder. { $reason }
play-mistake = That looks like a mistake. { $reason }
play-keep-move = Keep the move
play-withdrew = { $side } is out.
play-is-out = Out
play-passed = { $side } passed.
play-no-moves = The moves will be listed here.
play-call-check = Check!
play-call-parried = Parried!
play-call-parried-with-check = Parried! Check!
play-call-mate = Checkmate!
play-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
play-taken = Captured
play-team = Team { $team }

# Chinese Checkers: this player has finished.
play-is-home = Home
play-time = Time left
play-periods = { $count } × byo-yomi
play-you-won = You won
play-you-lost = You lost
play-place = { $place }.
play-copied = Another tab has moved on in this game, so this one is saved as a separate game.
play-unreadable = The saved game could not be opened, so this is a new one.
play-ask-resign = Resign as { $side }?
play-offers-draw = { $side } offers a draw
play-accept = Accept
play-decline = Decline
play-considering = The computer considers your offer…
play-declined-ahead = The computer declines: it likes its position.
play-declined-early = The computer declines: there is much left to play.
play-pass-may-lose = Passing may lose the game
play-if-both-pass = If your opponent passes too, the game ends: { $ending }.
play-resign-others-play-on = Its pieces leave the board, and the others play on.
play-resign-ends-for-all = This ends the game for every player.
play-gone = This game is not here
play-gone-help = It was deleted, played in another browser, or left before its first move.
play-pass-ends = Passing ends the game

# What just happened, and whose move it is: "Check! Your move".
play-news-and-turn = { $news } { $turn }

play-friends-move = Your friend's move
play-friend-offers-draw = A draw is offered.
play-send-move = Send my move
play-send-invitation = Invite my friend
play-send-result = Send the result
play-send-again = Send again
