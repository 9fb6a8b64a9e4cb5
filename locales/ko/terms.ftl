## Variants

variant-english = 영국식 체커
variant-international = 국제 체커
variant-brazilian = 브라질식 체커
variant-russian = 러시아식 체커
variant-turkish = 터키식 체커
variant-italian = 이탈리아식 체커
variant-spanish = 스페인식 체커
variant-pool = 풀 체커
variant-frisian = 프리지아식 체커
variant-checkers-3d = 3D 체커
variant-janggi = 장기
variant-eopgi-1 = 업기장기 1
variant-eopgi-2 = 업기장기 2
variant-chinese-checkers = 차이니즈 체커

## Sides

side-white = 백
side-black = 흑
side-cho = 초
side-han = 한
side-red = 빨강
side-blue = 파랑
side-green = 초록
side-A = 빨강
side-B = 노랑
side-C = 초록
side-D = 파랑
side-E = 하양
side-F = 보라

## Kinds of piece

kind-man = 말
kind-king = 킹
kind-general = 궁
kind-guard = 사
kind-chariot = 차
kind-cannon = 포
kind-horse = 마
kind-elephant = 상
kind-soldier =
    { $side ->
        [cho] 졸
        [han] 병
       *[any] 졸·병
    }
kind-marble = 구슬

## What stopped play

ending-no-moves = 둘 수 있는 수 없음
ending-checkmate = 외통
ending-resignation = 기권
ending-agreement = 합의
ending-repetition = 동형 반복
ending-move-limit = 수 제한
ending-material = 기물 부족
ending-bikjang = 빅장
ending-passes = 연속 한수쉼
ending-perpetual-check = 반복 장군
ending-shuttling = 반복수
ending-home = 모두 도착
ending-time = 시간 초과
