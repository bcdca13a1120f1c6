// The page in real Chromium, with hands and eyes.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

import { find, middleOf } from "./eyes.js";

export const PAGE = new URL("../../target/web/eggfall.html", import.meta.url);
/** This machine's own server, under a name that a browser does not trust as it does localhost. */
export const PLAIN_HOST = "eggfall.test";
/** With red in the lowest byte, as a canvas holds them. */
export const [EGG, BASKET] = [0x00a3ff, 0xffad29];
export const EXAMPLE = readFileSync(
  new URL("../../levels/puzzles/example.in", import.meta.url),
  "utf8",
);

/** One egg, far to the right. The level is short, so it waits for the first press. */
export const ONE_EGG = `Level(version: 1, name: "Lone", width: 8, speed: 3, eggs: List([(8, 14)]))`;

/** A slow machine takes longer over these, and fails no sooner. */
const MOST_LOOKS = 400;
const READING_FRAMES = 40;

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
    args: [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, "--no-proxy-server"],
  });
}

/** A static host with nothing but the page. */
export async function serve() {
  const server = createServer((_, response) =>
    response.setHeader("Content-Type", "text/html").end(readFileSync(PAGE)),
  );
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  server.unref();
  return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}

export class Game {
  /** Errors in the page, and anything that it asks of the network. @type {string[]} */
  faults = [];
  /** @type {import("playwright-core").CDPSession | undefined} */
  session;

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("console", (it) => it.type() === "error" && this.faults.push(it.text()));
    page.on("request", (it) => {
      if (!it.isNavigationRequest() && !/^(data|blob):/.test(it.url())) this.faults.push(it.url());
    });
  }

  /** @type {(context: import("playwright-core").BrowserContext, url?: string) => Promise<Game>} */
  static async open(context, url = PAGE.href) {
    const game = new Game(await context.newPage());
    await game.page.addInitScript({ path: fileURLToPath(new URL("probes.js", import.meta.url)) });
    await game.page.goto(url);
    await game.drawn();
    return game;
  }

  async frames(count = 2) {
    await this.page.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** @type {<T>(what: string, look: () => Promise<T | undefined | false>) => Promise<T>} */
  async until(what, look) {
    for (let looks = 0; looks < MOST_LOOKS; looks++) {
      const seen = await look();
      if (seen) return seen;
      assert.equal(await this.page.textContent("#trouble"), "");
      await this.frames();
    }
    const path = fileURLToPath(new URL(`failed-${what.replace(/\W/g, "")}.png`, PAGE));
    await this.page.screenshot({ path });
    assert.fail(`${what} never came; see ${path}`);
  }

  /** @returns {Promise<import("./eyes.js").Drawn>} */
  async drawn() {
    const { json, ...area } = await this.until("a picture", () =>
      this.page.evaluate(() => probes.drawn()),
    );
    return { ...area, colours: JSON.parse(json) };
  }

  /** @param {string} words */
  async look(words) {
    return find(words, await this.drawn());
  }

  /** @param {string} words */
  expect(words) {
    return this.until(JSON.stringify(words), () => this.look(words));
  }

  /** @param {number} colour */
  placeOf(colour) {
    return this.until(`the colour ${colour.toString(16)}`, async () =>
      middleOf(colour, await this.drawn()),
    );
  }

  /** @param {string} keys Their names, with spaces between. */
  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
    await this.frames();
  }

  /** @param {{ x: number, y: number }} physical */
  async inPoints({ x, y }) {
    const point = await this.page.evaluate(() => devicePixelRatio);
    return { x: x / point, y: y / point };
  }

  /**
   * Finds words and takes a moment over them, as the game ignores a hand that is too quick.
   * @param {string} words
   */
  async read(words) {
    await this.expect(words);
    await this.frames(READING_FRAMES);
    return this.inPoints(await this.expect(words));
  }

  /** @param {string[]} path Words to click, one after another. */
  async click(...path) {
    for (const words of path) {
      const { x, y } = await this.read(words);
      await this.page.mouse.click(x, y);
    }
  }

  /** @param {string[]} path */
  async tap(...path) {
    for (const words of path) {
      const { x, y } = await this.read(words);
      await this.page.touchscreen.tap(x, y);
      await this.frames();
    }
  }

  /** @type {(type: "touchStart" | "touchMove" | "touchEnd", at?: { x: number, y: number }) => Promise<void>} */
  async touch(type, at) {
    const touchPoints = at ? [await this.inPoints(at)] : [];
    await (await this.devtools()).send("Input.dispatchTouchEvent", { type, touchPoints });
    await this.frames();
  }

  /** A drop as the system makes it, of files on disk. @param {string[]} files */
  async drop(...files) {
    const drag = { x: 99, y: 99, data: { items: [], files, dragOperationsMask: 1 } };
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
      await (await this.devtools()).send("Input.dispatchDragEvent", { type, ...drag });
    }
  }

  /** Through the real clipboard. @param {string} text */
  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.press("Control+v");
  }

  /** With null, it is pulled out. @param {typeof probes.pad} pad */
  async holdPad(pad) {
    await this.page.evaluate((pad) => void (probes.pad = pad), pad);
    await this.frames();
  }

  /** @param {number[]} buttons */
  async pressPad(...buttons) {
    for (const button of buttons) {
      await this.holdPad({ buttons: [button], stick: [0, 0] });
      await this.holdPad({ buttons: [], stick: [0, 0] });
    }
  }

  /** The text of a saved file, once it has `part` in it. @type {(name: string, part: string) => Promise<string>} */
  saved(name, part) {
    return this.until(`${part} in ${name}`, async () => {
      const text = await this.page.evaluate((key) => localStorage[key], `eggfall/saved/${name}`);
      return text?.includes(part) && text;
    });
  }

  async devtools() {
    return (this.session ??= await this.page.context().newCDPSession(this.page));
  }
}
