### PARTICLE($word, "을", "를") is the word with the form of the particle that its last sound takes.

## Moves

coach-move-janggi = { $notation }
coach-move-pass = { $notation }
coach-move-unstack = { $notation }
coach-two-moves = { $first } { $second }

## Subjects

coach-subject-move = { PARTICLE($played, "은", "는") }
coach-subject-pass = 한수쉼은
coach-subject-reply = { $side }의 응수 { PARTICLE($played, "은", "는") }
coach-subject-again = 또

## Every game

coach-only-move = 둘 수 있는 유일한 수입니다.
coach-better-move = 더 좋은 수가 있었습니다.
coach-bad-exchange = 이어지는 교환에서 { PARTICLE($side, "은", "는") } { $lost }개를 잃고 { $taken }개를 잡습니다.
coach-chance-shot = 말을 내주고 더 많이 잡는 수
coach-chance-zugzwang = 상대에게 나쁜 수만 남기는 수
coach-chance-crowning = 킹을 만드는 길
coach-chance-mate = 외통을 노리는 공격
coach-chance-hanging = 기물 이득을 보는 수
coach-chance-fork = 양걸이
coach-chance-points = 점수에서 앞서는 수
coach-misses = { $subject } { PARTICLE($chance, "을", "를") } 놓칩니다.
coach-expected-line = 예상 수순: { $line }.
coach-wins-now = 이 수로 이깁니다.
coach-forced-win = { PARTICLE($side, "이", "가") } 반드시 이길 수 있습니다.
coach-forced-loss = 상대가 바르게 두면 { PARTICLE($side, "이", "가") } 집니다.

## Draughts

coach-shot = { $subject } { $given }개를 내주고 { $taken }개를 잡는 수입니다: { $line }.
coach-zugzwang = { $subject } { $opponent }에게 나쁜 수만 남깁니다. { PARTICLE($opponent, "은", "는") } 쉴 수 없는데, 어디를 두어도 말을 잃거나 집니다.
coach-trap = { $subject } { $square }의 { PARTICLE($kind, "을", "를") } 가장자리에 가둡니다. 그 { PARTICLE($kind, "은", "는") } 안전하게 갈 곳이 없습니다.
coach-crowns = { $subject } { $square }에서 킹을 만듭니다.
coach-crowns-first = { $subject } 킹 경주에서 앞서는 수입니다. 예상 수순에서 { PARTICLE($side, "이", "가") } { $square }에서 먼저 킹을 만듭니다.
coach-crowns-later = { $subject } 킹을 노립니다. 예상 수순에서 말이 { $square }에 닿아 킹이 됩니다.
coach-back-rank-kept = { $subject } 맨 뒷줄을 지킵니다. { $from }-{ PARTICLE($to, "으로", "로") } 자리를 비우면 { PARTICLE($opponent, "이", "가") } 뚫고 들어와 킹을 만듭니다.
coach-back-rank-left = { $subject } 맨 뒷줄의 { PARTICLE($square, "을", "를") } 비웁니다. { $runner }에 있는 { $opponent }의 말이 킹이 되려고 다가와 있습니다.
coach-centre = { $subject } 중앙을 차지합니다. 이제 중앙의 말은 { PARTICLE($side, "이", "가") } { $own }개, 상대가 { $other }개입니다.
coach-edge = { $subject } 가장자리로 밀려나는 수입니다. { $square }의 말은 갈 길이 줄어듭니다.
coach-unsupported = { $subject } 받쳐 주는 말 없이 { $square }까지 혼자 나아갑니다.
coach-unsupported-taken = { coach-unsupported } 예상 수순에서 그 말은 거기서 잡힙니다.

## Janggi and Eopgi

coach-stack = 업은 { $first }·{ $second }
coach-piece-on = { $square }의 { $piece }
coach-checkmate = { $subject } 외통수입니다.
coach-forced-mate = { $subject } { $moves }수 만에 외통으로 모는 수입니다: { $line }.
coach-mate-threat = { $subject } 다음 수 { $mate }의 외통을 노립니다.
coach-mate-stopped = { $subject } { $mate }의 외통 위협을 막습니다.
coach-points = { $own } 대 { $other }
coach-wins-count = { $subject } 점수 판정으로 이끕니다. { PARTICLE($side, "이", "가") } { PARTICLE($points, "으로", "로") } 이깁니다.
coach-loses-count = { $subject } { PARTICLE($opponent, "이", "가") } 점수에서 { PARTICLE($points, "으로", "로") } 앞선 채 대국을 끝냅니다.
coach-takes-lead = { $subject } 점수를 뒤집습니다. 잡고 나면 { $points }이며, 외통이 없으면 점수로 승부를 가립니다.
coach-takes-hanging = { $subject } 걸려 있는 { PARTICLE($victim, "을", "를") } 잡습니다. 되잡을 기물이 없습니다.
coach-wins-exchange = { $subject } 충분히 지켜지지 않은 { PARTICLE($victim, "을", "를") } 잡습니다. 그 자리에서 맞바꾸어도 이득입니다.
coach-rescue = { $subject } { $attacker }에 걸려 있던 { PARTICLE($piece, "을", "를") } 살립니다.
coach-fork = { $subject } { PARTICLE($first, "과", "와") } { PARTICLE($second, "을", "를") } 한꺼번에 노리는 양걸이입니다.
coach-pin = { $subject } { PARTICLE($pinned, "을", "를") } 묶습니다. 비키면 { $pinner }에게 궁이 노출됩니다.
coach-cannon-attack = { $subject } { PARTICLE($cannon, "이", "가") } { PARTICLE($screen, "을", "를") } 다리 삼아 { PARTICLE($target, "을", "를") } 겨누게 합니다.
coach-screen-spoilt = { $subject } { PARTICLE($cannon, "이", "가") } 다리를 쓰지 못하게 합니다. 이제 { $target }에 닿지 않습니다.
coach-screen-given = { $subject } 상대 { $cannon }에게 다리를 놓아 줍니다. { PARTICLE($screen, "이", "가") } 그 다리입니다.

## Eopgi

coach-stack-taken = { $subject } 업은 기물의 약점을 찌릅니다. 한 번에 둘을 잡아 { $points }점을 얻습니다.
coach-stack-of-pair = { $kind } 둘이 한 수에 함께 움직일 수 있지만
coach-stack-of-two = { PARTICLE($first, "과", "와") } { $second } 어느 쪽 행마로든 함께 갈 수 있지만
coach-stacks = { $subject } 업는 수입니다. { $stack }, 잡히면 { $points }점을 한꺼번에 잃습니다.
coach-carries = { $subject } 업은 기물을 살립니다. { PARTICLE($rider, "이", "가") } 혼자서는 한 수에 못 갈 자리로 { PARTICLE($carrier, "이", "가") } 업고 갑니다.
coach-unstacks = { $subject } { $attacker }에게 둘이 한꺼번에 잡히기 전에 업은 기물을 풉니다.
