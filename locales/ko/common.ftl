common-janggi-notation = korean

common-you = 나
common-black-is-red = 전통에 따라 먼저 두는 쪽을 흑이라 부르지만 말은 빨간색입니다.
common-unstacking-move = { $move } ({ $kind }만)
common-is-over = 이미 끝난 국면입니다: { $result }.
common-friend = 친구
common-computer = 컴퓨터
common-level = { $level }단계
common-move-count = { $count }수
common-to-move = { $side } 차례
common-game = 종목
common-new-game = 새 대국
common-continue = 이어 두기
common-analyse = 분석
common-review = 복기
common-editor = 판 편집
common-rules = 규칙
common-flip = 판 돌리기
common-share = 공유
common-withdrawal = 탈락
common-pass = 한수쉼
common-moves = 수순
common-cancel = 취소
common-close = 닫기
common-delete = 삭제
common-not-saving = 저장되지 않고 있습니다. 브라우저 저장 공간이 가득 찼거나 차단되어 있습니다.

common-with-red-pieces = { $side }(빨간 말)
common-draw = 무승부
common-wins = { $side } 승

common-no-such-game = 없는 종목입니다: { $id }
common-bad-rules = 규칙 설정을 읽을 수 없습니다.

common-menu = 주 메뉴
common-settings = 설정
common-not-shown = 페이지를 표시하지 못했습니다

common-tab-play = 대국
common-tab-learn = 배우기
common-tab-analysis = 분석
common-tab-games = 기보
common-tab-rules = 규칙

common-broken-link = 잘못된 링크입니다
common-no-such-page = 없는 페이지입니다.

common-not-loaded = 페이지를 불러오지 못했습니다

common-games-untouched = 저장된 기보는 그대로 있습니다.
common-retry = 다시 시도
common-choose-game = 종목 고르기

common-step-first = 처음으로
common-step-previous = 이전 수
common-step-next = 다음 수
common-step-last = 마지막 수로

common-brand = 한수

common-load-failed = 필요한 파일을 받지 못했습니다. 연결을 확인하고 다시 해 보세요.

common-coach = 훈수
common-coach-help = 실수를 하면 알려 주고, 무를 기회를 줍니다.

common-wins-on-points = { $side } 점수승
common-team-wins = { $sides } 팀 승
common-side-list = { $earlier }+{ $last }
common-ending = { $result } · { $reason }
common-reason-with-points = { $reason } · { $points }

common-reason-no-moves = 둘 수 있는 수 없음
common-reason-checkmate = 외통
common-reason-resignation = 기권
common-reason-agreement = 합의
common-reason-repetition = 동형 반복
common-reason-move-limit = 수 제한
common-reason-material = 기물 부족
common-reason-bikjang = 빅장
common-reason-passes = 연속 한수쉼
common-reason-perpetual-check = 반복 장군
common-reason-shuttling = 반복수
common-reason-home = 모두 도착
common-reason-time = 시간 초과
common-computer-in-record = Hansu { $level }단계

common-piece = { $side } { $kind }
common-language = 언어

common-record-not-saved = 이 브라우저에 저장되어 있지 않은 기보입니다.
common-no-game-found = 기보를 찾지 못했습니다.
common-old-gib = GIB (옛 프로그램용)
