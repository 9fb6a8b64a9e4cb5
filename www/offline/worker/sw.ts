/**
 * The service worker. Workbox stores every file of a release before that release is used, in one
 * cache that all releases share. A new release waits until a page asks for it, or all have closed.
 */
import { clientsClaim } from "workbox-core";
import {
  PrecacheController,
  type PrecacheEntry,
  PrecacheRoute,
  PrecacheStrategy,
} from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;

const files = self.__WB_MANIFEST as PrecacheEntry[];
const endgameTables = files.filter(({ url }) => url.includes("endgame"));

// Files are fetched one by one, in this order. The tables are large, and play does not need them.
const precache = new PrecacheController();
precache.addToCacheList(files.filter((file) => !endgameTables.includes(file)));
precache.addToCacheList(endgameTables);

// embed.html takes its options in a query, and the library adds one when it tries a chunk again.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));

// A tab that still runs an older release asks for that release's chunks.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}chunks/`),
  async ({ request }) =>
    (await caches.match(request, { ignoreSearch: true, ignoreVary: true })) ?? fetch(request),
);

clientsClaim();

self.addEventListener("install", precache.install);

self.addEventListener("activate", (event) => event.waitUntil(removeOlderReleases(event)));

self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(self.skipWaiting());
  if (event.data === "visit") event.waitUntil(onVisit(event));
});

/** While another tab is open it may still need them, and they stay until the next release. */
async function removeOlderReleases(event: ExtendableEvent): Promise<void> {
  if (await hasSeveralTabs()) return;
  await precache.activate(event);
  await removeFirstReleaseCaches();
}

/** Version 0.1 named its caches so. The origin may hold other copies of the site, at other scopes. */
async function removeFirstReleaseCaches(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(`hansu ${scope} `)) await caches.delete(name);
  }
}

async function hasSeveralTabs(): Promise<boolean> {
  return (await self.clients.matchAll({ type: "window" })).length > 1;
}

/** Does what had to wait for a connection, or for other tabs to close. */
async function onVisit(event: ExtendableEvent): Promise<void> {
  if (!(await hasSeveralTabs())) await removeFirstReleaseCaches();
  // Offline this fails, and the next visit tries again.
  await refill(event).catch(() => {});
}

/** Fetches what the browser or the user has deleted. The precache itself fills only on install. */
async function refill(event: ExtendableEvent): Promise<void> {
  const { cacheName, plugins } = precache.strategy;
  const fetchIfMissing = new CacheFirst({
    cacheName,
    plugins: [...plugins, PrecacheStrategy.defaultPrecacheCacheabilityPlugin],
    fetchOptions: { cache: "no-cache" },
  });
  for (const request of precache.getCachedURLs()) {
    await Promise.all(fetchIfMissing.handleAll({ event, request }));
  }
}
