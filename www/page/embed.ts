/**
 * The iframe address. `embed.html#variant=janggi&computer=han` gives the element those attributes,
 * and `game=` takes the text of a share link. A query string works as well.
 */

import { readLink } from "hansu";
import { formatMessage, loadCatalogue } from "./i18n/catalogues.ts";
import { bestLanguage } from "./i18n/languages.ts";
import "hansu/board";
import "./embed.css";

const ATTRIBUTES = [
  ...["variant", "fen", "rules", "record", "mode", "computer", "movable", "level"],
  ...["orientation", "lang", "theme", "script", "coordinates", "controls"],
  ...["diagram", "shapes", "ply", "game-index", "autoplay", "drawable", "premove"],
];

function show(): void {
  const given = new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`);
  const language = bestLanguage([given.get("lang") ?? navigator.language]);
  document.documentElement.lang = language;
  let content: HTMLElement;
  try {
    content = boardFor(given);
  } catch (error) {
    content = document.createElement("p");
    content.role = "alert";
    void explain(content, error, language);
  }
  const main = document.querySelector("main");
  const isViewer =
    (given.get("mode") ??
      (given.has("record") || given.has("game") || given.has("diagram") ? "view" : "play")) ===
    "view";
  main?.classList.toggle("playable", !isViewer);
  main?.replaceChildren(content);
}

function boardFor(given: URLSearchParams): HTMLElement {
  const board = document.createElement("hansu-board");
  for (const name of ATTRIBUTES) {
    const value = given.get(name);
    if (value !== null) board.setAttribute(name, value);
  }
  const link = given.get("game");
  if (link !== null) board.record = readLink(link);
  return board;
}

async function explain(alert: HTMLElement, error: unknown, language: string): Promise<void> {
  const cause = error instanceof Error ? error.message : String(error);
  alert.textContent = await loadCatalogue(language, "embed").then(
    () => formatMessage(language, "embed-broken-link", { cause }),
    () => cause,
  );
}

show();
addEventListener("hashchange", show);
