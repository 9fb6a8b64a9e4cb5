import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { language, texts, withTexts } from "./i18n/texts.ts";
import { type Route, route } from "./router.ts";
import { findScreen, TABS } from "./screens.ts";
import { restoreScroll } from "./scroll.ts";
import { settings } from "./settings/settings.ts";
import { BrokenLink } from "./ui/broken-link.tsx";
import { DialogHost } from "./ui/dialog.tsx";
import { messageOf, reportingErrors } from "./ui/errors.ts";
import { Icon, Logo } from "./ui/icon.tsx";
import { Problem } from "./ui/problem.tsx";
import { ToastHost } from "./ui/toast.tsx";

const t = texts("common");

export function App() {
  const { theme } = settings.value;
  const lang = language.value;
  const here = route.value;
  const main = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    document.documentElement.lang = lang;
    document.documentElement.dataset.theme = theme;
    // The browser's own bars take the page's colour.
    const { backgroundColor } = getComputedStyle(document.body);
    for (const meta of document.querySelectorAll<HTMLMetaElement>("meta[name=theme-color]")) {
      meta.dataset.auto ??= meta.content;
      meta.content = theme === "auto" ? meta.dataset.auto : backgroundColor;
    }
  }, [lang, theme]);

  useLayoutEffect(() => {
    if (here.visit > 0) main.current?.focus({ preventScroll: true });
    return main.current ? restoreScroll(main.current) : undefined;
  }, [here]);

  return (
    <>
      <Tabs here={here} />
      <main ref={main} tabIndex={-1}>
        <Content key={here.visit} here={here} />
      </main>
      <DialogHost />
      <ToastHost />
    </>
  );
}

function Tabs({ here }: { here: Route }) {
  const current = findScreen(here.name)?.tab;
  const openSettings = reportingErrors(async () => {
    const { showSettings } = await withTexts(import("./settings/dialog.tsx"));
    showSettings();
  });
  return (
    <nav class="tabs" aria-label={t("common-menu")}>
      <Logo />
      {TABS.map(({ tab, address, icon }) => (
        <a key={tab} href={address} aria-current={tab === current ? "page" : undefined}>
          <Icon name={icon} />
          {t(`common-tab-${tab}`)}
        </a>
      ))}
      <button type="button" onClick={openSettings}>
        <Icon name="settings" />
        {t("common-settings")}
      </button>
    </nav>
  );
}

function Content({ here }: { here: Route }) {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  const Screen = findScreen(here.name)?.Screen;
  if (error) return <Problem title={t("common-not-shown")} message={messageOf(error)} canRetry />;
  if (!Screen) return <BrokenLink />;
  return <Screen route={here} />;
}
