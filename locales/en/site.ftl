### What the build writes into index.html, the app's manifest and the list of languages.

# The language's own name. It is the one message that a new language must have.
site-language = English

site-name = Hansu
site-description = Play and study Janggi, Eopgi Janggi, draughts and Chinese Checkers, offline and with no account.
site-app-description = Janggi, Eopgi Janggi, draughts and Chinese Checkers
site-needs-script = Hansu needs JavaScript.
