embed-broken-link = 잘못된 링크입니다. { $cause }
