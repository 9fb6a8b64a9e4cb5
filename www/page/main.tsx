import { render } from "preact";
import "../board/index.ts";
import { registerOffline } from "../offline/register.ts";
import "./styles/index.css";
import { App } from "./app.tsx";
import { acceptDropsAndPastes } from "./drop.ts";
import { prepareSounds } from "./sounds.ts";

render(<App />, document.getElementById("app") ?? document.body);
prepareSounds();
acceptDropsAndPastes();
registerOffline();
