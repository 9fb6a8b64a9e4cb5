draughts-setup-opening = 오프닝
draughts-setup-free-opening = 자유 선택

draughts-setup-ballot = 3수 추첨
    .help = 처음 세 수를 추첨으로 정합니다. 재대국에서는 색을 바꿔 같은 수순으로 둡니다.

draughts-setup-full-ballot = 대회용 추첨
    .help = 처음 세 수를 추첨으로 정합니다. 재대국에서는 색을 바꿔 같은 수순으로 둡니다. 대회와 같이, 말이 잡히며 시작하는 여덟 가지 오프닝도 추첨에 넣습니다.

draughts-setup-start = 시작 배치
draughts-setup-full-set = 말 스무 개
draughts-setup-frysk = 프리스크(Frysk!)
    .help = 맨 뒷줄의 말 다섯 개씩으로 둡니다.

draughts-setup-quiet-rule = 40수 규칙 초기화
draughts-setup-quiet-rule-capture-or-crowning = 잡거나 킹이 될 때
draughts-setup-quiet-rule-capture-or-man-move = 잡거나 말을 움직일 때
