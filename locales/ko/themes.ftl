themes-centre = 중앙
themes-edge = 가장자리
themes-zugzwang = 추크츠방
themes-crowning = 킹 만들기
themes-back-rank = 뒷줄
themes-support = 받치기
themes-shot = 희생타
themes-trap = 가두기
themes-hanging = 뜬 기물
themes-fork = 양걸이
themes-pin = 묶기
themes-screen = 포다리
themes-mate = 외통
themes-points = 점수
themes-stack = 업기

themes-title = 주제
