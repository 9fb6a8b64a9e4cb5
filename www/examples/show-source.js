// Prints each example's own markup under it, as the server sent it. A parser would change its quotes.
const page = await (await fetch(location.href)).text();
const [, source] = /<div id="example"[^>]*>(.*)<\/div>/s.exec(page);
const listing = document.createElement("pre");
listing.textContent = source.replace(/^ {8}/gm, "").trim();
document.querySelector("main").append(listing);
