import { extname } from "node:path";
import { fileSender, listen } from "../../tools/build/static-server.mjs";

/**
 * Serves a folder on a free port. The options are read again for each request.
 * @param {string} folder
 * @param {object} [options]
 * @param {string} [options.base] The sub-path at which the folder appears, such as "/games/".
 * @param {Record<string, string>} [options.headers] Added to every answer.
 * @param {Record<string, string>} [options.pages] HTML or scripts served in place of files, by path.
 * @param {(path: string) => boolean} [options.refuse] Picks the requests that get a 503.
 */
export async function serve(folder, options = {}) {
  const sendFile = fileSender(folder);
  const server = await listen((request, response) => {
    const { base = "/", headers = {}, pages = {}, refuse } = options;
    const [path] = request.url.split("?");
    const page = pages[path] ?? pages[`${path}index.html`];
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (refuse?.(path)) return response.writeHead(503).end();
    if (page !== undefined) return sendText(response, path, page);
    if (!path.startsWith(base)) return response.writeHead(404).end();
    request.url = `/${path.slice(base.length)}`;
    sendFile(request, response);
  });
  return { ...server, url: new URL(options.base ?? "/", server.url).href };
}

function sendText(response, path, text) {
  const type = extname(path) === ".js" ? "text/javascript" : "text/html";
  const headers = { "content-type": `${type}; charset=utf-8`, "cache-control": "no-cache" };
  response.writeHead(200, headers).end(text);
}
