import { Store } from "../page/store.ts";

/** A newer release that is installed and waits. It takes over when asked, or when all tabs close. */
export const waitingUpdate = new Store<ServiceWorker | null>(null);

/** Installs the worker that keeps every file, once the first screen has had the network to itself. */
export function registerOffline(): void {
  if (SINGLE_FILE) return;
  const later = () => setTimeout(() => register().catch(() => {}), 500);
  if (document.readyState === "complete") later();
  else addEventListener("load", later);
}

/** Rejects where workers are missing or forbidden, and the page then works online only. */
async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register("sw.js");
  const look = () => {
    waitingUpdate.value = registration.active ? registration.waiting : null;
  };
  const watch = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", watch);
  watch();
  look();
}

export function applyUpdate(): void {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waitingUpdate.value?.postMessage("take-over");
}
