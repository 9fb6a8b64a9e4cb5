blurbs-janggi = 초와 한의 한판 승부. 상대 궁을 외통으로 몰아 보세요.
blurbs-eopgi-1 = 윷놀이처럼 기물을 업고 다니며 두 기물의 길을 함께 씁니다.
blurbs-eopgi-2 = 넷째 수부터 업습니다. 포끼리 업고, 졸도 장군을 부릅니다.
blurbs-english = 가장 널리 알려진 체커. 말은 앞으로만, 킹은 한 칸씩 갑니다.
blurbs-international = 10×10 판의 세계 표준. 멀리 나는 킹과 긴 연속 잡기가 묘미입니다.
blurbs-russian = 잡는 길을 마음대로 고르고, 잡는 도중에도 킹이 됩니다.
blurbs-brazilian = 국제식 규칙을 8×8 판에서. 짧고 날카로운 승부입니다.
blurbs-turkish = 대각선 없이 앞과 옆으로, 모든 칸을 다 씁니다.
blurbs-italian = 말은 킹을 잡지 못하고, 가장 좋은 잡기를 반드시 둡니다.
blurbs-spanish = 말은 앞으로만 잡지만, 킹은 멀리 납니다.
blurbs-pool = 뒤로도 잡고 킹이 멀리 나는 미국식. 잡는 길은 마음대로 고릅니다.
blurbs-frisian = 10×10 판에서 여덟 방향으로 잡습니다. 무승부가 드뭅니다.
blurbs-checkers-3d = 위아래 두 판에서 두는 체커. 셋이나 넷은 네 판에서 둡니다.
blurbs-chinese-checkers = 구슬을 뛰어넘어 별 반대편으로. 2~6명이 개인전이나 팀전으로 둡니다.

blurbs-group-janggi = 장기와 업기장기
blurbs-group-draughts = 체커
blurbs-group-many-players = 여럿이 두는 게임
