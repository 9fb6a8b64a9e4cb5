import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves the built site, as `./build.sh serve` does.
 * @param {string} folder
 * @param {number} [port]
 */
export function serveSite(folder, port) {
  const sendFile = fileSender(folder);
  return listen((request, response) => {
    // Without this header, a page on another origin cannot load board.js.
    response.setHeader("access-control-allow-origin", "*");
    sendFile(request, response);
  }, port);
}

/**
 * Answers with the files as they are at each request, so a new build needs no new server.
 * @param {string} folder
 */
export function fileSender(folder) {
  return sirv(folder, { dev: true, etag: true });
}

/**
 * Starts a server on the loopback address.
 * @param {import("node:http").RequestListener} answer
 * @param {number} [port] Any free one by default.
 * @returns {Promise<{ url: string, close: () => Promise<void> }>}
 */
export async function listen(answer, port = 0) {
  const server = createServer(answer).listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}/`,
    close: () =>
      new Promise((done) => {
        server.close(() => done());
        server.closeAllConnections();
      }),
  };
}
