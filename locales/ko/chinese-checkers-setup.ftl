chinese-checkers-setup-teams = 팀전
    .help = 마주 보는 사람끼리 한 팀입니다.

chinese-checkers-setup-play-on = 순위전
    .help = 1위가 정해진 뒤에도 나머지가 계속 둡니다.
