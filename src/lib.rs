//! Rules, game records and a computer opponent for draughts, Janggi and Chinese Checkers.
