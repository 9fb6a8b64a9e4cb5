### The choices for a new game of Chinese Checkers.

chinese-checkers-setup-teams = Teams
    .help = Opposite players are partners.

chinese-checkers-setup-play-on = Play on for places
    .help = After the first is home, the rest play on.
