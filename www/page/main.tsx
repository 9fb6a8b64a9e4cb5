import { render } from "preact";
import { ignoreDoubleTaps } from "../shared/double-tap.ts";
import "hansu/board";
import { registerOffline } from "../offline/register.ts";
import "./styles/index.css";
import { App } from "./app.tsx";
import { loadTexts } from "./i18n/texts.ts";
import { acceptDropsAndPastes } from "./open/drop.ts";
import { rememberScroll } from "./scroll.ts";
import { followLanguageSetting } from "./settings/follow-language.ts";
import { prepareSounds } from "./sounds.ts";

function start(): void {
  followLanguageSetting();
  render(<App />, document.getElementById("app") ?? document.body);
  ignoreDoubleTaps(window);
  rememberScroll();
  prepareSounds();
  acceptDropsAndPastes();
  registerOffline();
}

void loadTexts().then(start);
