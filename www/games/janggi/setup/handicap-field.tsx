import { texts } from "../../../page/i18n/texts.ts";
import { Select } from "../../../page/ui/fields.tsx";
import type { StartFieldProps } from "../../setup.ts";

const t = texts("janggi-setup");

/** The usual handicaps, by the points that Han gives up. */
const LADDER = [
  { name: "none", kinds: [] },
  { name: "elephant", kinds: ["elephant"] },
  { name: "horse", kinds: ["horse"] },
  { name: "cannon", kinds: ["cannon"] },
  { name: "chariot", kinds: ["chariot"] },
  { name: "cannons", kinds: ["cannon", "cannon"] },
  { name: "chariot-cannon", kinds: ["chariot", "cannon"] },
  { name: "chariots", kinds: ["chariot", "chariot"] },
] as const;

/** The step of the ladder that gives up these kinds, or else its first. */
export function stepOf(given: readonly string[] = []) {
  return LADDER.find(({ kinds }) => kinds.join() === given.join()) ?? LADDER[0];
}

export function HandicapField({ options, onChange }: StartFieldProps) {
  const { name, kinds } = stepOf(options.handicap);
  return (
    <div class="main-field">
      <Select
        label={t("janggi-setup-handicap")}
        value={name}
        options={LADDER.map(({ name }) => ({
          value: name,
          label: t(`janggi-setup-handicap-${name}`),
        }))}
        onChange={(chosen) =>
          onChange({
            ...options,
            handicap: LADDER.find(({ name }) => name === chosen)?.kinds ?? [],
          })
        }
      />
      {kinds.length > 0 && <p class="help">{t("janggi-setup-handicap.help")}</p>}
    </div>
  );
}
