import { Store } from "./store.ts";

/** An address such as `#rules/janggi`: the screen's name, then its arguments. */
export interface Route {
  readonly name: string;
  readonly args: readonly string[];
  /** Differs on every visit, so that a screen starts afresh. */
  readonly visit: number;
}

export interface ScreenProps {
  readonly route: Route;
}

let visits = 0;

export const route = new Store(readAddress());

addEventListener("hashchange", () => {
  route.value = readAddress();
});

export function href(...parts: string[]): string {
  return `#${parts.map(encodeURIComponent).join("/")}`;
}

/** Opens an address made by `href`, even the present one. */
export function navigate(address: string): void {
  if (address !== (location.hash || "#")) history.pushState(null, "", address);
  route.value = readAddress();
}

/** Changes what a reload would open, and leaves the screen as it is. */
export function replaceAddress(address: string): void {
  try {
    if (address !== location.hash) history.replaceState(null, "", address);
  } catch {
    // Safari refuses many changes in a short time; the next one catches up.
  }
}

function readAddress(): Route {
  const [name = "", ...args] = location.hash.slice(1).split("/").map(decode);
  return { name, args, visit: visits++ };
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
