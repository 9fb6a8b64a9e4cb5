### The explorer in Analysis, and the sets of games that it and the search look through.

explorer-title = Explorer
explorer-set = Games from
explorer-played = My games
explorer-analyses = My analyses
explorer-unnamed = Collection
explorer-indexing = Indexing the games
explorer-failed = The games could not be indexed. This browser's storage may be full or blocked. { $cause }
explorer-none = None of these games reached this position.
explorer-move = Move
explorer-by-setup = Games by setup
explorer-setups = Setups, { $sides }
explorer-no-setups = No setup has any games here.
explorer-games = Games
explorer-wins = { $side } won
explorer-others-win = Others won
explorer-all = All
explorer-search-all = Find this position in all games and collections
