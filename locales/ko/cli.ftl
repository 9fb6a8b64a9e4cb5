cli-usage = 사용법:
cli-unknown-command = "{ $name }" 명령은 없습니다.
cli-unknown-option = 여기에는 "{ $option }" 옵션이 없습니다.
cli-no-value = --{ $option } 옵션에 값이 필요합니다.
cli-extra-word = 인자가 너무 많습니다: "{ $word }"
cli-missing-word = 인자가 빠졌습니다.

cli-uci-about = UCI 프로토콜로 다른 프로그램에서 장기와 업기장기를 둡니다.
cli-hub-about = Hub 프로토콜로 다른 프로그램에서 체커를 둡니다.
cli-not-one-of = "{ $name }": 알 수 없는 이름입니다. 쓸 수 있는 이름: { $known }
cli-not-a-number = { $name }에는 숫자가 와야 합니다. 받은 값: "{ $given }"
cli-out-of-range = { $name } 값은 { $min }부터 { $max }까지의 정수여야 합니다. 받은 값: { $given }
cli-expected-form = 이 명령의 형식은 다음과 같습니다: { $form }
cli-move-refused = { $number }번째 수({ $move })는 둘 수 없습니다. { $cause }
cli-legal-moves = 둘 수 있는 수: { $moves }
cli-no-legal-move = 이 국면에는 둘 수 있는 수가 없습니다.
cli-no-position = 마지막 국면이 잘못되어 탐색할 국면이 없습니다.
cli-hub-position = 국면은 W나 B 한 글자 뒤에, { $count }칸마다 w, b, W, B, e 가운데 하나를 적습니다.
