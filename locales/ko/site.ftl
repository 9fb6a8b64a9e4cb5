site-language = 한국어

site-name = 한수
site-description = 장기, 업기장기, 체커, 차이니즈 체커.
site-app-description = 장기, 업기장기, 체커, 차이니즈 체커
site-needs-script = 자바스크립트를 켜 주세요.
