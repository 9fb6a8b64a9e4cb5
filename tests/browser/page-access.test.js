import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import {
  assertAccessible,
  button,
  CALM,
  clickSquares,
  dialog,
  paste,
  waitForPlies,
} from "../support/page.js";

const site = useBrowser();

for (const [colorScheme, width, height] of [
  ["light", 390, 844],
  ["dark", 1440, 900],
]) {
  test(`axe finds no serious fault on any screen: ${colorScheme}, ${width} wide`, async (t) => {
    const page = await site.open(t, "site/", { ...CALM, colorScheme, viewport: { width, height } });
    const visit = async (hash, text) => {
      await page.goto(`${site.url}site/#${hash}`);
      await page.getByText(text).first().waitFor();
      await assertAccessible(page, hash);
    };
    const inDialog = async (name) => {
      await button(page, name).click();
      await dialog(page).waitFor();
      await assertAccessible(page, name);
      await page.keyboard.press("Escape");
    };

    await visit("new/eopgi-1", "Han's setup");
    await visit("new/chinese-checkers", "Players");
    await visit("janggi", "Your move");
    await clickSquares(page, "a4", "b4");
    await waitForPlies(page, 2);
    await inDialog("Settings");
    await inDialog("Share");
    await button(page, "Resign").click();
    await button(dialog(page), "Resign").click();
    await assertAccessible(page, "the result");
    await visit("", "Choose a game");
    await visit("games", "Finished");
    await inDialog("Open a record");
    await paste(page, '[GameType "21"] [Black "Ann"] 1. 11-15 {Usual.} 23-19 (1... 22-18) *');
    await page.getByText("Usual.").waitFor();
    await assertAccessible(page, "analysis");
    await inDialog("Comment");
    await visit("editor/eopgi-2", "To move");
    await visit("rules/russian", "Capturing");
    await visit("nowhere", "broken");
  });
}

test("a game is started, played and resigned with the keyboard alone", async (t) => {
  const page = await site.open(t, "site/", CALM);
  const reach = async (target) => {
    await target.waitFor();
    for (let presses = 0; presses < 60; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press("Tab");
    }
    assert.fail(`Tab never reaches ${target}`);
  };
  const press = async (target) => {
    await reach(target);
    await page.keyboard.press("Enter");
  };
  await press(page.getByRole("link", { name: "English draughts" }));
  await press(button(page, "Start the game"));
  await reach(page.locator(".play hansu-board"));
  await page.keyboard.type("11-15\n");
  await waitForPlies(page, 2);
  await press(button(page, "Resign"));
  await press(button(dialog(page), "Resign"));
  await page.getByRole("status").getByText("White wins").first().waitFor();
});
