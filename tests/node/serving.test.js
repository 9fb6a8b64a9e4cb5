import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { serveSite } from "../../tools/build/static-server.mjs";
import { filesIn, root } from "../../tools/build/system.mjs";

test("`./build.sh serve` lets other origins load the board and every chunk", async (t) => {
  const site = join(root, "dist/site");
  const server = await serveSite(site);
  t.after(server.close);
  for (const path of ["", "embed.html?variant=janggi", ...filesIn(site)]) {
    const { status, headers, body } = await fetch(server.url + path);
    await body.cancel();
    assert.deepEqual([status, headers.get("access-control-allow-origin")], [200, "*"], path);
    if (path.endsWith(".js")) assert.match(headers.get("content-type"), /^text\/javascript/);
  }
  assert.equal((await fetch(`${server.url}missing.js`)).status, 404);
});
