### The first screen.

home-tagline = Choose a game. No account, no advertisements, and it works offline.
home-update-ready = A new version is ready.
home-update = Update
home-examples = Put a board on your club's site
