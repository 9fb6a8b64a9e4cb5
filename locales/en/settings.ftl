### The settings.

settings-title = Settings
settings-theme = Appearance
settings-theme-auto = Device
settings-theme-light = Light
settings-theme-dark = Dark
settings-script = Janggi pieces
settings-script-hanja = Hanja
settings-script-hangul = Hangul
settings-script-pictures = Pictures
settings-switch-sound = Sounds
settings-switch-coordinates = Names of the squares
settings-switch-contrast = High-contrast board
settings-keyboard = Keyboard
settings-keys = On the board, the arrow keys move about, and Enter picks a piece up and puts it down. You can also just type a move. Off the board, ← and → step through the moves. In Analysis, Shift+Enter starts an arrow or a ring, Enter ends it, and Delete erases them.
