## Options

options-not-object = 옵션은 일반 객체여야 합니다.
option-wrong = { $name } 옵션의 값이 잘못되었습니다: { $given }. 가능한 값: { $expected }
expected-boolean = true 또는 false
expected-string = 문자열
expected-one-of = { $choices }
expected-number = 수
expected-object = 객체
option-unknown = 여기에는 { $name } 옵션이 없습니다. 쓸 수 있는 옵션: { $known }
unknown-variant = { $name } 게임은 없습니다. 고를 수 있는 게임: { $known }
unknown-name = { $name }: 알 수 없는 이름입니다. 쓸 수 있는 이름: { $known }
expected-ballot = true, false, "tournament"
expected-handicap = ["chariot", "cannon"] 같은 기물 목록
ballot-not-here = ballot 옵션은 처음 배치에서 시작하는 영국식 체커에만 쓸 수 있습니다.
expected-count = { $others }, { $last }
teams-need-players = teams 옵션은 4명이나 6명일 때만 쓸 수 있습니다.
expected-whole-range = { $min }부터 { $max }까지의 정수
expected-number-range = { $min }부터 { $max }까지의 수
argument-not-plain = 인자는 작은 일반 데이터여야 합니다.
argument-not-whole = { $name } 값은 0부터 { $most }까지의 정수여야 합니다.
argument-not-one-of = { $name } 값이 잘못되었습니다: "{ $given }". 가능한 값: { $choices }
argument-wrong = { $name }에 필요한 값: { $expected }
expected-plain-object = 일반 객체
expected-array = 배열
expected-list-of = { $form } 꼴의 목록
expected-file = 문자열 또는 Uint8Array
expected-record = GameRecord
listener-not-function = listener는 함수여야 합니다.
signal-not-signal = { $name } 옵션은 AbortSignal이어야 합니다.
endless-without-signal = timeMs 옵션은 stop이나 signal이 있을 때만 Infinity일 수 있습니다.
expected-moves = 수가 하나 이상 든 배열
workers-count = 워커 수는 1부터 { $most }까지의 정수여야 합니다.
perft-too-large = 깊이 { $depth }에서는 perft가 세어야 할 수순이 100억 개를 넘습니다.
progress-not-function = onProgress 옵션은 함수여야 합니다.
review-from = from 옵션은 0부터 { $most }까지의 정수여야 합니다.
no-puzzles = "{ $name }"에는 문제가 없습니다. 문제가 있는 게임: { $known }
expected-language-tag = de, pt-BR 같은 언어 태그
expected-catalogue = 메시지가 하나 이상 있는 Fluent 텍스트
catalogue-unreadable = { $id } 메시지가 Fluent 문법에 맞지 않습니다.

## Every game

game-over = 대국이 이미 끝났습니다.
too-many-plies = 한 대국은 { $most }수까지만 둘 수 있습니다.
unknown-side = { $name }: 이 게임에 없는 편입니다. 이 게임의 편: { $known }
text-too-long = FEN과 수는 { $most }자까지만 읽을 수 있습니다.
fen-and-handicap = fen과 handicap은 모두 시작 배치를 정하므로 하나만 쓸 수 있습니다.
handicap-too-many = handicap에 뗄 수 없는 기물이 있습니다: { $kind }. 한은 차, 포, 마, 상, 사를 둘씩까지 뗄 수 있습니다.
fen-and-setup = fen과 setup은 모두 시작 배치를 정하므로 하나만 쓸 수 있습니다.
move-unreadable = { $text }: 수로 읽을 수 없습니다. 보기: { $examples }
move-fits-several = 들어맞는 수가 여럿입니다. 출발하는 자리와 거치는 자리를 모두 적으세요.
no-piece = { $square }에는 기물이 없습니다.
not-your-piece = { $side } 차례입니다. { $square }의 기물은 { $side }의 것이 아닙니다.
own-piece = { $square }에는 같은 편 기물이 있습니다.
no-square = 이 게임에는 { $text } 자리가 없습니다.
square-twice = { $square } 자리가 두 번 나옵니다.
too-many-pieces = { $side }의 기물이 { $count }개입니다. 한쪽의 기물은 { $most }개까지입니다.
not-playing = 이 게임에 없는 편입니다: { $side }
foreign-piece = { $square }에 놓인 것은 이 게임의 기물이 아닙니다.
diagram-count = 배치의 { $name } 값은 100만 미만의 정수여야 합니다.
diagram-incomplete = 배치에는 turn과, square·side·kinds를 갖춘 pieces가 있어야 합니다.
blocked = { $square }에서 길이 막혀 있습니다.
two-sentences = { $first } { $second }
move-not-a-move = 수는 Move 객체, 문자열, 또는 두 자리와 기물 종류를 담은 { "{" } from, to, leave? { "}" }여야 합니다.
move-threw = 수를 읽을 수 없습니다.
move-of-other-side = 다른 편의 차례에 둘 수였습니다.

## Draughts: moves

draughts-ambiguous = 출발과 도착이 같은 잡기가 여럿입니다. 거치는 칸을 모두 적어 주세요.
draughts-landing = 킹은 이어서 잡을 수 있는 칸에 내려야 합니다.
draughts-unfinished = 더 잡을 수 있는 동안에는 멈추지 않고 계속 잡아야 합니다.
draughts-most-pieces = 가장 많이 잡는 수를 두어야 합니다. 지금은 { $count }개를 잡을 수 있습니다.
draughts-most-kings = 킹을 가장 많이 잡는 수를 두어야 합니다. 지금은 { $count }개를 잡을 수 있습니다.
draughts-highest-value = 가치가 가장 높은 쪽을 잡아야 합니다. 킹은 말 둘보다 조금 낮게 칩니다.
draughts-by-king = 잡는 것이 같으면 킹으로 잡아야 합니다.
draughts-kings-first = 잡는 것이 같으면 킹을 먼저 만나는 길로 잡아야 합니다.
draughts-man-takes-no-king = 말은 킹을 잡을 수 없습니다.
draughts-king-must-rest = 말이 남아 있는 동안에는 한 킹을 잡는 수 없이 세 번까지만 연달아 움직일 수 있습니다.
draughts-eight-directions = 움직일 때는 대각선으로 가고, 말은 앞으로 한 칸만 갑니다. 잡을 때는 가로세로로도 뜁니다.
draughts-turning-back = 잡는 도중에 왔던 길로 곧장 되돌아갈 수 없습니다.
draughts-no-jump = { $from }에서 { $to }까지는 뛰어넘어 잡을 수 없습니다.
draughts-must-capture = 잡을 수 있는 말이 있으면 반드시 잡아야 합니다.
draughts-man-any-diagonal = 말은 대각선 앞으로 한 칸 가고, 잡을 때는 뒤로도 뛸 수 있습니다.
draughts-man-forward = 말은 대각선 앞으로만 한 칸 가거나 뛰어넘어 잡습니다.
draughts-man-orthogonal = 말은 앞이나 옆으로만 한 칸 가거나 뛰어넘어 잡습니다.
draughts-king-flying = 킹은 대각선을 따라 움직입니다.
draughts-king-stepping = 킹은 대각선으로 한 칸 갑니다.
draughts-king-orthogonal = 킹은 가로나 세로로 움직입니다.

## Draughts: positions

draughts-fen-range = 범위 { $range }: 작은 번호에서 큰 번호 순으로 써야 합니다.
draughts-no-piece-on-file = { $file }열에 내 말이 없습니다.
draughts-fen-malformed = FEN은 { $example }처럼 둘 차례와 양쪽 말의 자리를 차례로 적습니다. 받은 값: { $fen }
draughts-fen-king-steps = 킹의 연속 이동은 +0+246처럼 흑, 백 순서로 횟수(0~3)와 그 킹의 자리를 적습니다. 받은 값: { $field }
draughts-empty-board = 판에 말이 하나도 없습니다.
draughts-uncrowned = { $square }에 있는 { $side }의 말은 끝줄에 닿았으므로 킹이어야 합니다.

## Janggi and Eopgi: moves

janggi-pass-in-check = 장군을 받고 있을 때는 한수쉼을 할 수 없습니다.
eopgi-not-a-stack = 업기로 적혀 있지만 홑 기물이 같은 편 기물 위로 가는 수가 아닙니다.
janggi-no-such-piece = { $square }에는 그 기물({ $kind })이 없습니다.
eopgi-not-an-unstack = 풀기는 { $square }의 업은 기물에서 하나만 빠져나오는 수입니다.
janggi-cannon-needs-screen = 포는 기물 하나를 넘어야 움직일 수 있습니다.
janggi-cannon-over-cannon = 포는 포를 넘을 수 없습니다.
janggi-cannon-two-screens = 포는 기물을 하나만 넘을 수 있습니다.
eopgi-three-pieces = 기물은 둘까지만 업을 수 있습니다.
eopgi-restack = 풀려 나온 기물은 그 수에 다시 업을 수 없습니다.
eopgi-too-early = 업기장기 2에서는 각자 네 번째 수부터 업을 수 있습니다.
eopgi-soldier-unmoved = 한 번도 움직이지 않은 졸·병은 업거나 업힐 수 없습니다.
janggi-cannon-takes-cannon = 포는 포를 잡을 수 없습니다.
janggi-leaves-check = 그렇게 두면 궁이 장군을 받는 채로 남습니다.
janggi-bikjang = 빅장입니다. 마주 본 궁을 피하거나 막든지, 한수쉼을 해야 합니다.
eopgi-soldier-check = 업기장기 1에서는 졸·병으로 장군을 부르거나 궁을 잡을 수 없습니다.
janggi-chariot-movement = 차는 선을 따라 곧게 갑니다.
janggi-cannon-movement = 포는 기물 하나를 넘어 선을 따라 곧게 갑니다.
janggi-horse-movement = 마는 곧게 한 칸, 대각선으로 한 칸 갑니다.
janggi-elephant-movement = 상은 곧게 한 칸, 대각선으로 두 칸 갑니다.
janggi-soldier-movement = 졸·병은 앞이나 옆으로 한 칸 갑니다.
janggi-palace-movement = 궁과 사는 궁성의 선을 따라 한 칸 갑니다.
janggi-point = { $digits }

## Janggi and Eopgi: positions

janggi-point-fault = { $square }: { $fault }
janggi-generals = { $side }의 궁은 하나여야 하는데 { $count }개입니다.
janggi-check-out-of-turn = { $side } 차례가 아닌데 { $side }의 궁이 장군을 받고 있습니다.
janggi-outside-palace = 궁과 사는 궁성을 벗어날 수 없습니다.
eopgi-general-stacks = 궁은 업거나 업힐 수 없습니다.
eopgi-guard-stacks = 사는 '사 업기' 규칙을 켰을 때만 업거나 업힐 수 있습니다.
eopgi-cannons-stack = 업기장기 1에서는 포끼리 업을 수 없습니다.
janggi-fen-letter = "{ $letter }": 기물이 아닙니다. 기물은 K, A, R, C, N, B, P로 적습니다.
janggi-fen-has-stack = 업은 기물은 업기장기에만 있습니다.
eopgi-fen-stack = 업은 기물은 (RB)처럼 같은 편 기물 둘을 괄호 안에 적습니다.
janggi-fen-ranks = 장기 FEN은 "/"로 나뉜 10줄이어야 하는데 { $ranks }줄입니다.
janggi-fen-width = { $rank }번째 줄은 9자리여야 하는데 { $width }자리입니다.
eopgi-fen-unmoved = 움직이지 않은 졸·병 "{ $letter }": 처음 자리에 홀로 있지 않습니다.
janggi-fen-field = FEN의 { $number }번째 항목이 잘못되었습니다: { $given }. 가능한 값: { $expected }
janggi-fen-expected-turn = w(초 차례), b(한 차례)
janggi-fen-expected-dash = "-"
janggi-fen-expected-count = 100만 미만의 정수
janggi-fen-expected-nothing = 없음

## Chinese Checkers

chinese-checkers-pass = 둘 수가 없을 때만 차례를 넘깁니다.
chinese-checkers-no-progress = 제자리에서 끝날 수는 없습니다.
chinese-checkers-step-in-chain = 한 칸 가기와 뛰어넘기는 섞을 수 없습니다.
chinese-checkers-no-way = { $from }에서 { $to }까지는 갈 수 없습니다. 구슬은 한 칸 가거나 이웃한 구슬 하나를 넘습니다.
chinese-checkers-fen-part = FEN의 { $part } 부분을 읽을 수 없습니다. 보기: { $example }
chinese-checkers-fen-camps = FEN에는 A·D, A·C·E, A·B·D·E 또는 여섯 진영 모두의 구슬을 적어야 합니다.
chinese-checkers-players = FEN은 { $count }명인데 players 옵션은 { $players }명입니다.
chinese-checkers-marbles = { $side }의 구슬은 열 개여야 하는데 { $count }개입니다.
chinese-checkers-not-home = { $side }의 구슬이 목표 진영에 하나도 없으므로 도착했을 수 없습니다.
chinese-checkers-finished-late = 대국이 이미 끝났는데 { $side }도 도착해 있습니다.

## Records

record-too-deep = 변화수는 { $most }겹까지만 넣을 수 있습니다.
record-no-game = 기보를 찾지 못했습니다.
record-title-skipped = 이 줄은 제목으로 보고 건너뛰었습니다.
record-open-variation = 변화수의 괄호가 닫히지 않았습니다.
record-bad-tag = 태그는 한 줄에 [이름 "값"] 꼴로 적어야 합니다.
record-too-many-tags = 태그는 { $most }개까지입니다.
record-open-comment = 주석이 닫히지 않았습니다.
record-spelt-line-ends = 줄바꿈이 \r, \n 글자로 적혀 있어 빈칸으로 읽었습니다.
record-stray-text = 태그 사이의 글은 건너뛰었습니다.
record-tag-mended = 괄호나 따옴표가 잘못된 태그를 고쳐 읽었습니다.
record-tag-repeated = 같은 태그가 두 번 나와 뒤의 것을 따랐습니다.
record-header-restarts = 첫 태그가 다시 나와 다음 대국의 시작으로 보았습니다.
record-unknown-start = { $tag } 태그가 시작 위치를 정하는 듯하지만 읽지 못했습니다.
record-setup-splits = 도중에 배치가 바뀌어 나머지는 별도의 대국으로 읽었습니다.
record-setup-replaces = 이 배치를 시작 위치로 삼았습니다.
record-setup-in-variation = 변화수에서는 배치를 바꿀 수 없습니다.
record-too-many-games = 한 파일에서 { $most }국까지만 읽습니다. 나머지는 읽지 않았습니다.
record-game-too-long = 한 대국은 { $most }MB까지입니다.
record-too-much-work = 파일 크기에 비해 처리할 양이 너무 많습니다. 나머지는 읽지 않았습니다.
record-unknown-encoding = { $label }: 없는 인코딩입니다. 보기: utf-8, windows-1251, cp949
link-too-long = 링크에는 수와 괄호를 { $most }개까지만 담을 수 있습니다. 파일로 저장하세요.
pdn-turned = 백이 먼저 두는 기보라 판을 돌리고 색을 바꾸어 읽었습니다.
pdn-turn-assumed = 둘 차례가 적혀 있지 않아 먼저 두는 쪽의 차례로 보았습니다.
record-foreign-game = { $tag } { $value }: 지원하지 않는 게임입니다.
record-foreign-file = GameType이 없고, 대부분의 대국이 지원하는 어느 게임의 규칙에도 맞지 않습니다. 지원하는 게임이라면 게임 종류(variant)를 골라 주세요.
record-variant-assumed = 파일만으로는 게임 종류를 알 수 없어 { $variant }(으)로 읽었습니다. 다른 게임이면 게임 종류(variant)를 골라 주세요.
record-variation-first = 앞에 놓인 수가 없습니다.
record-results-differ = 수순 끝의 결과가 태그와 달라 태그를 따랐습니다.
record-kept-as-comment = { $cause } 이 변화수의 나머지는 주석으로 남겼습니다.
record-dashes = 줄표로 적힌 수는 뺐습니다.
record-capture-completed = 들어맞는 유일한 수인 { $id }(으)로 읽었습니다.
record-capture-guessed = 들어맞는 수가 여럿이라 { $id }(으)로 짐작했습니다.
record-wrong-format = { $format } 형식에는 { $variant } 대국을 담을 수 없습니다. JSON에는 모든 게임을 담을 수 있습니다.
record-bad-mark = { $mark }: 수에 붙이는 기호가 아닙니다. 보기: !, ?!, $7
pdn-crowned = 끝줄에 놓인 말을 킹으로 읽었습니다.
gib-setup-unknown = { $name }: 없는 차림입니다. 가능한 차림: { $known }
gib-board-letter = "{ $letter }": 기물이 아닙니다.
pgn-no-piece = 그 자리로 갈 수 있는 해당 기물이 없습니다.
pgn-two-pieces = 그 자리로 갈 수 있는 해당 기물이 둘입니다.
record-at-move = { $number }수 { $text }: { $cause }
record-damaged = 기보의 { $field } 값이 없거나 잘못되었습니다.
record-bad-marks = 수에 붙이는 기호는 !, ?!, $7 같은 것의 목록이어야 합니다.
record-not-json = 올바른 JSON이 아닙니다.
record-version = 이 기보의 형식은 { $version }판인데, 지금 버전은 1판만 읽습니다.
record-at-ply = { $ply }수 { $text }: { $cause }
record-too-large = 기보 파일은 64MB까지만 읽을 수 있습니다.
record-not-cp949 = CP949에는 "{ $letter }" 글자가 없습니다. 그 글자를 지우거나 UTF-8로 저장하세요.
record-root-stays = 시작 위치는 지울 수 없습니다.
link-newer = 더 새로운 버전의 Hansu에서 만든 링크입니다.
link-damaged = 링크가 손상되었거나 중간에 잘렸습니다.

## Saved games

saved-not-json = 저장된 대국이 JSON이 아닙니다.
saved-no-version = 저장된 대국이 아닙니다: version이 없습니다.
saved-version = 이 대국의 형식은 { $version }판인데, 지금 버전은 1판만 읽습니다.
saved-damaged = 저장된 대국의 fen, moves 또는 ending이 없거나 손상되었습니다.
saved-at-ply = { $ply }수째: { $cause }

## Loading

load-rules = Hansu의 규칙을 실행하지 못했습니다: { $cause }
load-part = Hansu의 일부를 불러오지 못했습니다: { $cause }
search-not-started = 탐색을 시작하지 못했습니다. SIMD를 지원하는 WebAssembly가 필요합니다: { $cause }
search-crashed = 탐색이 예기치 않게 멈췄습니다: { $cause }

checkers-3d-seating = 둘은 두 판에서, 셋이나 넷은 네 판에서 둡니다. 팀전은 넷이어야 합니다.
checkers-3d-fen-malformed = FEN은 red:black=A24,B24:red=KB28처럼 둘 차례와 { $sides }의 자리를 차례로 적습니다. 받은 값: { $fen }
checkers-3d-movement = 같은 층이나 이웃 층의 대각선으로 가거나 뛰고, 바로 위아래로도 갑니다. 말은 뒤로 가지 못합니다.
checkers-3d-closed = { $level }층은 닫혔습니다.
checkers-3d-already-out = { $side } 쪽은 이미 탈락했습니다.
checkers-3d-no-withdrawal = 남은 쪽이 계속 둘 수 있을 때만 빠질 수 있습니다. 그렇지 않으면 기권해야 합니다.

opening-english =
    { $line ->
       *[1] 에든버러
        [2] 더블 코너
        [3] 데니
        [4] 켈소
        [5] 올드 페이스풀
        [6] 브리스틀
        [7] 던디
        [8] 켈소 크로스
        [9] 브리스틀 크로스
        [10] 페이즐리
        [11] 정통 브리스틀
        [12] 스위처
        [13] 싱글 코너
        [14] 세컨드 더블 코너
        [15] 에어셔 래시
        [16] 크로스
        [17] 워털루
        [18] 슬립 크로스
        [19] 다이크
        [20] 보스턴
        [21] 메이드 오브 더 밀
        [22] 더글러스
        [23] 윌 오 더 위스프
        [24] 디파이언스
        [25] 파이프
        [26] 수터
        [27] 휠터
        [28] 네일러
        [29] 올드 포틴스
        [30] 알마
        [31] 글래스고
        [32] 센터
        [33] 레어드 앤드 레이디
        [34] 블랙 닥터
    }
opening-international =
    { $line ->
       *[1] 대칭 변화
        [2] 셰프뇌
        [3] 셰프뇌, 여우 변화
        [4] 셰프뇌, 현대 변화
        [5] 고전 포진
        [6] 로흐텐베르흐 함정
    }
opening-russian =
    { $line ->
       *[1] 콜
        [2] 더블 콜
        [3] 도시 포진
        [4] 도시 포진 거절
        [5] 옛 포진
        [6] 오티그리시
        [7] 교차로
        [8] 역 교차로
        [9] 빌로치카
        [10] 새 포진
        [11] 로마니체프 포진
        [12] 중앙 포진
        [13] 멧코프 포진
        [14] 코간 포진
        [15] 레닌그라드 방어
        [16] 역 보댠스키 포진
        [17] 티초크
        [18] 역 티초크
        [19] 블린데르 포진
        [20] 코샤크
        [21] 역 코샤크
        [22] 역 콜
        [23] 역 도시 포진
        [24] 보댠스키 포진
        [25] 페트로프 포진
        [26] 카울렌 포진
        [27] 필리포프 포진
        [28] 보브로프 포진
    }
opening-formation =
    { $formation ->
       *[gwima] 귀마
        [wonangma] 원앙마
        [yanggwima] 양귀마
        [yanggwisang] 양귀상
        [myeonsang] 면상
    }
opening-of-one-side = { $side }: { $name }
opening-of-both-sides =
    { $cho } 대 { $han }{ $elephants ->
        [opposite] , 맞상
        [same] , 엇상
       *[none] {""}
    }
