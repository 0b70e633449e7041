import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/**
 * Serves a request handler on a free loopback port.
 * @param {import("node:http").RequestListener} handler
 */
export async function listen(handler) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { origin: `http://127.0.0.1:${port}`, close };
}

/** Serves the release site from a subfolder, as a static host might. The cache spares a test’s later loads. */
export async function serveSite() {
  const folder = "/some/folder";
  const files = sirv(DIST, { maxAge: 3600 });
  const server = await listen((request, response) => {
    if (!request.url?.startsWith(`${folder}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(folder.length);
    files(request, response);
  });
  return { ...server, url: `${server.origin}${folder}/` };
}
