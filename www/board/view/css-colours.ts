import type { Variant } from "../../lib/types.ts";
import { variants } from "../../lib/variants.ts";
import { type Colours, coloursOf } from "../art/drawings.ts";
import { el } from "../dom.ts";

const COLOUR_NAMES = [...new Set(variants.flatMap((variant) => Object.keys(coloursOf(variant))))];
const UNSET = "rgba(0, 0, 0, 0)";

/**
 * Reads the `--hansu-*` colours for the canvas, which cannot use CSS itself. Each colours a hidden
 * element, its probe: the browser resolves the value, and a transition reports each change to it.
 */
export class CssColours {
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

  /** `dim` says whether the dark theme is in force. */
  read(variant: Variant, contrast: boolean): { colours: Colours; dim: boolean } {
    const colours = coloursOf(variant, contrast);
    for (const [name, probe] of this.#probes) {
      const colour = colourOf(probe);
      if (colour) colours[name] = colour;
    }
    return { colours, dim: colourOf(this.#dark) !== null };
  }
}

function colourOf(probe: Element): string | null {
  const { color } = getComputedStyle(probe);
  return color && color !== UNSET ? color : null;
}
