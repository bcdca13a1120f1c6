// The built page, hosts for it, levels to play on it, and the desktop's program to compare it with.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";

export const PAGE = new URL("../../target/web/eggfall.html", import.meta.url);
/** This machine's own server, under a name that a browser does not trust as it does localhost. */
export const PLAIN_HOST = "eggfall.test";
/** With red in the lowest byte, as a canvas holds them. */
export const EGG = 0x00a3ff;
export const BASKET = 0xffad29;
export const PINK_BASKET = 0x7d5dff;
/** The palette's gold, in which a menu shows its selected item. */
export const SELECTED = 0x6be6ff;
export const EXAMPLE = readFileSync(
  new URL("../../levels/puzzles/example.in", import.meta.url),
  "utf8",
);

/** One egg, far to the right. The level is short, so it waits for the first press. */
export const ONE_EGG = `Level(version: 1, name: "Lone", width: 8, speed: 3, eggs: List([(8, 14)]))`;

export const MINUTES_OF_PLAY = `Level(version: 1, width: 8, speed: 3, eggs: List([(1, 2), (8, 900)]))`;

export const PERFECT_EXAMPLE = "s d d d s s s a a a";
export const PROBES = fileURLToPath(new URL("probes.js", import.meta.url));

const PROGRAM = fileURLToPath(new URL("../debug/eggfall", PAGE));
/** What itch.io allows the games in its frames. */
const ALLOWED = "autoplay; fullscreen *; gamepad; gyroscope; accelerometer; web-share";

/** What the desktop's program prints. @param {string[]} words */
export function eggfall(...words) {
  return execFileSync(PROGRAM, words, { maxBuffer: 1 << 24 }).toString();
}

/** @param {string} input A level's text. */
export function codeOf(input) {
  return execFileSync(PROGRAM, ["convert", "-", "--to", "code"], { input }).toString().trim();
}

/** @type {(path: string, port: number | undefined) => [type: string, content: string | Buffer]} */
function fileAt(path, port) {
  const published = (/** @type {string} */ name) => readFileSync(new URL(`site/${name}`, PAGE));
  const frame = `<iframe src="http://localhost:${port}/" allow="${ALLOWED}"
    style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;
  switch (path) {
    case "/site/":
      return ["text/html", published("index.html")];
    case "/site/manifest.json":
      return ["application/json", published("manifest.json")];
    case "/site/eggfall.png":
      return ["image/png", published("eggfall.png")];
    case "/framed":
      return ["text/html", `<link rel="icon" href="data:,">${frame}`];
    // For a browser that cannot be asked to put the probes in.
    case "/probed":
      return ["text/html", `${readFileSync(PAGE)}<script>${readFileSync(PROBES)}</script>`];
    default:
      return ["text/html", readFileSync(PAGE)];
  }
}

/** @param {import("node:http").Server} server */
async function listen(server) {
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}

/** A static host, and its port. */
export function serve() {
  return listen(
    createServer(({ url = "", socket }, response) => {
      const [type, content] = fileAt(url, socket.localPort);
      response.setHeader("Content-Type", type).end(content);
    }),
  );
}

export async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}
