share-link = 기보 링크
share-fen = 국면 (FEN)
share-save = 파일로 저장
share-picture = 그림 (PNG)
share-svg = 그림 (SVG)
share-print = 기보 인쇄
share-embed = 내 사이트에 판 넣기
share-show = 보여 줄 내용
share-show-game = 기보
share-show-position = 국면
share-show-play = 컴퓨터와 대국
share-script = 스크립트 코드
share-iframe = iframe 코드
share-examples = 내 사이트에 쓸 예제 (영어)
share-save-all = 이 파일의 모든 기보

share-copy = { $what } 복사
share-copied = 복사했습니다

share-no-script = 이 사이트의 서버가 다른 사이트에서 스크립트를 불러오도록 허용하지 않아 스크립트 코드는 없습니다. 서버가 Access-Control-Allow-Origin: * 헤더를 보내야 합니다.
share-no-frame = 이 사이트의 서버가 다른 사이트의 iframe에 넣는 것을 막고 있어 iframe 코드는 없습니다.
share-single-file = 지금 쓰는 한수는 파일 하나짜리라 다른 페이지에서 불러올 수 없습니다. 판을 넣으려면 웹 사이트의 한수를 열어 주세요.
share-unreachable = 지금은 이 사이트의 서버에 연결할 수 없어 코드를 확인할 수 없습니다.
share-only-here = 이 주소는 이 컴퓨터에서만 열립니다. 다른 사람에게 보이려면 한수를 먼저 웹 사이트에 올리세요.

