### A game with a friend, whose moves go in links.

friend-send-title = Send this link to your friend
friend-send-help = It opens this game with your friend to move. Open the link that comes back, and the game goes on.
friend-send-result-help = It shows your friend how the game ended.
friend-with-draw-offer = It also offers a draw.
friend-send-from-file = This page is a file on your device, so the link opens nowhere else. Your friend pastes it into their own Hansu.
friend-link = Link for your friend
friend-send-with-app = Send with an app
friend-ask-accept = Accept the draw?
friend-ask-offer = Offer a draw with your move?
friend-offer = Offer a draw
friend-move-before-offer = Make your move first. The offer goes with it.
friend-known = Your game already has all that this link holds.
friend-not-taken = This link changes nothing
friend-open-game = Open the game
friend-played-elsewhere = I made those moves on another device
friend-refusal-altered = It is not a link that Send my move gives. It may have been altered.
friend-refusal-newer = It was made by a newer Hansu. Update this page, and open it again.
friend-refusal-own = It is a link that you sent. It is for your friend to open, on their own device.
friend-refusal-old = It is an old link: the game has gone on since. Look for your friend's latest.
friend-refusal-other-start = Its rules or its start are not those of your game. It may have been altered.
friend-refusal-other-moves = Its earlier moves are not those of your game. It has been altered, or a move was played again differently.
friend-refusal-over = Your game is already over, and this link goes on or ends otherwise.
friend-refusal-moves-for-you = It holds moves for your side that were not made on this device.
friend-refusal-false-ending = It ends the game in a way that you did not agree to.
