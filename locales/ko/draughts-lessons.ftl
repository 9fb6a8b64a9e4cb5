draughts-lessons-on-english-board = 대부분 영국식 규칙으로 둡니다. 말은 앞으로만 잡고 킹은 한 칸씩 가지만, 원리는 다른 종목에도 통합니다.

## Steps that several games share

draughts-lessons-first-move = 어두운 칸만 씁니다. 말은 대각선 앞으로 한 칸씩 갑니다. 말을 누른 뒤 갈 칸을 누르거나, 끌어다 놓으세요.
    .task = 첫 수를 마음대로 두어 보세요.
    .done = 말은 뒤로 물러나지 못하니 한 걸음 한 걸음이 중요합니다.

draughts-lessons-jump = 바로 옆의 상대 말을 뛰어넘어 그 뒤 빈칸에 내리면 잡습니다. 잡을 수 있으면 반드시 잡아야 해서, 지금 빨간 화살표의 수는 둘 수 없습니다.
    .task = 상대 말을 잡으세요.
    .done = 상대도 반드시 잡아야 합니다. 거의 모든 전술이 여기서 나옵니다.

draughts-lessons-backward = 말은 앞으로만 가지만, 잡을 때는 뒤로도 뜁니다.
    .task = 뒤에 있는 말을 잡으세요.
    .done = 그래서 옆을 지나친 말도 아직 안전하지 않습니다.

draughts-lessons-most = 이어서 잡을 수 있으면 그 수에 끝까지 잡습니다. 잡는 길이 여럿이면 가장 많이 잡는 길로 가야 합니다.
    .task = 둘을 잡는 길로 가세요.
    .done = 개수만 따집니다. 킹도 말과 똑같이 하나로 셉니다.

draughts-lessons-crown = 맨 끝 줄에서 수를 마친 말은 킹이 됩니다.
    .task = 킹을 만드세요.
    .done = 다음 차례부터는 뒤로도 갈 수 있습니다.

draughts-lessons-not-crowned = 잡는 도중에 끝 줄을 거치기만 한 말은 계속 뛰어야 하고, 킹이 되지 못합니다.
    .task = 둘을 모두 잡고, 내 말이 어떻게 되는지 보세요.
    .done = 여전히 보통 말입니다. 말 하나를 내주고 이렇게 킹을 막기도 합니다.

draughts-lessons-flying-king = 킹은 대각선으로 몇 칸이든 가고, 멀리 있는 말도 잡습니다. 잡은 말 뒤의 아무 빈칸에나 내리되, 이어서 잡을 수 있는 칸이 있으면 그 칸에 내려야 합니다.
    .task = 킹으로 둘을 잡으세요.
    .done = 멀리 나는 킹은 말 여러 개 몫을 합니다.

draughts-lessons-win = 상대가 둘 수 없게 되면 이깁니다. 말을 모두 잡아도 되고, 꼼짝 못 하게 막아도 됩니다.
    .task = 한 수로 이기세요.
    .done = 흑은 둘 수가 없습니다. 이제 규칙을 다 알았으니 한 판 두어 보세요.

## English

draughts-lessons-english = 행마 익히기
    .summary = 가기, 잡기, 킹, 이기는 법을 배웁니다.

draughts-lessons-english-multiple-jump = 이어서 잡을 수 있으면 그 수에 끝까지 잡고, 도중에 방향을 꺾어도 됩니다. 잡는 길이 여럿이면 마음대로 고릅니다.
    .task = 한 수에 셋을 잡으세요.
    .done = 한 칸씩 띄어 선 말은 한꺼번에 잡히기 쉽습니다.

draughts-lessons-english-forward-only = 영국식에서 말은 앞으로만 잡습니다.
    .task = 뒤에 있는 말은 잡지 못합니다. 앞으로 가세요.
    .done = 서로 지나친 두 말은 킹이 되기 전에는 서로 잡지 못합니다.

draughts-lessons-english-king = 킹은 네 방향 모두로 한 칸씩 가고 잡습니다.
    .task = 킹으로 둘을 잡으세요.
    .done = 킹은 말이 반격하지 못하는 뒤쪽에서 공격할 수 있습니다.

## International

draughts-lessons-international = 행마 익히기
    .summary = 큰 판, 많이 잡기, 멀리 나는 킹을 배웁니다.

## Brazilian

draughts-lessons-brazilian = 행마 익히기
    .summary = 작은 판에서 많이 잡기와 멀리 나는 킹을 배웁니다.

## Russian

draughts-lessons-russian = 행마 익히기
    .summary = 잡는 길 고르기와 도중에 킹 되기를 배웁니다.

draughts-lessons-russian-free-choice = 이어서 잡을 수 있으면 끝까지 잡습니다. 다만 잡는 길이 여럿이면 적게 잡는 쪽을 골라도 됩니다.
    .task = 하나를 잡든 둘을 잡든 마음대로 고르세요.
    .done = 둘 다 둘 수 있는 수입니다. 몇 개를 잡는지뿐 아니라 어디에 내리는지도 보세요.

draughts-lessons-russian-crowned-on-the-way = 잡는 도중에 끝 줄에 닿은 말은 그 자리에서 킹이 되어, 킹으로서 계속 잡습니다.
    .task = 한 수에 둘을 잡으세요.
    .done = 두 번째는 킹이 되어 멀리서 잡았습니다.

## Italian

draughts-lessons-italian = 행마 익히기
    .summary = 말이 잡지 못하는 킹과 잡기의 우선순위를 배웁니다.

draughts-lessons-italian-safe-king = 말은 앞으로만 잡고, 킹은 잡지 못합니다.
    .task = 앞에 있는 킹은 잡을 수 없습니다. 옆으로 지나가세요.
    .done = 킹은 킹으로만 잡으므로, 먼저 킹을 만들면 크게 유리합니다.

draughts-lessons-italian-by-king = 킹은 네 방향으로 한 칸씩 가고 잡습니다. 말과 킹이 같은 개수를 잡을 수 있으면 킹으로 잡아야 합니다.
    .task = 킹으로 잡으세요.
    .done = 그것도 같으면 킹을 많이 잡는 길, 그다음은 킹을 먼저 만나는 길입니다.

## Spanish

draughts-lessons-spanish = 행마 익히기
    .summary = 앞으로 잡기, 멀리 나는 킹, 개수와 킹의 우선순위를 배웁니다.

draughts-lessons-spanish-most-kings = 말은 앞으로만 잡습니다. 잡는 개수가 같으면 킹을 많이 잡는 길로 가야 합니다.
    .task = 킹을 잡으세요.
    .done = 개수가 먼저이고, 킹은 그다음입니다.

## Pool

draughts-lessons-pool = 행마 익히기
    .summary = 뒤로 잡기, 잡는 길 고르기, 멀리 나는 킹을 배웁니다.

## Frisian

draughts-lessons-frisian = 행마 익히기
    .summary = 여덟 방향 잡기, 잡기의 가치, 쉬어야 하는 킹을 배웁니다.

draughts-lessons-frisian-straight = 움직일 때는 대각선으로 가지만, 잡을 때는 가로세로로도 다음 어두운 칸의 말을 넘습니다. 뒤로도 잡습니다.
    .task = 세로로 잡고, 이어서 가로로 잡으세요.
    .done = 여기서는 나란히 선 말도 안전하지 않습니다.

draughts-lessons-frisian-value = 잡는 길이 여럿이면 가치가 가장 높은 길로 가야 합니다. 킹은 말 하나보다 높고 둘보다 조금 낮게 칩니다.
    .task = 가치가 더 높은 쪽을 잡으세요.
    .done = 말이 둘이었다면 킹보다 먼저입니다. 가치가 같으면 킹으로 잡아야 합니다.

draughts-lessons-frisian-rest = 말이 남아 있는 동안 한 킹은 세 번까지만 연달아 움직일 수 있습니다. 이 킹은 방금 세 번째로 움직였습니다.
    .task = 말을 움직이세요.
    .done = 이제 킹을 다시 움직일 수 있습니다. 잡는 수를 두어도 다시 셉니다.

## Steps of Italian and Spanish

draughts-lessons-most-first = 이어서 잡을 수 있으면 그 수에 끝까지 잡습니다. 잡는 길이 여럿이면 가장 많이 잡는 길로 가야 합니다.
    .task = 둘을 잡는 수를 두세요.
    .done = 개수가 먼저입니다. 킹은 개수가 같을 때만 따집니다.

## Turkish

draughts-lessons-turkish = 행마 익히기
    .summary = 대각선 대신 가로세로로 움직입니다.

draughts-lessons-turkish-step = 모든 칸을 씁니다. 말은 앞이나 옆으로 한 칸씩 가고, 뒤나 대각선으로는 가지 못합니다.
    .task = 표시된 말을 옆으로 옮기세요.
    .done = 옆걸음은 되돌릴 수 있어서 기다리는 수로 쓰기 좋습니다.

draughts-lessons-turkish-king = 킹은 가로세로로 몇 칸이든 가고, 멀리 있는 말도 잡습니다. 잡힌 말은 그 즉시 들어냅니다. 이어 잡을 때 방향을 꺾을 수는 있지만 곧장 되돌아가지는 못합니다.
    .task = 킹으로 셋을 잡으세요.
    .done = 킹은 이어서 잡을 수 있는 칸에 내려야 했습니다.

## 중앙 차지하기

draughts-lessons-centre = 중앙 차지하기
    .summary = 가운데 있는 말이 가장 많은 일을 합니다.

draughts-lessons-centre-opening = 표시된 네 칸이 중앙입니다. 중앙의 말은 앞길 둘이 모두 열려 있고, 어느 쪽 날개로든 갈 수 있습니다.
    .task = 흑을 잡았습니다. 첫 수로 중앙에 나가세요.
    .done = 중앙으로 나가는 네 수 모두 좋은 출발이고, 그중 11-15를 가장 많이 둡니다.

draughts-lessons-centre-recapture = 흑이 말 하나를 잡았고, 되잡는 길이 둘 있습니다. 잡는 개수가 같다면 어디에 내리는지를 보세요.
    .task = 중앙 쪽으로 잡으세요.
    .done = 손해 없이 맞바꾸고 내 말이 중앙에 섰습니다.

draughts-lessons-centre-king = 중앙의 킹은 네 방향을 보기 때문에 둘을 한꺼번에 노릴 수 있습니다.
    .task = 두 말을 한꺼번에 노린 뒤, 남는 말을 잡으세요.
    .done = 흑은 하나밖에 살리지 못합니다. 이제 이기는 끝내기입니다.

## 가장자리 조심하기

draughts-lessons-edge = 가장자리 조심하기
    .summary = 안전해 보여도 길이 반으로 줍니다.

draughts-lessons-edge-man = 가장자리의 말은 잡히지 않아서 솔깃합니다. 하지만 앞길이 하나뿐이라 상대 말 하나에 묶여 버립니다.
    .task = 표시된 말을 묶이지 않는 쪽으로 옮기세요.
    .done = 여기서는 앞길이 둘이라 움직일 여유가 있습니다.

draughts-lessons-edge-man-held = 가장자리의 말이 흑 하나에 묶여, 안전한 수가 바닥났습니다.

draughts-lessons-edge-exchange = 이번에는 가장자리냐 안쪽이냐가 승부를 가릅니다.
    .task = 맞바꾸게 되더라도 안쪽으로 가세요.
    .done = 맞바꾼 뒤 내 말이 흑의 두 앞길을 모두 지켰습니다.

draughts-lessons-edge-exchange-avoided = 두 말 모두 가장자리에서 길이 하나뿐인데, 그 길을 흑이 모두 지켰습니다.

draughts-lessons-edge-king = 킹도 가장자리에서는 네 길이 둘로 줍니다. 킹 하나끼리는 보통 비기지만, 가장자리로 몰리면 집니다.
    .task = 왼쪽 가장자리에서 멀어져 무승부를 지키세요.
    .done = 물러날 자리가 있으면 킹은 갇히지 않습니다.

draughts-lessons-edge-king-pressed = 흑 킹에게 가장자리로 밀려 안전한 칸이 없어졌습니다.

## 받치면서 나아가기

draughts-lessons-support = 받치면서 나아가기
    .summary = 뒤 칸이 차 있으면 잡히지 않습니다.

draughts-lessons-support-fill = 뛰어넘으려면 내릴 빈칸이 있어야 합니다. 지금 흑이 표시된 말을 노리고 있습니다.
    .task = 그 말을 움직이지 않고 지키세요.
    .done = 내릴 칸을 메웠으니 뛰어넘지 못합니다.

draughts-lessons-support-fill-missed = 뒤 칸이 비어 있어 흑이 두 번 뛰었습니다.

draughts-lessons-support-wait = 말을 내보내기 전에, 공격받으면 누가 뒤를 받쳐 줄지 먼저 생각하세요. 말은 돌아오지 못합니다.
    .task = 앞선 말이 혼자입니다. 그 말을 잃지 않는 수를 두세요.
    .done = 뒤의 말부터 올리세요. 앞선 말이 더 나갔다면 어느 쪽이든 잡혔습니다.

draughts-lessons-support-too-far = 공격받은 말의 뒤를 제때 받쳐 줄 말이 없었습니다.

draughts-lessons-support-attack = 이번에는 흑이 너무 앞서 나왔습니다. 표시된 말을 한 수에 받쳐 줄 말이 없습니다.
    .task = 그 말을 공격해서 잡으세요.
    .done = 머물 수도 달아날 수도 없었습니다. 말 하나를 앞섰습니다.

## 뒷줄 지키기

draughts-lessons-back-rank = 뒷줄 지키기
    .summary = 내 뒷줄은 지키고 상대 뒷줄은 뚫습니다.

draughts-lessons-back-rank-guards = 내 뒷줄은 흑이 킹이 되는 자리입니다. 표시된 두 말이 있으면 혼자 오는 말은 들어오지 못하니, 이 둘은 맨 나중에 움직이세요.
    .task = 뒷줄은 그대로 두고, 남은 흑 말까지 막으세요.
    .done = 뒷줄의 두 말은 가만히 서서 흑 둘을 묶었습니다.

draughts-lessons-back-rank-guards-crowned = 뒷줄을 비우자마자 흑이 킹이 되었습니다.

draughts-lessons-back-rank-guards-walked-in = 뒷줄을 비우자 흑이 걸어 들어왔습니다.

draughts-lessons-back-rank-pass = 뒷줄의 말은 혼자 오는 말만 막습니다. 뒤가 받쳐진 말은 뛰어넘지 못합니다.
    .task = 말을 잃지 않고 뒷줄을 지나 킹을 만드세요.
    .done = 가장자리의 말이 흑이 내릴 칸을 메워 주었습니다.

draughts-lessons-back-rank-pass-alone = 그 말은 뒤가 비어 있었습니다.

draughts-lessons-back-rank-pass-wrong-man = 떠난 자리가 그대로 흑이 내릴 칸이 되었습니다.

draughts-lessons-back-rank-exchange = 뒷줄의 말도 잡을 수 있으면 잡아야 합니다. 그래서 맞바꾸기로 끌어낼 수 있습니다.
    .task = 흑의 마지막 뒷줄 말을 맞바꿔 없애세요.
    .done = 흑의 뒷줄은 비었고 내 뒷줄은 남았습니다. 바르게 두면 이기는 형세입니다.

## 킹 먼저 만들기

draughts-lessons-crowning = 킹 먼저 만들기
    .summary = 걸음 수를 세고 열린 길을 고릅니다.

draughts-lessons-crowning-count = 말들이 서로 지나쳤다면 각자 몇 줄 남았는지 세어 보세요. 흑은 두 수가 필요하고, 지금은 내 차례입니다.
    .task = 먼저 킹을 만드세요.
    .done = 두 수 대 두 수에서 내가 먼저였습니다. 다른 말에 한 수라도 썼다면 늦었습니다.

draughts-lessons-crowning-road = 달리는 말에는 열린 길도 필요합니다. 끝 줄까지 두 길을 따라가 보며 상대가 잡을 수 있는 칸을 확인하세요.
    .task = 두 수 만에 킹을 만드세요.
    .done = 수비하는 말에게서 먼 쪽으로 달렸고, 내 뒷줄은 그대로 지켰습니다.

draughts-lessons-crowning-road-watched = 그 길은 흑이 지키고 있었습니다.

draughts-lessons-crowning-capture = 잡으면서 킹이 될 수도 있고, 그러면 한 번에 두 줄을 갑니다. 표시된 말이 걸려 있지만 꼭 살릴 필요는 없습니다.
    .task = 그 말은 내주고, 잡으면서 킹이 되세요.
    .done = 말 수는 같지만 킹은 나에게만 있습니다. 바르게 두면 이기는 형세입니다.

## 하나 주고 둘 잡기

draughts-lessons-shot = 하나 주고 둘 잡기
    .summary = 반드시 잡아야 하는 규칙을 이용합니다.

draughts-lessons-shot-pull = 상대는 반드시 잡아야 하므로, 내 말 하나를 내주면 상대 말을 원하는 자리로 끌어올 수 있습니다. 이것이 희생타입니다.
    .task = 하나를 내주어 흑을 표시된 칸으로 끌어온 뒤 둘을 잡으세요.
    .done = 내 말을 잡은 흑이 연속 잡기의 첫 디딤돌이 되었습니다.

draughts-lessons-shot-clear = 희생타로 방해되는 말을 치울 수도 있습니다. 표시된 말만 없으면 두 번 뛸 수 있습니다.
    .task = 그 말을 끌어낸 뒤 둘을 잡으세요.
    .done = 하나를 주고 둘을 잡으며 킹까지 되었습니다. 잡는 길을 먼저 그려 보고 내줄 말을 찾으세요.

draughts-lessons-shot-free-move = 상대가 잡느라 한 수를 쓰는 동안 나는 한 수를 법니다. 그 수로 뛸 자리에 미리 가 두세요.
    .task = 하나를 주고 둘을 잡는 수를 찾으세요.
    .done = 한 수로 미끼를 열어 주면서 뛸 자리까지 잡았습니다.

draughts-lessons-shot-international = 희생타는 어느 종목에서나 통합니다. 이번에는 국제식 판입니다.
    .task = 하나를 주고 둘을 잡으세요.
    .done = 두기 전에 내가 내줄 수 있는 말과 상대가 내줄 수 있는 말을 모두 살펴보세요.

## 둘수록 손해인 자리

draughts-lessons-zugzwang = 둘수록 손해인 자리
    .summary = 쉴 수 없으니 둘 차례가 독이 되기도 합니다.

draughts-lessons-zugzwang-face = 체커에는 한수쉼이 없습니다. 어느 수를 두어도 손해여도 두어야 합니다. 이런 처지를 추크츠방이라고 합니다.
    .task = 흑의 두 앞길을 모두 지키는 자리에 서세요.
    .done = 한 줄을 사이에 두고 마주 서면 둘 차례인 쪽이 집니다.

draughts-lessons-zugzwang-opposition = 멀리서도 통합니다. 상대 말과 같은 세로줄에 서고, 다가오는 대로 계속 마주 보세요.
    .task = 같은 세로줄을 잡아 이기세요.
    .done = 이렇게 마주 서서 상대에게 차례를 넘기는 것을 오포지션이라고 합니다.

draughts-lessons-zugzwang-last-safe-move = 말이 많을 때는 상대의 안전한 수를 하나씩 세어 보고 마지막 하나를 없애세요. 흑 둘은 이미 묶여 있습니다.
    .task = 흑의 안전한 수를 없애고 셋을 모두 잡으세요.
    .done = 아무것도 노리지 않았는데, 흑은 두어야 한다는 이유만으로 졌습니다.

## 가장자리에 가두기

draughts-lessons-trap = 가장자리에 가두기
    .summary = 킹 끝내기를 이기는 법입니다.

draughts-lessons-trap-side = 가장자리의 킹은 갈 칸이 둘뿐입니다. 두 줄 옆에 선 말 하나가 그 둘을 모두 지킵니다.
    .task = 킹을 가두고 잡으세요.
    .done = 어느 쪽으로 나와도 잡히는 자리였습니다.

draughts-lessons-trap-single-corner = 어두운 칸이 하나뿐인 구석도 함정입니다. 넓은 쪽으로 나오는 길을 막으면 킹은 가장자리로 갈 수밖에 없습니다.
    .task = 다가가서 네 수 안에 킹을 잡으세요.
    .done = 홀로 남은 킹은 어두운 칸이 둘인 구석으로 달아나야 합니다.

draughts-lessons-trap-double-corner = 그 겹구석에서는 두 칸을 오가며 킹 하나를 버틸 수 있습니다. 킹이 둘이면 이깁니다. 하나가 들어가 밀어내고, 다른 하나가 가장자리에 가둡니다.
    .task = 화살표를 따라 두며 수순을 익히세요.
    .done = 구석에 들어가고, 밀어내고, 가둡니다. 많은 대국이 이렇게 끝납니다.
