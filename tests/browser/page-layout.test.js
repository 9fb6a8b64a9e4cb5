// On every screen, at every size and in both languages, what is needed now is in view and whole.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, GameRecord, writeGames, writeLink } from "../../dist/index.js";
import { useBrowser } from "../support/browser.js";
import { addressOf, clickSquares, onBoard, waitForPlies } from "../support/page.js";
import { openFile } from "../support/phone.js";

const site = useBrowser();
const SIZES = ["360x560", "390x720", "844x390", "768x1024", "1440x900"];

/** Runs in the page. Lists the needed elements that are missing, covered or cut, and any cut name. */
function faultsOf(needed) {
  const faults = [];
  const describe = (element) =>
    `${element.className || element.localName} "${element.textContent.slice(0, 30)}"`;
  const isShown = (element) => element.checkVisibility() && !element.closest(".unseen");
  const isOnTop = (element, x, y) => {
    const top = document.elementFromPoint(x, y);
    return top && (element.contains(top) || top.matches(".bar select, .choice input"));
  };
  for (const selector of needed) {
    const elements = [...document.querySelectorAll(selector)].filter(isShown);
    if (elements.length === 0) faults.push(`${selector} is missing`);
    for (const element of elements) {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const [x, y] = [(left + right) / 2, (top + bottom) / 2];
      const edges = [
        [x, top + 2],
        [x, bottom - 2],
        [left + 2, y],
        [right - 2, y],
      ];
      if (!edges.every((point) => isOnTop(element, ...point)))
        faults.push(`${describe(element)} is out of view`);
    }
  }
  const names =
    "h1, h2, h3, .chosen, .who, .who p, .about strong, .button, .tabs > *, .entry strong";
  for (const element of [...document.querySelectorAll(names)].filter(isShown)) {
    const isCut = element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 0;
    const seat = element.closest(".player")?.getBoundingClientRect();
    const box = element.getBoundingClientRect();
    if (isCut || (seat && box.height > seat.height + 1)) faults.push(`${describe(element)} is cut`);
  }
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (document.querySelector(".board-screen") && page.scrollHeight > innerHeight + 1)
    faults.push("the page scrolls");
  return faults;
}

const BOARD = ".board-screen > .board hansu-board";
const GAME = [BOARD, ".bar > *", ".player", ".status"];
const LESSON = [BOARD, ".task", ".teaching-actions button"];

function annotatedFile() {
  const record = new GameRecord("international");
  Object.assign(record.tags, {
    White: "Tchizhov, Alexei Rudolfovich",
    Black: "Schwarzman, Alexander",
  });
  let node = record.root;
  for (let ply = 1; ply <= 40; ply++) {
    node = node.add(node.game().legalMoves()[0]);
    node.comment = `The comment on ply ${ply}.`;
  }
  return writeGames([record, record], "pdn");
}

function lostGame() {
  const game = new Game("english", { fen: "W:W19,22,27,31:B7,11,12,16" });
  for (const move of ["22-18", "16x32", "18-14"]) game.play(move);
  return writeLink(game.toRecord());
}

/** Each goes to a screen, and calls `check` with what must be in view there. */
const SCREENS = {
  async home({ go, check }) {
    await go("");
    await check(".masthead > *", ".family:first-of-type .card:first-child");
  },
  async "timed game"({ page, go, check }) {
    await go("new/eopgi-2");
    await page.locator(".clock-fields select").selectOption({ index: 4 });
    await page.locator(".clock-fields select").nth(1).selectOption({ index: 8 });
    await check(BOARD, ".bar > *", "footer button");
    await page.locator("footer button").click();
    await page.locator(".play").waitFor();
    await clickSquares(page, "a4", "b4");
    await waitForPlies(page, 2);
    await check(...GAME, ".clock", ".tools button", ".stepper button");
    await page.locator(".tools button").nth(1).click();
    await page.locator(".status.advice").waitFor();
    await check(...GAME, ".clock", ".tools button");
    await page.keyboard.press("ArrowLeft");
    await check(...GAME, ".status button", ".stepper button");
    await page.keyboard.press("End");
    await onBoard(page, ({ game }) => game.resign("cho"));
    await check(...GAME, ".result", ".after-game button");
  },
  async "six players"({ page, go, check }) {
    await go("new/chinese-checkers");
    await page.locator(".choice").first().getByRole("radio").last().check();
    await page.locator(".clock-fields select").selectOption({ index: 4 });
    await page.locator("footer button").click();
    await check(...GAME, ".clock", ".tools button");
  },
  async friend({ page, go, check }) {
    await go("new/english");
    await page.locator(".choice").first().getByRole("radio").last().check();
    await page.locator("footer button").click();
    await page.locator(".play").waitFor();
    await clickSquares(page, "11", "15");
    await check(...GAME, ".status button", ".opening", ".tools button", ".stepper button");
    await page.locator(".status button").click();
    await check("dialog input", "dialog button");
  },
  async coach({ page, go, check }) {
    await go(addressOf("new", "english", "W:W19,22,27,31:B7,11,12,16").split("#")[1]);
    await page.locator(".form > .switch input").check();
    await page.locator("footer button").click();
    await page.locator(".play").waitFor();
    await clickSquares(page, "22", "18");
    await check(...GAME, ".status.coach button");
  },
  async analysis({ page, go, check }) {
    await go("games");
    await check(".sheet-head button");
    await openFile(page, "match.pdn", annotatedFile());
    await page.locator("dialog .entry").nth(1).click();
    await page.getByRole("button", { name: /^15\./ }).click();
    const current = [".tree [aria-current]", ".tree [aria-current] + .comment"];
    await check(
      BOARD,
      ".bar > *",
      ".lines button:first-child",
      ".about button",
      ...current,
      ".tools button",
      ".stepper button",
    );
    await page.locator(".stepper .button").click();
    await check(BOARD, ".about button", ".explorer select", ".explorer .move", ".stepper button");
    await page.locator(".pen-switch").click();
    await check(BOARD, ".pens button", ".stepper button");
    await go("games");
    await check("[type=search]", ".entries > li:first-child");
  },
  async editor({ go, check }) {
    for (const variant of ["eopgi-2", "international"]) {
      await go(`editor/${variant}`);
      await check(
        BOARD,
        ".bar > *",
        ".palette .choice label",
        "footer .position-check",
        "footer button",
      );
    }
  },
  async review({ page, go, check }) {
    await go(`review/link/${lostGame()}`);
    await page.locator(".move-review .button").waitFor();
    await check(
      BOARD,
      ".bar > *",
      ".graph",
      ".move-review [role=status] p",
      ".move-review .button",
      ".stepper button",
    );
    await page.locator(".move-review .button").click();
    await page.locator(".task").waitFor();
    await clickSquares(page, "22", "17");
    await check(...LESSON, ".feedback.wrong");
  },
  async lesson({ page, go, check }) {
    await go("learn/eopgi-1/eopgi-carry/2");
    await check(...LESSON, ".bar > *");
    await go("learn/english/support/1");
    await page.locator(".task").waitFor();
    await clickSquares(page, "22", "18");
    await check(...LESSON, ".feedback.wrong");
  },
  async puzzle({ page, go, check }) {
    await go("puzzles/international");
    await check(...LESSON, ".bar > *");
    await page.locator(".teaching-actions button").nth(1).click();
    await check(...LESSON, ".feedback .muted");
  },
  async reading({ go, check }) {
    for (const hash of ["learn/international", "rules/international"]) {
      await go(hash);
      await check(".sheet-head > *");
    }
  },
};

for (const locale of ["en", "ko"]) {
  for (const [name, visit] of Object.entries(SCREENS)) {
    test(`${name}, in ${locale}`, async (t) => {
      const page = await site.open(t, undefined, { locale, reducedMotion: "reduce" });
      const faults = [];
      let checks = 0;
      const go = async (hash) => {
        await page.goto("about:blank");
        await page.goto(`${site.url}site/#${hash}`);
      };
      const check = async (...needed) => {
        checks++;
        for (const selector of needed)
          await page.locator(selector).first().waitFor({ state: "attached" });
        for (const size of SIZES) {
          const [width, height] = size.split("x").map(Number);
          await page.setViewportSize({ width, height });
          await page.evaluate(
            () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
          );
          const found = await page.evaluate(faultsOf, needed);
          faults.push(...found.map((fault) => `check ${checks} at ${size}: ${fault}`));
          const folder = process.env.SCREENSHOTS;
          if (folder)
            await page.screenshot({ path: `${folder}/${name}-${checks}-${locale}-${size}.png` });
        }
      };
      await visit({ page, go, check });
      assert.deepEqual(faults, []);
    });
  }
}
