checkers-3d-lessons-moves = 행마 익히기
    .summary = 층을 오가는 행마와 잡기, 킹, 닫힌 층을 배웁니다.

checkers-3d-lessons-step = B층은 A층 위에 있습니다. 말은 같은 층이나 이웃 층의 대각선 앞으로 한 칸 갑니다.
    .task = 표시된 말을 B층의 대각선 앞으로 옮기세요.
    .done = 한 판에서는 둘뿐이던 길이 다섯까지 늘어납니다.

checkers-3d-lessons-straight = 번호가 같은 바로 위나 바로 아래 칸으로 갈 수도 있습니다.
    .task = 표시된 말을 바로 위로 올리세요.
    .done = 앞으로 나가지 않으므로 기다리는 수로 쓰기 좋습니다.

checkers-3d-lessons-jump = 이웃 층의 상대 말도 넘어 잡고, 그 층에 내립니다. 잡을 수 있으면 반드시 잡아야 합니다.
    .task = B층의 말을 잡으세요.
    .done = 두기 전에 늘 두 층을 모두 살피세요.

checkers-3d-lessons-king = 맨 끝 줄에 닿은 말은 킹이 되어 뒤로도 잡습니다. 이어서 잡을 수 있으면 끝까지 잡습니다.
    .task = 위아래로 놓인 두 말을 모두 잡으세요.
    .done = 킹이 가면서 하나, 돌아오면서 하나를 잡았습니다.

checkers-3d-lessons-closed = 말이 하나도 없는 층은 끝까지 닫히고 어둡게 표시됩니다.
    .task = B층은 닫혔습니다. A층에서 앞으로 가세요.
    .done = 이제부터는 영국식 체커와 같습니다.

checkers-3d-lessons-win = 상대 말을 모두 잡거나 막아, 둘 수가 없게 만들면 이깁니다.
    .task = 한 수로 이기세요.
    .done = 빨강의 말이 남지 않았습니다. 규칙을 다 배웠으니 한 판 두어 보세요.
