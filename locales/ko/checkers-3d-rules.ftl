checkers-3d-rules-game-title = 목표와 행마
checkers-3d-rules-game = 위아래로 겹친 두 판에서 두는 영국식 체커입니다. A층이 아래이고, 번호가 같은 칸끼리 위아래로 놓입니다. 흑이 먼저 두며, 상대가 둘 수 없게 만들면 이깁니다.
checkers-3d-rules-step = 말은 같은 층이나 이웃 층의 대각선 앞으로 한 칸 갑니다. 바로 위나 바로 아래 칸으로 가도 됩니다.

checkers-3d-rules-capturing-title = 잡기
checkers-3d-rules-jump = 같은 층이나 이웃 층에서 대각선 앞 한 칸에 있는 상대 말을 뛰어넘어 잡습니다. 내리는 곳은 잡힌 말이 있던 층의 그 뒤 빈칸입니다. 바로 위나 아래의 말은 넘지 못합니다.
checkers-3d-rules-must = 잡을 수 있으면 반드시 잡고, 이어서 잡을 수 있으면 끝까지 잡습니다. 잡는 길이 여럿이면 마음대로 고릅니다.

checkers-3d-rules-kings-title = 킹
checkers-3d-rules-kings = 어느 층에서든 맨 끝 줄에 닿은 말은 킹이 되고, 그 수는 거기서 끝납니다. 킹은 뒤로도 가고 잡습니다.

checkers-3d-rules-closed-title = 닫힌 층
checkers-3d-rules-closed = 말이 하나도 없는 층은 끝까지 닫히고 어둡게 표시됩니다. 말은 닫힌 층을 건너뛰어 가장 가까운 열린 층으로 갑니다.

checkers-3d-rules-players-title = 셋이나 넷이 둘 때
checkers-3d-rules-players = 셋이나 넷은 네 층에서 흑, 빨강, 파랑, 초록 순서로 둡니다. 셋일 때는 흑이 없습니다. 넷은 흑과 초록, 빨강과 파랑으로 편을 나눌 수 있고, 같은 편의 말은 넘지 못합니다.
checkers-3d-rules-out = 자기 차례에 둘 수 없거나 기권하거나 시간을 넘긴 쪽은 탈락하고, 그 말은 판에서 치웁니다. 마지막까지 남은 쪽이나 팀이 이깁니다.

checkers-3d-rules-draws-title = 무승부와 자체 규정
checkers-3d-rules-draws = 같은 국면이 세 번 나오거나, 잡기도 킹 되기도 탈락도 없이 40바퀴를 돌면 무승부입니다.
checkers-3d-rules-rulings = 폴 글로버가 1989~90년에 만든 게임을 따르지만, 그 규칙은 일부만 공개되어 있습니다. 무승부, 닫힌 층 건너뛰기, 바로 위아래나 같은 편을 넘지 못하는 것, 탈락한 쪽의 말을 치우는 것, 원작의 프린스를 뺀 것은 한수의 자체 규정입니다.
