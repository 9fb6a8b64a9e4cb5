/** The page's screens and tabs. A new screen is a folder, a line here and a catalogue. */

import type { ComponentType } from "preact";
import { HomeScreen } from "./home/screen.tsx";
import { withTexts } from "./i18n/texts.ts";
import { findVariant } from "./names.ts";
import { PlayScreen } from "./play/screen.tsx";
import type { ScreenProps } from "./router.ts";
import type { IconName } from "./ui/icon.tsx";
import { lazyScreen } from "./ui/lazy-screen.tsx";

type Tab = "play" | "learn" | "analysis" | "games" | "rules";

export const TABS: readonly { tab: Tab; address: string; icon: IconName }[] = [
  { tab: "play", address: "#", icon: "play" },
  { tab: "learn", address: "#learn", icon: "learn" },
  { tab: "analysis", address: "#analysis", icon: "analysis" },
  { tab: "games", address: "#games", icon: "games" },
  { tab: "rules", address: "#rules", icon: "book" },
];

interface Entry {
  readonly tab: Tab;
  readonly Screen: ComponentType<ScreenProps>;
}

const StudyScreen = lazyScreen(
  async () => (await withTexts(import("./study/screen.tsx"))).StudyScreen,
);

const SCREENS = new Map<string, Entry>(
  Object.entries({
    "": { tab: "play", Screen: HomeScreen },
    new: {
      tab: "play",
      Screen: lazyScreen(async () => (await withTexts(import("./setup/screen.tsx"))).SetupScreen),
    },
    friend: {
      tab: "play",
      Screen: lazyScreen(async () => (await withTexts(import("./friend/screen.tsx"))).FriendScreen),
    },
    learn: {
      tab: "learn",
      Screen: lazyScreen(async () => (await withTexts(import("./learn/screen.tsx"))).LearnScreen),
    },
    puzzles: {
      tab: "learn",
      Screen: lazyScreen(
        async () => (await withTexts(import("./learn/puzzles/screen.tsx"))).PuzzleScreen,
      ),
    },
    mistakes: {
      tab: "learn",
      Screen: lazyScreen(
        async () => (await withTexts(import("./learn/mistakes/screen.tsx"))).MistakesScreen,
      ),
    },
    review: {
      tab: "analysis",
      Screen: lazyScreen(async () => (await withTexts(import("./review/screen.tsx"))).ReviewScreen),
    },
    annotate: {
      tab: "analysis",
      Screen: lazyScreen(
        async () => (await withTexts(import("./review/annotate-screen.tsx"))).AnnotateScreen,
      ),
    },
    analysis: { tab: "analysis", Screen: StudyScreen },
    link: { tab: "analysis", Screen: StudyScreen },
    editor: {
      tab: "analysis",
      Screen: lazyScreen(async () => (await withTexts(import("./editor/screen.tsx"))).EditorScreen),
    },
    games: {
      tab: "games",
      Screen: lazyScreen(async () => (await withTexts(import("./saved/screen.tsx"))).GamesScreen),
    },
    rules: {
      tab: "rules",
      Screen: lazyScreen(async () => (await withTexts(import("./rules/screen.tsx"))).RulesScreen),
    },
  }),
);

export function findScreen(name: string): Entry | undefined {
  return findVariant(name) ? { tab: "play", Screen: PlayScreen } : SCREENS.get(name);
}
