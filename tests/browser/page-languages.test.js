import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build, mergeConfig } from "vite";
import { CATALOGUE_INDEX, catalogueIndex } from "../../tools/build/catalogues.mjs";
import { LOCALES } from "../../tools/build/locales.mjs";
import configFor from "../../tools/build/vite.config.mjs";
import { dist, serve, useBrowser } from "../support/browser.js";
import {
  assertAccessible,
  button,
  CALM,
  choose,
  movesOf,
  playMoves,
  startGame,
} from "../support/page.js";
import { folderWith } from "../support/project.js";

const site = useBrowser();
const says = (page, text) => page.getByText(text).first().waitFor();

/** Lists the catalogues that the page fetches, as "play", with "ko/" before a Korean one. */
function watchCatalogues(page) {
  const fetched = [];
  page.on("request", (request) => {
    const { pathname } = new URL(request.url());
    const name = /^(.+)-[\w-]{8}\.txt$/.exec(basename(pathname))?.[1];
    if (!name) return;
    const isKorean = readFileSync(dist + pathname).equals(
      readFileSync(join(LOCALES, "ko", `${name}.ftl`)),
    );
    fetched.push(isKorean ? `ko/${name}` : name);
  });
  return () => fetched.splice(0).sort();
}

test("a catalogue is fetched with its screen, and only in the language in use", async (t) => {
  const page = await site.open(t, undefined, { ...CALM, locale: "ko-KR" });
  const fetched = watchCatalogues(page);
  await page.goto(`${site.url}site/`);
  await says(page, "한 수 두실까요?");
  assert.deepEqual(fetched(), ["ko/blurbs", "ko/common", "ko/home", "ko/play", "ko/terms"]);
  await page.goto(`${site.url}site/#rules/russian`);
  await says(page, "잡는 도중에 킹 되기");
  assert.deepEqual(fetched(), ["ko/draughts-rules", "ko/rules"]);
});

test("a change of language shows at one stroke, and one that cannot load is taken back", async (t) => {
  const page = await site.open(t, "site/#new/english", CALM);
  await startGame(page, "Two people");
  await playMoves(page, "11 15");
  await button(page, "Settings").click();
  await says(page, "Appearance");
  const english = await page.locator("body").innerText();

  await page.route("**/chunks/play-*.txt", (route) => route.abort());
  await page.getByRole("radio", { name: "한국어" }).click();
  await says(page, "Check the connection");
  assert.equal(await page.getByRole("radio", { name: "English" }).isChecked(), true);
  await page.unrouteAll();

  let release;
  const held = new Promise((done) => (release = done));
  await page.route("**/chunks/play-*.txt", (route) => held.then(() => route.continue()));
  await choose(page, "한국어");
  assert.ok((await page.locator("body").innerText()).startsWith(english));
  release();
  await says(page, "백 차례");
  await button(page, "닫기").waitFor();
  assert.deepEqual(await movesOf(page), ["11-15"]);
});

test("a language whose download was cut short shows after a reload", async (t) => {
  const page = await site.open(t, "site/#new/english", CALM);
  await startGame(page, "Two people");
  await button(page, "Settings").click();
  await says(page, "Appearance");
  await page.route("**/chunks/play-*.txt", (route) => route.abort());
  await page.getByRole("radio", { name: "한국어" }).click();
  await says(page, "Check the connection");
  await page.unrouteAll();
  await page.reload();
  await says(page, "흑 차례");
});

test("the single file has both languages", async (t) => {
  const file = pathToFileURL(`${dist}/hansu.html`).href;
  const page = await site.open(t, file, CALM);
  await button(page, "한국어").click();
  await says(page, "한 수 두실까요?");
  await page.goto(`${file}#rules/eopgi-1`);
  await says(page, "장기가 처음이라면 장기 규칙부터 보세요.");
});

test("a third language is one folder, and English fills its gaps", async (t) => {
  const locales = folderWith({
    "pt-BR/site.ftl": "site-language = Português",
    "pt-BR/common.ftl": "\ufeffcommon-settings = Ajustes\r\ncommon-janggi-notation = korean\r\n",
    "pt-BR/embed.ftl": "embed-broken-link = Link quebrado. { $cause }",
  });
  cpSync(LOCALES, locales, { recursive: true });
  const outDir = folderWith();
  const load = (id) => (id === CATALOGUE_INDEX ? catalogueIndex(locales) : null);
  const plugins = [{ name: "other-locales", enforce: "pre", load }];
  await build(
    mergeConfig(configFor({ mode: "site" }), { configFile: false, plugins, build: { outDir } }),
  );
  const server = await serve(outDir);
  t.after(server.close);

  const phone = { ...CALM, viewport: { width: 360, height: 560 }, locale: "pt-PT" };
  const page = await site.open(t, server.url, phone);
  await button(page, "Ajustes").waitFor();
  await says(page, "Choose a game. No account");
  assert.equal(await page.locator("html").getAttribute("lang"), "pt-BR");
  await assertAccessible(page, "the first screen");
  await page.getByLabel("Language").selectOption({ label: "한국어" });
  await button(page, "설정").click();
  await choose(page, "Português");
  await button(page, "Close").click();

  await page.goto(`${server.url}#new/janggi`);
  await startGame(page, "Two people");
  await playMoves(page, "b1 c3");
  assert.equal(await page.locator(".moves .move").textContent(), "02마83");
  await page.goto(`${server.url}embed.html#game=AAAA`);
  await says(page, "Link quebrado.");
});
