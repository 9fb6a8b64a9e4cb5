### The ideas that the coach and the puzzles name.

themes-centre = Centre
themes-edge = Edge
themes-zugzwang = Zugzwang
themes-crowning = Crowning
themes-back-rank = Back rank
themes-support = Support
themes-shot = Shot
themes-trap = Trap
themes-hanging = Hanging piece
themes-fork = Fork
themes-pin = Pin
themes-screen = Cannon's screen
themes-mate = Mate
themes-points = Points
themes-stack = Stack
themes-material = Material
themes-threat = Threat
themes-exchange = Exchange
themes-palace = Palace
themes-open-file = Open file
themes-development = Development
themes-tempo = Tempo
themes-locked-wing = Locked wing
themes-outpost = Outpost
themes-repetition = Repetition

themes-title = Themes
