import type { Lang } from "hansu";
import { pieceImage } from "../board-internals.ts";
import { strings } from "../i18n.ts";
import { CoachSwitch } from "../review/coach-switch.tsx";
import { Dialog, showDialog } from "../ui/dialog.tsx";
import { Choice, Switch } from "../ui/fields.tsx";
import { changeSettings, settings } from "./settings.ts";

const t = strings({
  title: ["Settings", "설정"],
  language: ["Language", "언어"],
  theme: ["Appearance", "화면"],
  auto: ["Device", "기기 설정"],
  light: ["Light", "밝게"],
  dark: ["Dark", "어둡게"],
  script: ["Janggi pieces", "장기 기물"],
  hanja: ["Hanja", "한자"],
  hangul: ["Hangul", "한글"],
  pictures: ["Pictures", "그림"],
  sound: ["Sounds", "소리"],
  coordinates: ["Names of the squares", "좌표 표시"],
  contrast: ["High-contrast board", "고대비 판"],
  keyboard: ["Keyboard", "키보드"],
  keys: [
    "On the board, the arrow keys move about, and Enter picks a piece up and puts it down. You can also just type a move. Off the board, ← and → step through the moves.",
    "판에서는 방향키로 옮겨 다니고 Enter로 기물을 집거나 놓습니다. 수를 바로 입력해도 됩니다. 판 밖에서는 ←, →로 수순을 넘깁니다.",
  ],
});

export function showSettings(): void {
  showDialog(() => <SettingsDialog />);
}

function SettingsDialog() {
  const now = settings.value;
  return (
    <Dialog title={t.title}>
      <Choice<Lang>
        label={t.language}
        value={now.lang}
        options={[
          { value: "ko", label: <span lang="ko">한국어</span> },
          { value: "en", label: <span lang="en">English</span> },
        ]}
        onChange={(lang) => changeSettings({ lang })}
      />
      <Choice
        label={t.theme}
        value={now.theme}
        options={(["auto", "light", "dark"] as const).map((value) => ({ value, label: t[value] }))}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Choice
        label={t.script}
        value={now.script}
        options={(["hanja", "hangul", "pictures"] as const).map((script) => ({
          value: script,
          label: (
            <>
              <img class="piece" alt="" src={pieceImage("janggi", "han", ["horse"], { script })} />
              {t[script]}
            </>
          ),
        }))}
        onChange={(script) => changeSettings({ script })}
      />
      <div>
        {(["sound", "coordinates", "contrast"] as const).map((key) => (
          <Switch
            key={key}
            label={t[key]}
            checked={now[key]}
            onChange={(on) => changeSettings({ [key]: on })}
          />
        ))}
        <CoachSwitch />
      </div>
      <details>
        <summary>{t.keyboard}</summary>
        <p class="muted">{t.keys}</p>
      </details>
    </Dialog>
  );
}
