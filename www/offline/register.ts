import { signal } from "@preact/signals";

/** Whether a newer release than this page's is ready. It takes over when asked, or when all tabs close. */
export const isUpdateReady = signal(false);

/** Lets the first screen have the network to itself. */
const DELAY_MS = 500;

let registration: ServiceWorkerRegistration | undefined;

/** Installs the worker that keeps every file. Where that is forbidden, the page works online only. */
export function registerOffline(): void {
  if (!SINGLE_FILE) setTimeout(() => register().catch(() => {}), DELAY_MS);
}

/** The PWA plugin's own `registerSW` reloads every tab on an update, even one with a game in play. */
async function register(): Promise<void> {
  const { Workbox } = await import("workbox-window");
  const workbox = new Workbox("sw.js");
  workbox.addEventListener("waiting", () => {
    isUpdateReady.value = true;
  });
  registration = await workbox.register();
  registration?.active?.postMessage("visit");
}

export function applyUpdate(): void {
  const waiting = registration?.waiting;
  // With none waiting, another tab has let it take over already.
  if (!waiting) location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting?.postMessage("take-over");
}
