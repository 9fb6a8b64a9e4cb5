import { Store } from "../page/store.ts";

/** Whether a newer release than this page's is ready. It takes over when asked, or when all tabs close. */
export const isUpdateReady = new Store(false);

let registration: ServiceWorkerRegistration | undefined;

/** Installs the worker that keeps every file, once the first screen has had the network to itself. */
export function registerOffline(): void {
  if (SINGLE_FILE) return;
  const later = () => setTimeout(() => register().catch(() => {}), 500);
  if (document.readyState === "complete") later();
  else addEventListener("load", later);
}

/** Rejects where workers are missing or forbidden, and the page then works online only. */
async function register(): Promise<void> {
  const registered = await navigator.serviceWorker.register("sw.js");
  registration = registered;
  const look = () => {
    if (registered.active && registered.waiting) isUpdateReady.value = true;
  };
  const watch = () => registered.installing?.addEventListener("statechange", look);
  registered.addEventListener("updatefound", watch);
  watch();
  look();
  registered.active?.postMessage("refill");
}

export function applyUpdate(): void {
  const waiting = registration?.waiting;
  // With none waiting, another tab has let it take over already.
  if (!waiting) location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting?.postMessage("take-over");
}
