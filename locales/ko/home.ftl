home-tagline = 한 수 두실까요? 가입도 광고도 없고, 인터넷 없이도 둘 수 있습니다.
home-update-ready = 새 버전이 준비되었습니다.
home-update = 업데이트
home-examples = 동호회 사이트에 판 넣기 (영어)
