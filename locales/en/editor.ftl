### The position editor.

editor-tools = Pieces and tools
editor-tool-move = Move
editor-tool-erase = Erase
editor-tool-unmoved = Unmoved soldier
editor-stack = Put on top, as a stack
editor-turn = To move
editor-reset = Start position
editor-undo = Undo
editor-redo = Redo
editor-ask-change-players = Replace your position with the start for that many players?
editor-clear = Clear the board
editor-picture = Save a picture
editor-possible = This position can be played.
editor-play = Play from here
