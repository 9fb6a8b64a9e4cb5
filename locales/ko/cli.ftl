cli-usage = 사용법:
cli-unknown-command = "{ $name }" 명령은 없습니다.
cli-unknown-option = 여기에는 "{ $option }" 옵션이 없습니다.
cli-no-value = --{ $option } 옵션에 값이 필요합니다.
cli-extra-word = 인자가 너무 많습니다: "{ $word }"
cli-missing-word = 인자가 빠졌습니다.
