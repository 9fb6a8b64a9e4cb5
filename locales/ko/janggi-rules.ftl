janggi-rules-game-title = 목표
janggi-rules-game = 상대 궁을 외통으로 몰면 이깁니다. 기물은 선이 만나는 점에 놓고, 상대 기물이 있는 자리로 가면 그 기물을 잡습니다. 초(楚)가 먼저, 한(漢)이 나중에 둡니다.
janggi-rules-setups = 대국 전에 한, 초 순서로 마와 상의 자리를 정합니다. 이것을 상차림이라고 합니다. 한자가 낯설면 설정에서 한글이나 그림 기물을 고르세요.

janggi-rules-general-title = 궁과 사
janggi-rules-general = 궁성 안에서 선을 따라 한 칸씩 움직이고, 궁성 밖으로는 나가지 못합니다.

janggi-rules-chariot-title = 차
janggi-rules-chariot = 곧은 선을 따라 몇 칸이든 갑니다. 궁성 안의 대각선도 탑니다. 가장 강한 기물입니다.

janggi-rules-cannon-title = 포
janggi-rules-cannon = 차처럼 가되, 움직일 때나 잡을 때나 반드시 기물 하나(포다리)를 넘어야 합니다. 포는 포를 넘지도, 잡지도 못합니다.

janggi-rules-horse-title = 마
janggi-rules-horse = 곧게 한 칸, 이어서 대각선으로 한 칸, 날 일(日) 자로 갑니다. 지나는 길목(멱)이 막히면 가지 못합니다.

janggi-rules-elephant-title = 상
janggi-rules-elephant = 곧게 한 칸, 이어서 대각선으로 두 칸, 쓸 용(用) 자로 갑니다. 두 멱 가운데 하나라도 막히면 가지 못합니다.

janggi-rules-soldier-title = 졸과 병
janggi-rules-soldier = 앞이나 옆으로 한 칸씩 가고, 뒤로는 가지 못합니다. 궁성 안에서는 대각선을 따라 앞으로도 갑니다.

janggi-rules-check-title = 장군, 멍군, 외통
janggi-rules-check = 궁을 잡겠다고 위협하는 수가 장군, 그것을 막거나 피하는 수가 멍군입니다. 멍군할 길이 없으면 외통입니다. 직접 외통을 만들어 보세요.

janggi-rules-passing-title = 한수쉼과 점수
janggi-rules-passing = 장군을 받은 때가 아니면 한 수 쉴 수 있습니다. 양쪽이 연달아 쉬거나, 같은 국면이 되풀이되거나, 오랫동안 잡는 수가 없으면 대국이 끝납니다.
janggi-rules-points = 그때는 남은 기물의 점수로 승부를 가립니다. 차 13, 포 7, 마 5, 상 3, 사 3, 졸·병 2점이고, 후수인 한은 덤 1.5점을 받습니다. 전통식과 친선 규칙에서는 비깁니다.
janggi-rules-repetition = 장군만 계속 불러 같은 국면을 되풀이하면 집니다. 현대식에서는 한 기물을 계속 왔다 갔다 하는 반복수도 패배입니다. 그런 수를 두기 전에 미리 알려 드립니다.

janggi-rules-bikjang-title = 빅장
janggi-rules-bikjang = 대회식과 전통식에서는 두 궁이 사이에 기물 없이 마주 보면 빅장입니다. 둘 차례인 쪽은 궁을 피하거나 사이를 막아야 하고, 그러지 않고 한 수 쉬면 대국이 끝납니다.

janggi-rules-stacking-title = 업기
janggi-rules-stacking = 업기장기는 RB시스템이 장기에 윷놀이의 업기를 더해 만든 게임입니다. 기물을 제 행마대로 자기편 기물 위로 옮기면 둘이 업힙니다. 나머지 규칙은 장기와 같습니다.
janggi-rules-stack-of-two = 둘까지만 업을 수 있고, 위아래 구분은 없습니다. 궁과 사는 업지 못합니다.

janggi-rules-carrying-title = 업고 가기
janggi-rules-carrying = 업은 기물은 둘 중 어느 쪽 행마로든 함께 가고 잡습니다. 대신 잡힐 때도 둘이 한꺼번에 잡힙니다.

janggi-rules-unstacking-title = 풀기
janggi-rules-unstacking = 한 기물만 제 행마대로 빈자리로 가거나 상대를 잡으며 떠날 수 있습니다. 다른 하나는 제자리에 남습니다. 업은 기물을 집은 뒤 누가 갈지 고르세요.

janggi-rules-stacked-cannons-title = 포
janggi-rules-stacked-cannons = 포가 업힌 기물은 포로 칩니다. 다른 포가 넘거나 잡지 못하고, 자신도 포를 잡지 못합니다. 짝이 풀려 나가면서 잡는 것은 됩니다. 포가 없는 업은 기물은 포다리 하나로 칩니다.

janggi-rules-unmoved-soldiers-title = 졸과 병
janggi-rules-unmoved-soldiers = 한 번도 움직이지 않은 졸·병은 업지도 업히지도 못합니다. 그런 졸·병은 판에 따로 표시됩니다.

janggi-rules-house-title = 선택 규칙
janggi-rules-guard-stacking = 사 업기: 사도 업을 수 있습니다. 사가 업힌 채로는 궁성을 나가지 못하지만, 짝은 풀려서 나갈 수 있습니다.
janggi-rules-soldier-retreat = 쌍졸 후퇴: 졸끼리 업은 기물은 함께, 또는 하나만 풀려서 뒤로 한 칸 갈 수 있고, 그렇게 잡을 수도 있습니다.
janggi-rules-restack = 풀면서 업기: 풀려 나온 기물이 그 수에 바로 다른 기물에 업힐 수 있습니다.

janggi-rules-eopgi-1-title = 업기장기 1의 규칙
janggi-rules-eopgi-1 = 첫 수부터 업을 수 있습니다. 포끼리는 업지 못합니다.
janggi-rules-eopgi-1-soldiers = 졸·병으로는 장군을 부르지 못하고, 장군이 될 자리로 갈 수도 없습니다. 차와 업었을 때만 예외입니다. 궁이 상대 졸·병 옆에 서는 것은 괜찮습니다.

janggi-rules-eopgi-2-title = 업기장기 2의 규칙
janggi-rules-eopgi-2 = 각자 넷째 수부터 업을 수 있습니다. 한수쉼도 한 수로 셉니다.
janggi-rules-eopgi-2-cannons = 포끼리도 업을 수 있고, 졸·병도 장기에서처럼 장군을 부릅니다.
