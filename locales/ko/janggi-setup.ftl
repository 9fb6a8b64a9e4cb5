janggi-setup-of-side = { $side } 상차림
janggi-setup-of-both = { $cho } 대 { $han }
janggi-setup-order = 한이 먼저, 초가 나중에 차립니다. 그림은 판에 놓이는 모습 그대로입니다.
janggi-setup-elephants-inner = 안상
janggi-setup-elephants-outer = 바깥상
janggi-setup-elephants-left = 왼상
janggi-setup-elephants-right = 오른상

janggi-setup-handicap = 접장기
    .help = 한이 이 기물을 떼고 먼저 둡니다.
janggi-setup-handicap-none = 맞장기
janggi-setup-handicap-elephant = 상 떼고
janggi-setup-handicap-horse = 마 떼고
janggi-setup-handicap-cannon = 포 떼고
janggi-setup-handicap-chariot = 차 떼고
janggi-setup-handicap-cannons = 양포 떼고
janggi-setup-handicap-chariot-cannon = 차포 떼고
janggi-setup-handicap-chariots = 양차 떼고

janggi-setup-preset = 대국 규칙

janggi-setup-preset-modern = 현대식
    .help = 온라인 대국 방식. 빅장 없이 점수제로 두고, 반복수는 금지입니다.

janggi-setup-preset-tournament = 대회식
    .help = 빅장이 있고, 점수제로 승부를 가립니다.

janggi-setup-preset-traditional = 전통식
    .help = 빅장이 있고, 외통이 나지 않으면 비깁니다.

janggi-setup-preset-casual = 친선
    .help = 빅장이 없고, 외통이 나지 않으면 비깁니다.

janggi-setup-guard-stacking = 사 업기
    .help = 선택 규칙. 사가 업힌 기물은 궁성을 나가지 못합니다.

janggi-setup-soldier-retreat = 쌍졸 후퇴
    .help = 선택 규칙. 졸끼리 업으면 뒤로 한 칸 갈 수 있습니다.

janggi-setup-restack = 풀면서 업기
    .help = 풀려 나온 기물이 그 수에 바로 다른 기물에 업힐 수 있습니다.

janggi-setup-soldier-approach = 졸의 궁 접근
    .help = 졸이 궁 바로 옆까지 갈 수 있습니다. 장군은 되지 않습니다.

janggi-setup-bikjang = 빅장
    .help = 두 궁이 마주 보면 피하거나, 한 수 쉬어 대국을 끝냅니다.

janggi-setup-count-points = 점수제
    .help = 끄면 외통 없이 끝난 대국은 무승부입니다.

janggi-setup-shuttling = 반복수 금지
    .help = 한 기물을 계속 왔다 갔다 하면 집니다.

janggi-setup-repetitions = 같은 국면 반복 한도
janggi-setup-quiet-plies = 기물을 잡지 않는 수 한도
janggi-setup-max-plies = 총 수 제한
janggi-setup-komi = 덤
janggi-setup-bikjang-under = 빅장 허용 점수

janggi-setup-no-limit = 제한 없음
janggi-setup-times = { $count }회
janggi-setup-plies = { $plies }수
janggi-setup-points = { $count }점
janggi-setup-under-points = { $count }점 미만
