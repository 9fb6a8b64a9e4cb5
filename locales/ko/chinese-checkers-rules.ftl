chinese-checkers-rules-game-title = 목표와 행마
chinese-checkers-rules-game = 내 구슬 열 개를 별의 맞은편 진영으로 먼저 옮기면 이깁니다. 구슬은 이웃한 빈 구멍으로 한 칸 갑니다. 잡는 일은 없습니다.

chinese-checkers-rules-hopping-title = 뛰어넘기
chinese-checkers-rules-hopping = 한 칸 가는 대신, 색에 상관없이 이웃한 구슬 하나를 넘어 바로 뒤 빈 구멍으로 뛸 수 있습니다. 원하는 만큼 이어 뛰고 아무 데서나 멈춥니다. 내 징검다리는 놓고, 상대 것은 끊으세요.

chinese-checkers-rules-players-title = 여럿이 두기와 팀전
chinese-checkers-rules-players = 2, 3, 4, 6명이 시계 방향으로 돌아가며 둡니다. 4명이나 6명일 때는 마주 보는 사람끼리 팀이 되어, 둘 다 들어가면 이기는 팀전도 됩니다. 1위가 정해진 뒤 나머지가 순위전을 이어 갈 수도 있습니다.
chinese-checkers-rules-blocking = 자기 진영에 구슬을 남겨 길을 막아도 소용없습니다. 목표 진영이 꽉 차고 그중 하나라도 내 구슬이면 도착입니다. 다만 짝의 구슬은 쳐 주지 않습니다. 둘 수가 없으면 차례를 넘깁니다.
