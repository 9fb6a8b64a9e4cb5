### A game on paper.

print-round = Round { $round }
print-start = The start
print-after = After { $move }
print-end = The final position
