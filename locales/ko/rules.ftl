rules-title = 규칙 알아보기
rules-lessons = 강의
rules-play = 대국하기
rules-basics-first = { PARTICLE($game, "이", "가") } 처음이라면 { $game } 규칙부터 보세요.

rules-try-it = 직접 움직여 보세요.
rules-again = 처음으로
