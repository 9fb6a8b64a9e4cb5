### PARTICLE($word, "을", "를") is the word with the form of the particle that its last sound takes.

## Moves

coach-move-janggi = { $notation }
coach-move-pass = { $notation }
coach-move-unstack = { $notation }
coach-two-moves = { $first } { $second }

## Subjects. As in a commentary, the move stands alone, and short sentences with no subject follow it.

coach-subject-move = { $played }.
coach-subject-pass = 한수쉼.
coach-subject-reply = { $side }의 응수는 { $played }.
coach-subject-reply-pass = { $side }의 응수는 한수쉼.
coach-subject-same = 이 수로
coach-subject-again = 또

## Every game

coach-only-move = 둘 수 있는 수가 이것뿐입니다.
coach-better-move = 더 좋은 수가 있었습니다.
coach-quiet-move = { $subject } 조용한 수입니다.
coach-check = { $subject } 장군입니다.
coach-answers-check = { $subject } 멍군입니다.
coach-expected-line = 예상 수순: { $line }.
coach-repeats = { $subject } 반복수를 허용합니다. 수순: { $line }.
coach-wins-now = 이 수로 이깁니다.
coach-draws-now = 이 수로 비깁니다.
coach-forced-win = { $side }의 필승입니다.
coach-forced-loss = 상대가 바르게 두면 { PARTICLE($side, "이", "가") } 집니다.

## Material

coach-pieces =
    { $count ->
        [1]
            { $kind ->
                [man] { $name } 하나
               *[other] { $name }
            }
        [2] { $name } 둘
        [3] { $name } 셋
        [4] { $name } 넷
       *[other] { $name } { $count }개
    }
coach-comma = { $first }, { $second }
coach-and = { PARTICLE($first, "과", "와") } { $second }
coach-won-for = { PARTICLE($less, "을", "를") } 주고 { $more }
coach-lost-for = { PARTICLE($less, "을", "를") } 잡고 { $more }
coach-takes = { $subject } { PARTICLE($pieces, "을", "를") } 잡아 이득입니다.
coach-wins = { $subject } { PARTICLE($pieces, "을", "를") } 잡는 수입니다. 수순: { $line }.
coach-takes-back = { $subject } 되잡아 교환을 마칩니다.
coach-wins-back = { $subject } 내준 만큼 되찾습니다. 수순: { $line }.
coach-trades-down = { $subject } 맞바꿉니다. 기물이 앞선 { $side }에게 유리합니다. 수순: { $line }.
coach-exchange-favours = { $subject } 안 해도 될 교환입니다. 맞바꾸면 { PARTICLE($opponent, "이", "가") } 편해집니다. 수순: { $line }.
coach-loses = { PARTICLE($side, "이", "가") } { PARTICLE($pieces, "을", "를") } 잃습니다. 수순: { $line }.
coach-loses-later = 잘 받아도 { PARTICLE($side, "이", "가") } { $moves }수 안에 { PARTICLE($pieces, "을", "를") } 잃습니다. 첫 수순: { $line }.
coach-better-keeps-all = 손해 없는 수가 있었습니다.
coach-better-holds-longer = 더 버티는 수가 있었습니다.
coach-better-loses-less = { PARTICLE($pieces, "을", "를") } 잃는 데서 그칠 수 있었습니다.

## What a better move would have done

coach-misses-mate =
    { $moves ->
        [1] { $subject } 한 수 외통을 놓쳤습니다.
       *[other] { $subject } { $moves }수 외통을 놓쳤습니다.
    }
coach-misses-win = { $subject } 필승의 수를 놓쳤습니다.
coach-misses-shot = { $subject } 희생타를 놓쳤습니다. { PARTICLE($pieces, "을", "를") } 잡을 수 있었습니다.
coach-misses-fork = { $subject } 양걸이를 놓쳤습니다. { PARTICLE($pieces, "을", "를") } 잡을 수 있었습니다.
coach-misses-taking-back = { $subject } { PARTICLE($pieces, "을", "를") } 되잡을 기회를 놓쳤습니다.
coach-misses-material =
    { $moves ->
        [1] { $subject } { PARTICLE($pieces, "을", "를") } 바로 잡을 수 있었습니다.
       *[other] { $subject } { $moves }수 만에 { PARTICLE($pieces, "을", "를") } 잡는 수를 놓쳤습니다.
    }
coach-misses-repetition = { $subject } 반복수로 이끌 기회를 놓쳤습니다.
coach-misses = { $subject } { PARTICLE($chance, "을", "를") } 놓쳤습니다.
coach-chance-zugzwang = 상대의 둘 곳을 없애는 수
coach-chance-crowning = 킹을 만들 기회
coach-chance-trap = 상대 말을 가둘 기회
coach-chance-points = 점수를 뒤집을 기회
coach-chance-locked-wing = 한쪽 날개를 묶을 기회
coach-chance-open-file = 찻길을 잡을 기회
coach-chance-development = 기물을 진출시킬 때
coach-chance-outpost = 적진에 자리 잡을 기회

## Draughts

coach-shot = { $subject } { $given }개를 주고 { $taken }개를 잡는 희생타입니다. 수순: { $line }.
coach-takes-all = { $subject } { $opponent }의 남은 말을 모두 잡습니다. 수순: { $line }.
coach-blocks-all = { $subject } { $opponent }의 말을 모두 가둡니다. 수순: { $line }.
coach-zugzwang = { $subject } { PARTICLE($opponent, "은", "는") } 둘 곳이 없습니다. 어디를 두어도 말을 잃거나 집니다.
coach-trap = { $subject } { $square }의 { PARTICLE($kind, "을", "를") } 변에 가둡니다. 움직이면 잡힙니다.
coach-attacks-man = { $subject } { $square }의 { PARTICLE($kind, "을", "를") } 노립니다.
coach-threatens-shot = { $subject } 다음에 { $from }-{ $to } 희생타를 노립니다.
coach-attack-on = { $square }의 { PARTICLE($kind, "을", "를") } 잡자는 수
coach-shot-from = 상대의 { $from }-{ $to } 희생타
coach-meets = { $subject } { PARTICLE($threat, "을", "를") } 막습니다.
coach-ignores = { $subject } { PARTICLE($threat, "을", "를") } 막지 않았습니다.
coach-hangs-man = { $subject } { $square }에서 { PARTICLE($kind, "이", "가") } 그냥 잡힙니다.
coach-exposes-man = { $subject } { $square }의 { PARTICLE($kind, "이", "가") } 잡히게 됩니다.
coach-bad-exchange = { $subject } 손해 보는 교환입니다.
coach-wrong-capture = { $subject } 잡는 방향이 틀렸습니다.
coach-right-capture = { $subject } 이쪽으로 잡아야 합니다. 달리 잡으면 손해입니다.
coach-only-safe-move = { $subject } 이 수뿐입니다. 달리 두면 바로 말을 잃습니다.
coach-crowns = { $subject } { $square }에서 킹이 됩니다.
coach-crowns-first = { $subject } 킹을 만들러 갑니다. { PARTICLE($side, "이", "가") } { $square }에 먼저 닿습니다.
coach-crowns-later = { $subject } 킹을 만들러 갑니다. { $square }까지 길이 있습니다.
coach-king-allowed = { $subject } { PARTICLE($opponent, "이", "가") } 뚫고 들어와 { $square }에서 킹을 만듭니다. 수순: { $line }.
coach-back-rank-kept = { $subject } 뒷줄을 지킵니다. { $from }-{ PARTICLE($to, "으로", "로") } 비우면 { $opponent }에게 킹을 내줍니다.
coach-back-rank-left = { $subject } 뒷줄 { PARTICLE($square, "이", "가") } 빕니다. { $runner }의 { $opponent } 말이 킹을 노립니다.
coach-centre = { $subject } 중앙 { PARTICLE($square, "을", "를") } 차지합니다. { $backer }의 말이 받쳐 줍니다.
coach-centre-given = { $subject } { $opponent }에게 중앙을 내줍니다. 수순: { $line }.
coach-centre-exchange = { $subject } 맞바꾸어 중앙에서 득을 봅니다. 수순: { $line }.
coach-column = { $subject } { $back }, { $middle }, { PARTICLE($front, "을", "를") } 한 줄로 세웁니다. 맞바꿀 준비입니다.
coach-king-comes-in = { $subject } 변에 있던 킹을 가운데로 데려옵니다.
coach-edge = { $subject } 변으로 빠집니다. { $square }의 말은 갈 길이 좁습니다.
coach-exchange-to-edge = { $subject } 맞바꾸고 나면 말이 변의 { PARTICLE($square, "으로", "로") } 밀려납니다. 수순: { $line }.
coach-exchange-isolates = { $subject } 맞바꾸고 나면 { $square }의 말이 적진에 고립됩니다. 수순: { $line }.
coach-backing = { $subject } 혼자 나가 있던 { $square }의 말을 받칩니다.
coach-closes-gap = { $subject } { $square }의 말 뒤를 메웁니다. 상대가 넘어올 자리를 없앱니다.
coach-balances = { $subject } 말이 { $more }개 몰린 쪽에서 { $fewer }개뿐인 쪽으로 보냅니다.
coach-runs-free = { $subject } 킹을 만들러 갑니다. 앞을 막는 말이 없습니다.
coach-unsupported = { $subject } 받쳐 주는 말 없이 { $square }까지 나갔습니다.
coach-unsupported-taken = { coach-unsupported } 결국 거기서 잡힙니다.
coach-develops-man = { $subject } 놀고 있던 { $square }의 말을 가운데로 데려옵니다.
coach-outpost = { $subject } 적진 { $square }에 자리 잡습니다.
coach-outpost-allowed = { $subject } { $opponent } 말이 { $square }까지 들어와 자리 잡습니다. 수순: { $line }.
coach-outpost-exchanged = { $subject } 깊이 들어온 { $square }의 말을 맞바꿔 없앱니다. 수순: { $line }.
coach-gains-tempi = { $subject } 맞바꾸며 전진해 { $count }수를 법니다. 수순: { $line }.
coach-locks-wing = { $subject } 한쪽 날개를 묶습니다. 말 { $holders }개로 { $men }개를 붙잡아 둡니다.
coach-wing-locked = { $subject } 한쪽 날개가 묶입니다. 말 { $men }개가 { $holders }개에 붙잡힙니다. 수순: { $line }.
coach-lock-released = { $subject } 묶어 둔 { $opponent }의 날개를 풀어 줍니다. 수순: { $line }.
coach-cramped = { $subject } { $side }의 행마가 답답해집니다. { $line } 뒤에는 안전한 수가 { $count }개입니다. { $more }개를 남기는 수가 있었습니다.
coach-takes-moves =
    { $count ->
        [0] { $subject } { PARTICLE($opponent, "은", "는") } 어디를 두어도 말을 잃습니다.
       *[other] { $subject } { PARTICLE($opponent, "은", "는") } 안전한 수가 하나뿐입니다.
    }
coach-short-of-moves =
    { $count ->
        [0] { $subject } { $side }의 둘 곳이 없어집니다. { $line } 뒤에는 어디를 두어도 말을 잃습니다.
       *[other] { $subject } { $side }의 둘 곳이 줄어듭니다. { $line } 뒤에는 안전한 수가 하나뿐입니다.
    }

## Janggi and Eopgi

coach-stack = 업은 { $first }·{ $second }
coach-piece-on = { $piece }
coach-checkmate = { $subject } 외통입니다.
coach-forced-mate = { $subject } { $moves }수 외통입니다. 수순: { $line }.
coach-mate-threat = { $subject } 다음에 { $mate } 외통을 노립니다.
coach-mate-stopped = { $subject } { $mate } 외통을 막습니다.
coach-points = { $own } 대 { $other }
coach-wins-count = { $subject } 점수로 끝납니다. { $points }, { $side }의 점수승입니다.
coach-loses-count = { $subject } 점수로 끝납니다. { $points }, { $opponent }의 점수승입니다.
coach-takes-lead = { $subject } 점수를 뒤집습니다. { $points }입니다.
coach-takes-hanging = { $subject } 뜬 { PARTICLE($victim, "을", "를") } 공짜로 잡습니다.
coach-rescue = { $subject } { $attacker }에 걸린 { PARTICLE($piece, "을", "를") } 피합니다.
coach-defends = { $subject } { $attacker }에 걸린 { PARTICLE($piece, "을", "를") } 지킵니다.
coach-ignores-attack = { $subject } { $attacker }에 걸린 { PARTICLE($piece, "을", "를") } 그대로 두었습니다.
coach-hangs = { $subject } { PARTICLE($piece, "이", "가") } 상대 { $attacker }에 잡히는 자리입니다.
coach-exposes = { $subject } { PARTICLE($piece, "이", "가") } 상대 { $attacker }에 걸립니다.
coach-takes-defended = { $subject } 손해 보는 교환입니다. 상대 { PARTICLE($attacker, "이", "가") } 되잡습니다.
coach-attacks = { $subject } { PARTICLE($victim, "을", "를") } 노립니다.
coach-chases = { $subject } { PARTICLE($victim, "을", "를") } 쫓으며 선수를 잡습니다.
coach-tempo-lost = { $subject } { $reply }에 { PARTICLE($piece, "이", "가") } 쫓깁니다. 한 수 손해입니다.
coach-fork = { $subject } { PARTICLE($first, "과", "와") } { $second } 양걸이입니다.
coach-fork-of-pair = { $subject } 양{ PARTICLE($piece, "이", "가") } 걸리는 양걸이입니다.
coach-fork-with-check = { $subject } 장군을 부르며 { PARTICLE($target, "을", "를") } 거는 양걸이입니다.
coach-pin = { $subject } { PARTICLE($pinned, "을", "를") } 묶습니다. 비키면 { $pinner }장군입니다.
coach-cannon-attack = { $subject } { PARTICLE($screen, "을", "를") } 다리 삼아 { PARTICLE($target, "을", "를") } 노립니다.
coach-cannon-check = { $subject } { PARTICLE($screen, "을", "를") } 다리 삼아 포장군을 부릅니다.
coach-screen-spoilt = { $subject } 포다리를 끊어 { PARTICLE($target, "을", "를") } 지킵니다.
coach-screen-given = { $subject } { PARTICLE($screen, "이", "가") } 상대 { $cannon }의 다리가 됩니다.
coach-central-cannon = { $subject } 면포를 놓습니다. 궁 앞이 든든해집니다.
coach-guard-covers = { $subject } 사를 올려 궁을 감쌉니다.
coach-general-shelters = { $subject } 궁을 내려 안궁합니다.
coach-defender-leaves = { $subject } { PARTICLE($piece, "이", "가") } 비켜 궁성이 엷어집니다. { PARTICLE($opponent, "이", "가") } 장군을 부르며 들어옵니다. 수순: { $line }.
coach-general-exposed = { $subject } 궁 자리가 나쁩니다. { PARTICLE($opponent, "이", "가") } 장군을 부르며 들어옵니다. 수순: { $line }.
coach-attack-allowed = { $subject } { $opponent }의 잇단 장군에 궁이 시달립니다. 수순: { $line }.
coach-invades = { $subject } 차가 적진 { $square }까지 들어갑니다.
coach-invasion-allowed = { $subject } { $opponent }의 차가 { $square }까지 들어옵니다. 수순: { $line }.
coach-opens-file = { $subject } { $piece }의 길을 엽니다.
coach-takes-file = { $subject } 차가 트인 길로 나섭니다.
coach-shuts-in = { $subject } 자기 { $piece }의 길을 막습니다.
coach-corner-horse = { $subject } 귀마로 올립니다. 포다리도 됩니다.
coach-develops = { $subject } { PARTICLE($piece, "이", "가") } 진출합니다.
coach-retreats = { $subject } 나가 있던 { PARTICLE($piece, "을", "를") } 괜히 불러들입니다.
coach-joins-soldiers = { $subject } 합{ $piece }입니다. 서로 지켜 줍니다.
coach-piece-outpost = { $subject } { PARTICLE($piece, "이", "가") } 적진 { $square }에 자리 잡습니다. 당장은 쫓기지 않습니다.
coach-frees = { $subject } { $piece }의 길이 트입니다. 갈 곳이 { $less }곳에서 { $more }곳으로 늡니다.

## Eopgi

coach-stack-taken = { $subject } 업은 기물을 통째로 잡습니다. { $points }점입니다.
coach-stack-of-pair = { $kind } 둘이 함께 움직입니다
coach-stack-of-two = { $first }의 길로도, { $second }의 길로도 갑니다
coach-stacks = { $subject } 업습니다. { $stack }. 잡히면 { $points }점을 한꺼번에 잃습니다.
coach-carries = { $subject } { PARTICLE($carrier, "이", "가") } { PARTICLE($rider, "을", "를") } 업고 갑니다. 혼자서는 못 가는 자리입니다.
coach-unstacks = { $subject } 업은 기물을 풉니다. 그냥 두면 { $attacker }에 둘 다 잡힙니다.

## What `annotate` writes into a record

coach-grade-inaccuracy = 아쉬운 수.
coach-grade-mistake = 실수.
coach-grade-blunder = 큰 실수.
coach-game-turned = 이 수가 패착입니다.
coach-game-slipped = 뚜렷한 패착은 없지만, 여기서 가장 많이 밀렸습니다.
coach-annotate-not-record = annotate에는 GameRecord 하나를 주어야 합니다.
coach-annotate-other-game = reviews 옵션은 이 기보의 본 수순을 복기한 목록이어야 합니다.
