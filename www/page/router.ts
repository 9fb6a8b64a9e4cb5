import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** An address such as `#review/game/<id>?at=12`: the screen's name, its arguments and its view. */
export interface Route {
  readonly name: string;
  readonly args: readonly string[];
  /** What the screen shows of its subject, such as the move and the side at the bottom. */
  readonly view: URLSearchParams;
  /** Differs on every visit, so that a screen starts afresh. */
  readonly visit: number;
}

export interface ScreenProps {
  readonly route: Route;
}

/** What a sentence may put after an address. No address of ours ends in one of these. */
const TRAILING_PUNCTUATION = /(?:[.,;:!?)\]'。”’]|%22|%3E|%E3%80%82|%E2%80%9[9D]){1,8}$/;

let visits = 0;
/** The hash that the present screen was opened with, or has put in its place. */
let shownHash = location.hash;
let retryTimer: number | undefined;

export const route = signal(parseAddress(location.hash));

addEventListener("hashchange", showAddress);

export function href(...parts: string[]): string {
  return `#${parts.map(encodeURIComponent).join("/")}`;
}

/** Adds a view to an address made by `href`. Values that are `undefined` are left out. */
export function withView(
  address: string,
  view: Record<string, string | number | undefined>,
): string {
  const given = Object.entries(view).filter(([, value]) => value !== undefined);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length > 0 ? `${address}?${query}` : address;
}

/** Opens an address made by `href`, even the present one. */
export function navigate(address: string): void {
  if (address !== (location.hash || "#")) history.pushState(null, "", address);
  showAddress();
}

/** Keeps the address true to the screen, so that a reload and Back return to what it shows. */
export function useAddress(address: string): void {
  useLayoutEffect(() => replaceAddress(address), [address]);
}

function replaceAddress(address: string): void {
  clearTimeout(retryTimer);
  // The user has left, and the next screen is about to be shown.
  if (location.hash !== shownHash) return;
  try {
    if (address !== location.hash) history.replaceState(history.state, "", address);
    shownHash = location.hash;
  } catch {
    // Safari refuses many changes in a short time.
    retryTimer = setTimeout(() => replaceAddress(address), 1000);
  }
}

function showAddress(): void {
  clearTimeout(retryTimer);
  shownHash = location.hash;
  route.value = parseAddress(shownHash);
}

export function parseAddress(hash: string): Route {
  const [path = "", query] = hash.slice(1).replace(TRAILING_PUNCTUATION, "").split("?");
  const [name = "", ...args] = path.split("/").map(decode);
  return { name, args, view: new URLSearchParams(query), visit: visits++ };
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
