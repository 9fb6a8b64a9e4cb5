### The choices for a new game of 3D checkers.

checkers-3d-setup-teams = Teams
    .help = Black and Green play against Red and Blue.
