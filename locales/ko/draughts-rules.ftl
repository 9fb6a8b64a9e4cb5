draughts-rules-goal = 상대 말을 모두 잡거나 꼼짝 못 하게 막아, 둘 수가 없게 만들면 이깁니다.
draughts-rules-diagonal-step = 어두운 칸만 씁니다. 말은 대각선 앞으로 한 칸씩 갑니다.
draughts-rules-white-first = 백이 먼저 둡니다.
draughts-rules-jump = 바로 옆의 상대 말을 뛰어넘어 그 뒤 빈칸에 내리면 잡습니다. 잡을 수 있으면 반드시 잡아야 하고, 이어서 잡을 수 있으면 끝까지 잡습니다.
draughts-rules-backward = 잡을 때는 뒤로도 뜁니다. 잡힌 말은 수가 끝난 뒤에 들어내며, 같은 말을 두 번 넘을 수는 없습니다.
draughts-rules-flying-king = 맨 끝 줄에서 수를 마친 말은 킹이 됩니다. 킹은 대각선으로 몇 칸이든 갑니다. 멀리 있는 말도 넘어 잡고 그 뒤 아무 빈칸에나 내리는데, 이어서 잡을 수 있는 칸이 있으면 그 칸에 내려야 합니다.
draughts-rules-repetition = 같은 국면이 세 번 나오면 무승부입니다.
draughts-rules-small-board-draws = 잡는 수 없이 킹만 15수씩 움직여도 무승부입니다. 상대가 킹 하나뿐일 때, 킹을 포함해 둘 이하인 쪽은 5수 안에 이겨야 합니다. 홀로 남은 킹이 긴 대각선을 차지했다면 셋이어도 마찬가지입니다.
draughts-rules-small-board-endings = 양쪽 모두 킹이 있을 때, 잡거나 킹이 되는 수 없이 말이 모두 4~5개면 30수씩, 6~7개면 60수씩 두면 무승부입니다.

draughts-rules-game-title = 목표와 행마

draughts-rules-capturing-title = 잡기

draughts-rules-most-title = 많이 잡는 쪽으로
draughts-rules-most = 잡는 길이 여럿이면 가장 많이 잡는 길로 가야 합니다. 킹도 말도 똑같이 하나로 셉니다.

draughts-rules-kings-title = 킹

draughts-rules-draws-title = 무승부
draughts-rules-english-first = 흑이 먼저 둡니다. 흑의 말은 전통에 따라 빨간색입니다.
draughts-rules-english-capturing = 말은 앞으로만 잡습니다. 잡는 길이 여럿이면 마음대로 고릅니다.
draughts-rules-english-kings = 맨 끝 줄에 닿은 말은 킹이 되고, 그 수는 거기서 끝납니다. 킹은 앞뒤 어느 쪽으로든 한 칸씩 가고 잡습니다.
draughts-rules-english-draws = 잡거나 킹이 되는 수 없이 40수씩 두어도 무승부입니다.

draughts-rules-ballot-title = 3수 추첨
draughts-rules-ballot = 대회에서는 처음 세 수를 추첨으로 정하고, 색을 바꿔 두 판을 둡니다. 새 대국 화면에서 고를 수 있습니다.
draughts-rules-international-draws = 잡는 수 없이 킹만 25수씩 움직여도 무승부입니다. 상대가 킹 하나뿐일 때, 킹을 포함해 셋인 쪽은 16수, 둘 이하인 쪽은 5수 안에 이겨야 합니다.
draughts-rules-russian-capturing = 잡는 길이 여럿이면 적게 잡는 길을 골라도 됩니다.

draughts-rules-crowned-on-the-way-title = 잡는 도중에 킹 되기
draughts-rules-crowned-on-the-way = 잡는 도중에 맨 끝 줄에 닿은 말은 곧바로 킹이 되어, 킹의 행마로 계속 잡습니다.
draughts-rules-turkish-step = 모든 칸을 씁니다. 말은 앞이나 옆으로 한 칸씩 가고, 대각선이나 뒤로는 가지 못합니다.
draughts-rules-turkish-capturing = 말은 앞과 옆으로 잡습니다. 잡힌 말은 넘는 즉시 들어내므로, 그 자리로 새 길이 열리기도 합니다.
draughts-rules-turkish-kings = 맨 끝 줄에서 수를 마친 말은 킹이 됩니다. 킹은 가로세로로 몇 칸이든 가고, 멀리 있는 말도 넘어 잡습니다. 연속으로 잡을 때 온 길로 곧장 되돌아갈 수는 없습니다.
draughts-rules-turkish-draws = 양쪽에 말이 하나씩만 남아도 무승부입니다.

draughts-rules-light-corner = 각자의 왼쪽 구석이 밝은 칸이 되도록 판을 놓습니다.
draughts-rules-black-first = 흑이 먼저 둡니다.
draughts-rules-choice-title = 잡는 길 고르기
draughts-rules-italian-capturing = 말은 앞으로만 잡고, 킹은 잡지 못합니다.
draughts-rules-italian-choice = 잡는 길이 여럿이면 가장 많이 잡는 길로 가야 합니다. 개수가 같으면 킹으로 잡는 길, 그다음은 킹을 많이 잡는 길, 그다음은 킹을 먼저 만나는 길입니다.
draughts-rules-italian-draws = 같은 국면이 네 번 나오거나, 잡는 수 없이 킹만 40수씩 움직이면 무승부입니다.
draughts-rules-spanish-capturing = 말은 앞으로만 잡습니다. 잡힌 말은 수가 끝난 뒤에 들어내며, 같은 말을 두 번 넘을 수는 없습니다.
draughts-rules-spanish-choice = 잡는 길이 여럿이면 가장 많이 잡는 길로 가야 합니다. 개수가 같으면 킹을 많이 잡는 길로 갑니다.
draughts-rules-spanish-draws = 잡는 수 없이 킹만 20수씩 움직여도 무승부입니다.
draughts-rules-pool-not-crowned = 잡는 도중에 맨 끝 줄을 스쳐 가는 말은 킹이 되지 않고 말로서 계속 잡습니다.
draughts-rules-pool-draws = 잡는 수 없이 킹만 30수씩 움직여도 무승부입니다. 킹 셋은 홀로 남은 킹이 13수를 두기 전에 잡아야 합니다.
draughts-rules-frisian-capturing = 말도 킹도 여덟 방향으로 잡습니다. 대각선은 물론, 가로세로로도 다음 어두운 칸의 말을 넘습니다. 잡힌 말은 수가 끝난 뒤에 들어내며, 같은 말을 두 번 넘을 수는 없습니다.
draughts-rules-frisian-choice = 잡는 길이 여럿이면 가치가 가장 높은 길로 가야 합니다. 킹은 말 하나보다 높고 둘보다 조금 낮게 칩니다. 가치가 같으면 킹으로 잡습니다.
draughts-rules-frisian-kings = 킹은 대각선으로만 움직이지만, 잡을 때는 가로세로로도 멀리서 잡습니다. 말이 남아 있는 동안 한 킹은 세 번까지만 연달아 움직일 수 있습니다. 잡거나 다른 말을 움직이면 다시 셉니다.
draughts-rules-frisian-draws = 킹 둘은 홀로 남은 킹을 7수 안에 잡아야 합니다. 킹이 하나씩 남으면 2수씩 둔 뒤 무승부입니다.
draughts-rules-frysk-title = 프리스크(Frysk!)
draughts-rules-frysk = 프리스크는 맨 뒷줄의 말 다섯 개씩으로 두는 같은 게임입니다. 새 대국 화면에서 고를 수 있습니다.
