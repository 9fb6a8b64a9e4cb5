## 차, 마, 상, 졸

janggi-lessons-pieces = 차, 마, 상, 졸
    .summary = 네 기물의 길과 멱을 익힙니다.

janggi-lessons-pieces-chariot = 기물은 선이 만나는 점에 서고, 상대 기물이 있는 자리로 가면 그 기물을 잡습니다. 차(車)는 곧은 선을 따라 몇 칸이든 갑니다. 연습하는 동안 한은 쉬기만 합니다.
    .task = 차로 표시된 병 셋을 잡으세요.
    .done = 차는 13점으로 가장 강한 기물입니다.

janggi-lessons-pieces-horse = 마(馬)는 곧게 한 칸, 이어서 대각선으로 한 칸, 날 일(日) 자로 갑니다.
    .task = 마로 표시된 병 셋을 잡으세요.
    .done = 마는 5점입니다. 트인 곳에서는 여덟 군데로 갈 수 있습니다.

janggi-lessons-pieces-horse-blocked = 마는 기물을 넘지 못합니다. 곧게 가는 첫 칸, 곧 멱에 어느 편 기물이든 있으면 그쪽으로는 못 갑니다. 여기서는 내 졸이 빨간 화살표 길을 막고 있습니다.
    .task = 마가 잡을 수 있는 기물을 잡으세요.
    .done = 상대 마도 똑같이 바로 옆에 붙어 멱을 막을 수 있습니다.

janggi-lessons-pieces-elephant = 상(象)은 곧게 한 칸, 이어서 대각선으로 두 칸, 쓸 용(用) 자로 갑니다.
    .task = 상으로 표시된 병 셋을 잡으세요.
    .done = 상은 3점뿐이지만, 멀리서 들어오는 길은 놓치기 쉽습니다.

janggi-lessons-pieces-elephant-blocked = 상은 멱이 둘입니다. 지나는 두 점 가운데 하나만 막혀도 가지 못합니다.
    .task = 상이 잡을 수 있는 마를 잡으세요.
    .done = 그쪽은 두 멱이 모두 비어 있었습니다.

janggi-lessons-pieces-soldier = 졸(卒)과 병(兵)은 앞이나 옆으로 한 칸씩 갑니다. 뒤로는 못 가니, 지금 줄에서 할 일을 마치고 나아가세요.
    .task = 졸로 표시된 병 셋을 잡으세요.
    .done = 졸은 2점입니다. 둘을 나란히 붙이면 서로 지켜 줍니다.

## 포와 궁성

janggi-lessons-palace = 포와 궁성
    .summary = 포다리, 궁과 사, 궁성의 대각선을 익힙니다.

janggi-lessons-palace-cannon = 포(包)는 곧은 선을 따라가되 반드시 기물 하나를 넘어야 합니다. 이 기물이 포다리입니다. 다리가 없으면 한 칸도 못 갑니다.
    .task = 졸을 넘어 표시된 자리로 가세요.
    .done = 다리를 넘은 뒤에는 다음 기물 앞까지 어느 빈자리에나 설 수 있습니다.

janggi-lessons-palace-cannon-capture = 포는 다리 너머의 첫 기물을 잡습니다. 다리는 내 기물이어도, 상대 기물이어도 됩니다.
    .task = 포로 표시된 병 셋을 잡으세요.
    .done = 포는 7점입니다. 다리가 될 기물이 줄수록 힘이 빠집니다.

janggi-lessons-palace-two-cannons = 포끼리는 서로 건드리지 못합니다. 포는 포를 넘지도, 잡지도 못합니다.
    .task = 포가 잡을 수 있는 단 하나의 기물을 잡으세요.
    .done = 그래서 상대 포는 내 포로 막는 것이 가장 든든합니다.

janggi-lessons-palace-guards = 대각선이 그어진 네모가 궁성입니다. 궁(楚, 漢)과 사(士)는 궁성의 선을 따라 한 칸씩 가고, 밖으로는 나가지 못합니다.
    .task = 들어온 마를 사로 잡으세요.
    .done = 사는 3점이고, 궁을 지키는 마지막 방패입니다.

janggi-lessons-palace-diagonals = 궁성 안에서는 차와 포도 대각선을 탑니다. 졸도 앞으로 가는 대각선은 탈 수 있습니다.
    .task = 차로 마를 잡으세요.
    .done = 궁성 귀에 들어간 차는 가로, 세로, 대각선을 한꺼번에 노립니다.

## 장군, 외통, 점수

janggi-lessons-winning = 장군, 외통, 점수
    .summary = 장기를 이기는 두 가지 길을 배웁니다.

janggi-lessons-winning-check = 궁을 잡겠다고 위협하는 수가 장군입니다. 장군을 받은 쪽은 곧바로 막아야 합니다.
    .task = 차로 장군을 부르세요.
    .done = 궁이 자리를 피했습니다. 장군을 막는 이 수가 멍군입니다.

janggi-lessons-winning-parry = 이번에는 내가 장군을 받았습니다. 궁을 피하거나, 길을 막거나, 장군을 부른 기물을 잡으면 됩니다.
    .task = 그중 가장 좋은 멍군을 찾으세요.
    .done = 궁을 피하기 전에 잡을 수 있는지부터 살피세요.

janggi-lessons-winning-screen = 궁과 마주 선 포는 그 사이에 기물이 딱 하나 놓이는 순간 장군이 됩니다.
    .task = 마를 움직여 장군을 부르세요.
    .done = 마가 포다리가 되었습니다. 사이에 기물이 하나 더 들어오면 이 장군은 막힙니다.

janggi-lessons-winning-mate = 멍군할 길이 없는 장군이 외통이고, 외통이면 이깁니다. 차 하나가 이미 궁이 내려올 길을 막고 있습니다.
    .task = 한 수로 외통을 만드세요.
    .done = 한 차는 도망갈 길을 막고, 다른 차가 장군을 불렀습니다.

janggi-lessons-winning-points = 장군을 받은 때가 아니면 한 수 쉴 수 있습니다. 양쪽이 연달아 쉬면 대국이 끝나고, 기본 규칙에서는 남은 기물의 점수가 많은 쪽이 이깁니다. 후수인 한은 덤 1.5점을 받습니다.
    .task = 한이 쉬었지만 점수는 내가 앞섭니다. 궁을 집고 한수쉼을 누르세요.
    .done = 13 대 12.5로 점수승입니다. 쉬기 전에는 꼭 점수를 세어 보세요.

## 업기

janggi-lessons-stack = 업기
    .summary = 내 기물 둘을 한자리에 포갭니다.

janggi-lessons-stack-first = 업기장기는 장기에 윷놀이의 업기를 더한 것입니다. 기물을 자기편 기물 위로 옮기면 둘이 업힙니다. 끌어다 놓거나, 두 기물을 차례로 누른 뒤 “여기에 업기”를 누르세요.
    .task = 차를 마 위로 옮기세요.
    .done = 이제 둘이 한자리에 있습니다. 위아래 구분은 없습니다.

janggi-lessons-stack-either-way = 업히러 가는 기물은 제 행마대로 가야 하고, 그것이 한 수입니다. 여기서 차는 마에게 갈 길이 없습니다.
    .task = 반대로 움직여 둘을 업으세요.
    .done = 어느 쪽이 움직였든 똑같은 차·마가 됩니다.

janggi-lessons-stack-two-only = 둘까지만 업을 수 있고 셋은 안 됩니다. 궁과 사는 업지도 업히지도 못합니다.
    .task = 혼자 있는 차를 업을 수 있는 단 하나의 기물에 업으세요.
    .done = 차, 포, 마, 상, 졸은 모두 업을 수 있습니다.

## 업고 가기

janggi-lessons-carry = 업고 가기
    .summary = 길은 둘이지만 목숨은 하나입니다.

janggi-lessons-carry-tour = 업은 기물은 둘 중 어느 쪽 행마로든 함께 가고 잡습니다. 어느 길로 갈지는 수마다 새로 고릅니다.
    .task = 업은 채로 표시된 병 셋을 잡으세요.
    .done = 차 길, 마 길, 다시 차 길로 가는 것이 가장 빠릅니다.

janggi-lessons-carry-fork = 업은 기물은 노리는 길도 둘입니다. 차에 업힌 상은 혼자서는 못 갈 자리에 단숨에 가서 상 길로 노립니다.
    .task = 표시된 자리로 함께 가서 상장군을 부른 뒤 포를 잡으세요.
    .done = 상으로는 장군을 부르고 차로는 포를 노렸습니다. 기물 하나로 건 양걸이입니다.

janggi-lessons-carry-captured-whole = 강한 만큼 위험합니다. 업은 기물은 어떤 기물에게든 둘이 한꺼번에 잡힙니다.
    .task = 한 수로 기물 둘을 잡으세요.
    .done = 졸 하나로 18점을 잡았습니다. 두기 전에 내 업은 기물이 걸려 있지 않은지 꼭 살피세요.

## 풀기

janggi-lessons-unstack = 풀기
    .summary = 언제 하나만 내보낼지 배웁니다.

janggi-lessons-unstack-leave = 한 기물만 제 행마대로 떠나고 다른 하나는 남을 수 있습니다. 업은 기물을 집은 뒤 누가 갈지 고르세요.
    .task = 마만 표시된 자리로 보내세요.
    .done = 다시 따로따로인 두 기물이 되었습니다.

janggi-lessons-unstack-capture = 풀려 나가면서 잡을 수도 있습니다. 상대가 지키고 있는 기물이라면 싼 기물을 내보내고, 남은 기물로 뒤를 받치세요.
    .task = 차를 잃지 않고 마를 잡으세요.
    .done = 졸 하나를 주고 마와 병을 얻었습니다.

janggi-lessons-unstack-capture-together = 함께 갔다가 함께 잡혔습니다. 5점을 얻고 15점을 잃었습니다.

janggi-lessons-unstack-capture-by-chariot = 7점을 얻으려고 13점짜리 차를 내주었습니다.

janggi-lessons-unstack-flee = 업은 기물이 걸렸을 때 풀면 떠난 기물만 삽니다. 지금은 뒤가 받쳐진 병이 노리고 있습니다.
    .task = 표시된 자리로 피해 둘 다 살리세요.
    .done = 한 수로 둘을 살렸습니다. 피할 때는 함께, 맞바꿀 때는 따로 가세요.

janggi-lessons-unstack-flee-alone = 차만 떠나는 바람에 남은 마가 잡혔습니다.

## 포와 업기

janggi-lessons-cannon = 포와 업기
    .summary = 포가 업힌 기물은 포로 칩니다.

janggi-lessons-cannon-screen = 포에게 업은 기물은 기물 하나입니다. 그래서 그대로 포다리가 됩니다.
    .task = 업은 기물을 넘어 차를 잡으세요.
    .done = 한자리에 있는 둘은 다리 하나입니다.

janggi-lessons-cannon-carried = 업힌 포는 짝의 길로 갈 때 다리가 필요 없습니다.
    .task = 마 길로 표시된 자리에 함께 가서 포장군을 부르세요.
    .done = 마가 포를 다리 앞까지 업어다 주었습니다.

janggi-lessons-cannon-shield = 포가 업힌 기물은 포로 칩니다. 다른 포가 넘지도, 잡지도 못합니다.
    .task = 포가 잡을 수 있는 단 하나의 기물을 잡으세요.
    .done = 포와 업으면 짝도 상대 포에게 잡히지 않습니다.

janggi-lessons-cannon-alone = 거꾸로, 포를 업은 채로는 짝의 길로 가더라도 상대 포를 잡지 못합니다. 짝이 혼자 풀려 나가면 잡을 수 있습니다.
    .task = 한의 포를 잡으세요.
    .done = 마가 포를 내려놓고 갔기 때문에 잡을 수 있었습니다.

## 졸과 업기

janggi-lessons-soldier = 졸과 업기
    .summary = 졸은 한 번 움직여야 업을 수 있습니다.

janggi-lessons-soldier-unmoved = 한 번도 움직이지 않은 졸에는 자물쇠가 붙어 있습니다. 이런 졸은 업지도 업히지도 못합니다.
    .task = 졸을 앞으로 한 칸 민 다음 차를 업으세요.
    .done = 한 번 움직인 졸은 대국이 끝날 때까지 업을 수 있습니다.

janggi-lessons-soldier-backward = 졸은 혼자서는 뒤로 못 갑니다. 하지만 업히면 짝이 가는 곳은 어디든 갑니다.
    .task = 업은 채로 뒤에 있는 마를 잡으세요.
    .done = 졸이 제 진영으로 돌아왔습니다. 여기서도 평소대로 움직입니다.

janggi-lessons-soldier-pair = 졸끼리도 업지만 새 길이 생기지는 않습니다. 뒤로 가는 것은 선택 규칙에서만 됩니다. 대신 하나가 잡으러 나가면 남은 하나가 받쳐 줍니다.
    .task = 상을 잡고, 되잡을 준비도 하세요.
    .done = 졸 하나를 주고 상과 병을 얻었습니다.

janggi-lessons-soldier-pair-together = 두 졸이 함께 잡혔습니다. 3점을 얻고 4점을 잃었습니다.

## 업기장기 1만의 규칙

janggi-lessons-eopgi-1 = 업기장기 1만의 규칙
    .summary = 첫 수부터 업지만 졸장군은 없습니다.

janggi-lessons-eopgi-1-at-once = 업기장기 1에서는 첫 수부터 업을 수 있습니다. 업기장기 2에서는 기다려야 합니다.
    .task = 차를 바로 옆의 마에 업으세요.
    .done = 이제 차가 마 길을 타고 구석에서 나올 수 있습니다.

janggi-lessons-eopgi-1-cannons = 업기장기 1에서는 포끼리 업지 못합니다. 다른 기물과는 업을 수 있습니다.
    .task = 포를 마에 업으세요.
    .done = 업으러 갈 때도 포는 다리를 넘어야 합니다.

janggi-lessons-eopgi-1-soldier-check = 졸로는 장군을 부르지 못하고, 장군이 될 자리로 갈 수도 없습니다. 차와 업었을 때만 예외입니다.
    .task = 업은 채로 표시된 자리까지 가세요.
    .done = 차가 부른 장군입니다. 업기장기 2였다면 혼자 있는 졸도 장군을 부를 수 있습니다.

## 업기장기 2만의 규칙

janggi-lessons-eopgi-2 = 업기장기 2만의 규칙
    .summary = 넷째 수부터 업고, 포끼리 업고, 졸장군도 됩니다.

janggi-lessons-eopgi-2-fourth-move = 업기장기 2에서는 각자 처음 세 수를 보통 장기처럼 둡니다. 넷째 수부터 업을 수 있고, 몇 수 남았는지는 판에 표시됩니다.
    .task = 파란 화살표를 따라 세 수를 두고, 넷째 수에 업으세요.
    .done = 업기장기 1이었다면 첫 수에 바로 업을 수 있습니다.

janggi-lessons-eopgi-2-cannons = 업기장기 1과 달리 포끼리도 업을 수 있습니다.
    .task = 포를 다른 포에 업으세요.
    .done = 쌍포도 다리가 있어야 움직이고, 잡히면 14점을 한꺼번에 잃습니다.

janggi-lessons-eopgi-2-soldier-mate = 졸도 장기에서처럼 장군을 부릅니다. 졸로 외통을 만들 수도 있습니다.
    .task = 졸로 외통을 만드세요.
    .done = 상이 졸을 받치고 있습니다. 업기장기 1에서는 둘 수 없는 수입니다.
