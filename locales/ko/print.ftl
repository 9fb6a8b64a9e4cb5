print-round = { $round }회전
print-start = 시작 국면
print-after = { $move }까지
print-end = 마지막 국면
