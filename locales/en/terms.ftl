### The names of things. Each id is a prefix and the name that programs use.

## Variants

variant-english = English draughts
variant-international = International draughts
variant-brazilian = Brazilian draughts
variant-russian = Russian draughts
variant-turkish = Turkish draughts
variant-italian = Italian draughts
variant-spanish = Spanish draughts
variant-pool = Pool checkers
variant-frisian = Frisian draughts
variant-checkers-3d = 3D checkers
variant-janggi = Janggi
variant-eopgi-1 = Eopgi Janggi 1
variant-eopgi-2 = Eopgi Janggi 2
variant-chinese-checkers = Chinese Checkers

## Sides

side-white = White
side-black = Black
side-cho = Cho
side-han = Han
side-red = Red
side-blue = Blue
side-green = Green
side-A = Red
side-B = Yellow
side-C = Green
side-D = Blue
side-E = White
side-F = Purple

## Kinds of piece. Each is told whose piece it is: $side is a side, such as cho, or else any.

kind-man = man
kind-king = king
kind-general = general
kind-guard = guard
kind-chariot = chariot
kind-cannon = cannon
kind-horse = horse
kind-elephant = elephant
kind-soldier = soldier
kind-marble = marble

## What stopped play

ending-no-moves = no moves left
ending-checkmate = checkmate
ending-resignation = resignation
ending-agreement = agreement
ending-repetition = repetition
ending-move-limit = move limit
ending-material = too few pieces
ending-bikjang = bikjang
ending-passes = both passed
ending-perpetual-check = perpetual check
ending-shuttling = shuttling
ending-home = all marbles home
ending-time = out of time
