// Prints each example's own markup under it, as the server sent it.
const page = new DOMParser().parseFromString(
  await (await fetch(location.href)).text(),
  "text/html",
);
const source = page.getElementById("example").innerHTML.replace(/^ {8}/gm, "").trim();
const listing = document.createElement("pre");
listing.textContent = source;
document.querySelector("main").append(listing);
