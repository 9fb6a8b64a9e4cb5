### embed.html, the page for iframes.

embed-broken-link = This link is broken. { $cause }
