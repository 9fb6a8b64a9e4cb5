## Lists

board-list = { $earlier }, { $last }
board-and = { $earlier }·{ $last }
board-statements = { $earlier }. { $last }

## The board and its squares

board-name = { $game } 판
board-help = 화살표 키로 판 위를 움직이고 엔터로 기물을 집거나 놓습니다. 수를 직접 입력할 수도 있습니다. 물음표를 누르면 판 전체를 읽습니다.
board-help-record = 왼쪽, 오른쪽 화살표로 수를 넘깁니다. 위아래 화살표나 시프트와 화살표로 판 위를 움직입니다. 물음표를 누르면 판 전체를 읽습니다.
board-help-drawing = 시프트와 엔터로 화살표나 동그라미를 시작하고 엔터로 끝냅니다. 딜리트로 모두 지웁니다.
board-lettered-side = { $name } ({ $letter })
board-piece = { $side } { $kinds }
board-piece-on = { $piece } { $square }
board-pieces-on = { $piece }: { $squares }
board-empty = 빈 자리
board-unmoved = 아직 움직이지 않음
board-target = 갈 수 있음
board-forced = 잡아야 함
board-check = 장군
board-to-move = { $side } 차례

## A move that has been made

board-moved = { $piece }, { $from }에서 { $to }
board-withdrew = { $side } 탈락
board-passed = { $side } 한수쉼
board-takes = { $pieces } 잡음
board-crowned = 킹이 됨
board-stacks = 업기
board-unstacks = 풀기
board-undone = 한 수 물렀습니다

## The end of a game

board-wins = { $sides } 승
board-wins-on-points = { $sides } 점수승
board-draw = 무승부
board-outcome = { $result }: { $reason }
board-new-game = 새 대국

## Making a move

board-picked = { $piece } 선택. 갈 수 있는 곳: { $targets }
board-picked-no-move = { $piece } 선택. 갈 곳이 없습니다
board-choices = 선택
board-choices-help = 탭 키로 고르세요: { $names }
board-pass = 한수쉼
board-together = 함께
board-alone = { $kind }만
board-stack-here = 여기에 업기
board-stack-here-from = 여기에 업기: { $piece } { $square }
board-stacking-opens = { $moves }수 뒤부터 업기 가능
board-loses = 이 수를 두면 집니다: { $reason }.
board-pass-ends = 한 수 쉬면 대국이 끝납니다. { $outcome }.
board-pass-lets-end = 상대도 쉬면 대국이 끝납니다. { $outcome }.
board-not-together = 업은 채로는 갈 수 없는 자리입니다.
board-stop-here = 여기서 멈추기
board-play-anyway = 그래도 두기
board-cancel = 취소
board-not-your-turn = 지금은 둘 차례가 아닙니다.
board-type-move = 수 입력
board-thinking = 생각 중…
board-retry = 다시 하기

## A record

board-first = 처음
board-back = 이전 수
board-forward = 다음 수
board-last = 마지막
board-flip = 판 돌리기
board-moves = 기보
board-games = 대국
board-round = { $round }회전
board-autoplay-play = 재생
board-autoplay-pause = 멈춤

## A game in progress

board-after = { $move }까지
board-to-present = 대국으로 돌아가기
board-premove = { $move } 예약
board-premove-cancel = { $move } 취소
board-premove-dropped = 예약한 수를 둘 수 없습니다

## Arrows and rings

board-arrow = 화살표, { $from }에서 { $to }
board-ring = 동그라미, { $square }
board-shape-started = 화살표가 끝날 자리를 고르세요. 같은 자리를 고르면 동그라미입니다
board-shape-erased = 지웠습니다
board-erase-shapes = 화살표와 동그라미 지우기
board-pen-green = 초록 펜
board-pen-red = 빨간 펜
board-pen-blue = 파란 펜
board-pen-yellow = 노란 펜

## A puzzle

board-find-best = { $side }의 최선의 수를 찾으세요.
board-puzzle-correct = 맞았습니다. 계속 두세요.
board-puzzle-wrong = 정답이 아닙니다. 다시 해 보세요.
board-puzzle-solved = 풀었습니다!
board-puzzle-revealed = 정답 수순입니다.
board-hint = 힌트
board-hint-is = 힌트: { $hint }
board-solution = 정답 보기

## The editor

board-tools = 기물과 도구
board-tool-move = 기물 옮기기
board-tool-erase = 지우기
board-tool-unmoved = 안 움직인 졸·병
board-stack = 업기
board-undo = 되돌리기
board-clear = 비우기
board-reset = 처음 배치
board-stack-is-full = 기물은 둘까지만 업을 수 있습니다.
board-is-over = 이미 끝난 국면입니다. { $outcome }.

## What is wrong with an attribute, a property or the page

board-not-one-of = “{ $value }”은(는) 쓸 수 없습니다. 가능한 값: { $allowed }.
board-not-json = JSON 객체여야 합니다.
board-no-game = 대국이 들어 있지 않습니다.
board-no-solution = 문제에는 한 수 이상의 기보가 필요합니다.
board-no-wasm = 판에 필요한 WebAssembly를 시작하지 못했습니다. 사이트에 Content-Security-Policy가 있다면 script-src에 'wasm-unsafe-eval'을 허용해야 합니다.
board-bad-game = game은 Game이어야 합니다.
board-bad-clock = clock은 함수나 null이어야 합니다.
board-bad-shapes = shapes는 { $form }의 배열이어야 하고, 자리는 문자열로 적어야 합니다.
board-bad-brush = brush는 { $form }, "erase", "unmoved", null 가운데 하나여야 합니다.
board-no-square = { $variant } 판에는 "{ $square }" 자리가 없습니다.
board-bad-width = 너비는 { $least }픽셀부터 { $most }픽셀까지여야 합니다.
board-picture-too-large = 브라우저가 그 크기의 그림을 만들지 못했습니다.
board-expected-source = Game 또는 { $form }
board-not-whole = { $least } 이상의 정수여야 합니다.
board-not-of-form = { $form } 꼴의 JSON이어야 합니다.
board-last-game = 기보의 마지막 대국은 { $count }번입니다.
board-no-image = { $address } 그림을 불러오지 못했습니다.
board-images-not-shared = 다른 출처의 그림을 저장하려면 CORS가 필요합니다.
