saved-title = 내 기보
saved-open = 기보 열기
saved-export-all = 모두 내보내기
saved-export = 내보내기
saved-group-unfinished = 두던 대국
saved-group-finished = 끝난 대국
saved-group-studies = 분석한 기보
saved-group-collections = 기보 모음
saved-none = 아직 기보가 없습니다
saved-none-help = 둔 대국은 모두 이 기기에 저장되어 여기에 나옵니다. 백업은 기보 열기로 복원합니다.
saved-may-be-cleared = 브라우저가 여기 저장된 내용을 지울 수 있습니다. 모두 내보내기로 백업해 두면 기보 열기로 복원할 수 있습니다.
saved-people = 사람끼리
saved-playing = 내 진영: { $side } · 상대: 컴퓨터 { $level }단계
saved-won = 이겼습니다 · 내 진영: { $side } · 상대: 컴퓨터 { $level }단계
saved-lost = 졌습니다 · 내 진영: { $side } · 상대: 컴퓨터 { $level }단계
saved-drew = 비겼습니다 · 내 진영: { $side } · 상대: 컴퓨터 { $level }단계
saved-more = 더 보기
saved-ask-delete = 이 기보를 삭제할까요?
saved-ask-delete-collection = 이 기보 모음을 삭제할까요?
saved-for-good = { $entry } · { $date }. 삭제하면 되돌릴 수 없습니다.
saved-with-friend = 내 진영: { $side } · 상대: 친구(링크 대국)
saved-edit-collection = 기보 목록과 편집
saved-filters = 상세 검색
saved-any = 전체
saved-by-player = 대국자
saved-by-event = 대회
saved-by-opening = 포진
saved-by-result = 결과
saved-by-position = 국면 (FEN)
saved-by-position-help = 판 위의 국면으로 찾으려면 분석 화면의 기보 탐색을 쓰세요.
saved-position-needs-game = 이 국면의 종목을 고르세요.
saved-result-first = 선수 승
saved-result-second = 후수 승
saved-result-none = 결과 없음
saved-found =
    { $count ->
        [0] 찾은 기보가 없습니다
       *[other] { $count }국을 찾았습니다
    }
