// The page in real Chromium, worked by keys, a mouse, fingers and a pad.

import { execSync } from "node:child_process";

import { chromium } from "playwright-core";

import { PAGE, PLAIN_HOST, PROBES, SELECTED } from "./site.js";
import { Watcher } from "./watcher.js";

/** The browser's path. The variable CHROMIUM may name another program than `chromium`. */
export const CHROMIUM = execSync('command -v "${CHROMIUM:-chromium}"').toString().trim();

export function launch() {
  return chromium.launch({
    executablePath: CHROMIUM,
    args: [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, "--no-proxy-server"],
  });
}

export class Game extends Watcher {
  /** Errors in the page, and anything that it asks of the network. @type {string[]} */
  faults = [];
  /** @type {import("playwright-core").CDPSession | undefined} */
  session;

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    super(/** @type {import("./watcher.js").View} */ (page), (path) => page.screenshot({ path }));
    this.page = page;
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("console", (message) => {
      if (message.type() === "error") this.faults.push(message.text());
    });
    page.on("request", (request) => {
      const isLocal = /^(data|blob):/.test(request.url());
      if (!request.isNavigationRequest() && !isLocal) this.faults.push(request.url());
    });
  }

  /** @type {(context: import("playwright-core").BrowserContext, url?: string) => Promise<Game>} */
  static async open(context, url = PAGE.href) {
    const game = new Game(await context.newPage());
    await game.page.addInitScript({ path: PROBES });
    await game.page.goto(url);
    game.view = /** @type {import("./watcher.js").View} */ (game.page.frames().at(-1));
    await game.drawn();
    return game;
  }

  /** @param {string} keys Their names, with spaces between. */
  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
    await this.frames();
  }

  /** @param {string[]} path Words to click, one after another. */
  async click(...path) {
    for (const words of path) {
      const { x, y } = await this.read(words);
      await this.page.mouse.click(x, y);
    }
  }

  /** Selects a menu's item without choosing it. @param {string} words */
  async hover(words) {
    const { x, y } = await this.read(words);
    await this.page.mouse.move(x, y);
    await this.frames();
  }

  /** @param {string[]} path */
  async tap(...path) {
    for (const words of path) {
      const { x, y } = await this.read(words);
      await this.page.touchscreen.tap(x, y);
      await this.frames();
    }
  }

  /** @type {(type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", ...fingers: { x: number, y: number }[]) => Promise<void>} */
  async touch(type, ...fingers) {
    const touchPoints = await Promise.all(fingers.map((at) => this.inPoints(at)));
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

  /**
   * Moves down a menu until the item with this label is selected.
   * @type {(label: string, stepDown: () => Promise<void>) => Promise<void>}
   */
  async select(label, stepDown) {
    await this.read(label);
    await this.until(`the cursor on ${label}`, async () => {
      if ((await this.expect(label)).colour === SELECTED) return true;
      await stepDown();
      return false;
    });
  }

  async devtools() {
    return (this.session ??= await this.page.context().newCDPSession(this.page));
  }
}
