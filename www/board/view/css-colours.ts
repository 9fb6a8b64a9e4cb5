import type { VariantId } from "../../lib/types.ts";
import { COLOUR_NAMES, type Colours, coloursOf } from "../art/colours.ts";
import { el } from "../dom.ts";

const UNSET = "rgba(0, 0, 0, 0)";

/**
 * Brings CSS to the canvas. Each custom property colours one unseen probe, so the browser
 * resolves it, and the probe's transition says when it has changed.
 */
export class Theme {
  readonly element = el("div", { class: "probes", "aria-hidden": "true" });
  readonly #dark = el("i", { class: "dark" });
  readonly #probes = COLOUR_NAMES.map((name) => {
    const probe = el("i");
    probe.style.color = `var(--hansu-${name}, transparent)`;
    return [name, probe] as const;
  });

  constructor(onChange: () => void) {
    this.element.append(this.#dark, ...this.#probes.map(([, probe]) => probe));
    this.element.addEventListener("transitionend", onChange);
  }

  read(variant: VariantId, contrast: boolean): { colours: Colours; dim: boolean } {
    const colours = coloursOf(variant, contrast);
    for (const [name, probe] of this.#probes) colours[name] = colourOf(probe) ?? colours[name];
    return { colours, dim: colourOf(this.#dark) !== null };
  }
}

function colourOf(probe: Element): string | null {
  const { color } = getComputedStyle(probe);
  return color && color !== UNSET ? color : null;
}
