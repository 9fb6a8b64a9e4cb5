import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { test } from "node:test";
import { variants } from "../../dist/index.js";
import {
  BOARD_PAGE_LIMIT,
  boardPageSize,
  eagerFiles,
  gzippedSize,
} from "../../tools/build/size.mjs";
import { filesIn } from "../../tools/build/system.mjs";
import { dist, useBrowser } from "../support/browser.js";

const browser = useBrowser({
  pages: {
    "/": `<script type="module">
      import "./board.js";
      for (const id of ${JSON.stringify(variants.map(({ id }) => id))}) {
        const board = document.createElement("hansu-board");
        board.setAttribute("variant", id);
        if (id === "international") board.setAttribute("record", "1. 32-28 19-23");
        document.body.append(board);
      }
    </script><body>`,
  },
});

test("a page with a board loads less than ffish, gzipped", (t) => {
  const bytes = boardPageSize(dist);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < BOARD_PAGE_LIMIT, `${bytes} bytes`);
});

test("that size counts all that a page loads to show every game", async (t) => {
  const page = await browser.open(t);
  const loaded = [];
  page.on("request", (request) => loaded.push(basename(request.url())));
  await page.goto(browser.url, { waitUntil: "networkidle" });
  const counted = eagerFiles(dist, ["board.js"]).map((file) => basename(file));
  assert.deepEqual(loaded.filter((name) => name.endsWith(".js")).sort(), counted.sort());
});

test("gzipped, endgame tables are at most 4 MB and any other chunk 400 KB", () => {
  const chunks = filesIn(join(dist, "chunks"));
  assert.ok(chunks.length > 0);
  for (const chunk of chunks) {
    const bytes = gzippedSize(join(dist, "chunks", chunk));
    assert.ok(
      bytes <= (/endgame|table/.test(chunk) ? 4_000_000 : 400_000),
      `${chunk}: ${bytes} bytes`,
    );
  }
});
