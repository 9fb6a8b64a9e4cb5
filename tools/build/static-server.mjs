import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/**
 * @typedef {object} ServeOptions
 * @property {number} [port] Any free one by default.
 * @property {string} [base] The sub-path at which the folder appears, such as "/games/".
 * @property {Record<string, string>} [headers] Added to every answer.
 * @property {Record<string, string>} [pages] Texts served in place of files, by path.
 * @property {(path: string) => boolean} [refuse] Picks the requests that get a 503.
 */

/**
 * Serves a folder on the loopback address. The options are read again for each request.
 * @param {string} folder
 * @param {ServeOptions} [options]
 * @returns {Promise<{ url: string, close: () => Promise<void> }>}
 */
export async function serve(folder, options = {}) {
  const server = createServer(async (request, response) => {
    const { status, type, body } = await answer(resolve(folder), request.url ?? "/", options);
    response.writeHead(status, {
      "content-type": TYPES[type] ?? "application/octet-stream",
      "cache-control": "no-cache",
      ...options.headers,
    });
    response.end(body);
  });
  await new Promise((done, fail) => {
    server.once("error", fail).listen(options.port ?? 0, "127.0.0.1", () => done(undefined));
  });
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${options.base ?? "/"}`,
    close: () =>
      new Promise((done) => {
        server.close(() => done());
        server.closeAllConnections();
      }),
  };
}

/**
 * @param {string} folder
 * @param {string} address
 * @param {ServeOptions} options
 * @returns {Promise<{ status: number, type: string, body: string | Buffer }>}
 */
async function answer(folder, address, { base = "/", pages = {}, refuse }) {
  const missing = { status: 404, type: ".txt", body: "Not found" };
  try {
    const path = decodeURIComponent(new URL(address, "http://127.0.0.1").pathname);
    if (refuse?.(path)) return { status: 503, type: ".txt", body: "Unavailable" };
    const name = path.endsWith("/") ? `${path}index.html` : path;
    const page = pages[path] ?? pages[name];
    if (page !== undefined) return { status: 200, type: extname(name) || ".html", body: page };
    const file = join(folder, name.slice(base.length));
    if (!name.startsWith(base) || !file.startsWith(folder + sep)) return missing;
    return { status: 200, type: extname(file), body: await readFile(file) };
  } catch {
    return missing;
  }
}
