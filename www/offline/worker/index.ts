/** The service worker: one cache for each release, filled whole before that release is used. */

declare const self: ServiceWorkerGlobalScope;
/** Every file of the site, relative to this one. */
declare const PRECACHE: readonly string[];
declare const VERSION: string;

// Caches belong to the origin, which may hold other copies of the site under other paths.
const PREFIX = `hansu ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

self.addEventListener("install", (event) => event.waitUntil(install()));

self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(self.skipWaiting());
  // The browser or the user may have deleted the cache. Offline, the next visit tries again.
  if (event.data === "refill") event.waitUntil(install().catch(() => {}));
});

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(self.registration.scope)) {
    event.respondWith(answer(event.request));
  }
});

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = PRECACHE.filter((path) => !kept.has(new URL(path, self.location.href).href));
  await cache.addAll(missing.map((url) => new Request(url, { cache: "no-cache" })));
}

/** An older release stays while another tab may be running it, and may yet ask for its chunks. */
async function activate(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window" });
  if (tabs.length <= 1) await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function olderCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

async function answer(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname.replace(/\/$/, "/index.html");
  for (const cacheName of [CACHE, ...(await olderCaches())]) {
    const kept = await caches.match(file, { cacheName, ignoreVary: true });
    // Some hosts redirect index.html to its folder, and a page may not come from a kept redirect.
    if (kept) return kept.redirected ? new Response(kept.body, kept) : kept;
  }
  return fetch(request);
}

export {};
