// The element on other people's pages.
import assert from "node:assert/strict";
import { test } from "node:test";
import { driver, PAGES, useBoards } from "../support/board.js";
import { dist, serve } from "../support/browser.js";
import { button } from "../support/page.js";
import { PHONE } from "../support/phone.js";

const { show, browser } = useBoards();

async function host(t, options) {
  const server = await serve(dist, options);
  t.after(server.close);
  return server.url;
}

for (const [what, hash, openDialog, scriptName] of [
  ["game", "analysis/janggi", "Share", "With a script"],
  ["puzzle", "puzzles/english", "Share this puzzle", "Script snippet"],
]) {
  test(`a ${what}'s snippets work on a second origin, and only those are offered that would`, async (t) => {
    const snippetsFrom = async (headers, remark) => {
      const page = await browser.open(t, `${await host(t, { headers })}site/#${hash}`, PHONE);
      await button(page, openDialog).tap();
      if (what === "game") await page.getByText("Embed this board").click();
      await page.getByText(remark).waitFor();
      const values = await page
        .getByRole("textbox")
        .evaluateAll((all) => all.map(({ value }) => value));
      const hasScript = (await page.getByRole("textbox", { name: scriptName }).count()) === 1;
      return { hasScript, snippets: values.filter((value) => value.startsWith("<")) };
    };
    const closed = await snippetsFrom({ "x-frame-options": "DENY" }, "Access-Control-Allow-Origin");
    assert.deepEqual(closed, { hasScript: false, snippets: [] });

    const { snippets } = await snippetsFrom(
      { "access-control-allow-origin": "*" },
      "only on this computer",
    );
    const blog = await browser.open(
      t,
      await host(t, { pages: { "/": `<!doctype html>${snippets.join("")}` } }),
    );
    for (const scope of [blog, blog.frameLocator("iframe")]) {
      const { width } = await scope.getByRole("grid").boundingBox();
      assert.ok(width > 350 && width <= 480, `${width} wide`);
    }
  });
}

test("beside a heading or a caption, in flex and grid items, it covers nothing", async (t) => {
  const page = await show(t, {}, PHONE);
  const board = '<hansu-board variant="janggi"></hansu-board>';
  for (const container of [
    "display:flex",
    "display:grid",
    "display:grid;grid-template-columns:1fr 1fr",
    "display:flex;flex-direction:column;height:300px",
  ]) {
    for (const content of [
      `<div><h2>Title</h2>${board}<p>Caption</p></div>`,
      `<div>Caption${board}</div>`,
      `<h2>Title</h2>${board}`,
    ]) {
      if (container.includes("height") && content.startsWith("<div>")) continue;
      const overflow = await page.evaluate(async (html) => {
        document.body.innerHTML = html;
        await painted();
        const outer = document.querySelector("section").getBoundingClientRect();
        const canvas = document.querySelector("hansu-board").shadowRoot.querySelector("canvas");
        const boxes = [canvas, ...document.querySelectorAll("section *")].map((each) =>
          each.getBoundingClientRect(),
        );
        if (boxes[0].width < 100) return "the board is too small";
        return Math.round(
          Math.max(
            ...boxes.flatMap(({ bottom, right }) => [bottom - outer.bottom, right - 390]),
            0,
          ),
        );
      }, `<section style="${container}">${content}</section>`);
      assert.equal(overflow, 0, `${container} ${content}`);
    }
  }
});

test("a list of moves is read as any record is, from the fen and under the rules given", async (t) => {
  const page = await show(t, {});
  for (const [attributes, moves] of [
    [{ rules: '{"adjudicate":false}', record: "1. 32-28 19-23 2-0" }, "32-28 19-23"],
    [
      {
        variant: "international",
        fen: "W:W32,33:B19,20",
        record: "1. 32-28! {Good.} 19-23 (20-24) 2-0",
      },
      "32-28 19-23",
    ],
    [
      { variant: "eopgi-1", fen: "1(rn)2k4/9/9/9/9/9/9/9/3K5/9 b - - 0 9", record: "b10a10r pass" },
      "b10a10r d2d2",
    ],
  ]) {
    await page.evaluate((given) => mount(given), attributes);
    const played = await page.evaluate(() => {
      board.step(Infinity);
      return board.game.toJSON().moves.join(" ");
    });
    assert.equal(played, moves);
  }
  assert.deepEqual(await page.fired("error"), []);
});

test("moved into a frame and back, it keeps its styles and plays", async (t) => {
  const page = await show(t, { variant: "english" });
  await page.evaluate(async () => {
    const frame = document.body.appendChild(document.createElement("iframe"));
    Object.assign(frame, { width: 400, height: 440 });
    frame.contentDocument.body.append(board);
    await painted();
  });
  const frame = page.frameLocator("iframe");
  assert.equal(Math.round((await frame.getByRole("grid").boundingBox()).height), 384);
  for (const square of ["11", "15"]) await frame.locator(`[data-square="${square}"]`).click();
  await page.evaluate(() => document.querySelector("main").append(board));
  await page.squares("23", "19");
  assert.deepEqual(await page.moves(), ["11-15", "23-19"]);
});

test("properties set before the upgrade behave as if set after it", async (t) => {
  const page = await show(t, {});
  const seen = await page.evaluate(async () => {
    const early = (attributes, properties) => {
      const element = document.implementation.createHTMLDocument().createElement("hansu-board");
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
      customElements.upgrade(document.adoptNode(Object.assign(element, properties)));
      return element;
    };
    const game = new Game("turkish");
    const [record] = readGames("1. 32-28 19-23").games;
    const changed = Object.assign(early({}, { level: 2 }), { level: 5 });
    const overAttribute = early({ variant: "janggi", fen: "junk" }, { game });
    const atNode = early({}, { record, node: record.root.children[0] });
    const bad = early({}, { shapes: "none", game: undefined, theme: "dark" });
    document.body.append(changed, overAttribute, atNode, bad);
    await painted();
    atNode.step(1);
    return [
      changed.level,
      overAttribute.game === game,
      atNode.node.move.id,
      bad.getAttribute("theme"),
    ];
  });
  assert.deepEqual(seen, [5, true, "19-23", "dark"]);
  assert.deepEqual(
    (await page.fired("error")).map(({ attribute }) => attribute),
    ["shapes"],
  );
});

test("a finished game that is set fires gameover, once", async (t) => {
  const page = await show(t, {});
  await page.evaluate(async () => {
    const game = new Game("janggi");
    game.resign("han");
    board.game = game;
    await painted();
    board.game = game.clone();
    await painted();
  });
  assert.deepEqual(
    (await page.fired("gameover")).map(({ outcome }) => outcome.winner),
    ["cho"],
  );
});

test("the panel follows moves that the host adds, promotes and removes", async (t) => {
  const page = await show(t, { record: "1. 32-28 19-23" });
  const listed = async (change) => {
    await page.evaluate(change);
    return (await page.locator("[part=moves]").innerText()).replace(/\s+/g, " ").trim();
  };
  assert.equal(
    await listed(() => void Object.assign(board.node.add("33-29"), { comment: "New." })),
    "1. 32-28 1. 33-29 New. 1… 19-23",
  );
  assert.equal(
    await listed(() => board.node.children[1].promote()),
    "1. 33-29 New. 1. 32-28 19-23",
  );
  await page.evaluate(() => board.step(1));
  assert.equal(await listed(() => board.node.remove()), "1. 32-28 19-23");
  assert.deepEqual(await page.moves(), []);
});

test("where the policy forbids wasm, it says so", async (t) => {
  const headers = { "content-security-policy": "script-src 'self'" };
  const page = driver(
    await browser.open(t, `${await host(t, { pages: PAGES, headers })}board.html`),
  );
  await page.evaluate(() => mount({ variant: "janggi", computer: "cho" }));
  assert.match(await page.getByRole("alert").innerText(), /'wasm-unsafe-eval'/);
  assert.deepEqual(
    (await page.fired("error")).map(({ code }) => code),
    ["load-failed"],
  );
});

test("with no room around it, the buttons of a picked piece take a row of the element", async (t) => {
  const page = await show(t, { variant: "janggi" }, { viewport: { width: 400, height: 440 } });
  await page.evaluate(() => board.parentElement.style.setProperty("height", "440px"));
  await page.squares("e2");
  await page.locator("[part=choices]:not([popover])").waitFor();
  const [pass, grid] = [
    await button(page, "Pass").boundingBox(),
    await page.getByRole("grid").boundingBox(),
  ];
  assert.ok(pass.y >= grid.y + grid.height && pass.y + pass.height <= 440);
});
