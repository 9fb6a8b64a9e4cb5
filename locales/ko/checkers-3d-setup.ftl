checkers-3d-setup-teams = 팀전
    .help = 흑과 초록이 한 편, 빨강과 파랑이 한 편입니다.
