// The page in a browser with a real window, through WebDriver. Playwright has no build of WebKit
// from the system, and tells each tab that it is in front.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { untilItWorks } from "./desktop.js";
import { freePort } from "./site.js";
import { Watcher } from "./watcher.js";

const MOST_SCRIPT_TRIES = 20;

/** @type {(url: string, body?: object) => Promise<any>} */
async function command(url, body) {
  const response = await fetch(url, body ? { method: "POST", body: JSON.stringify(body) } : {});
  const { value } = await response.json();
  assert.ok(response.ok, value?.message);
  return value;
}

export class WebDriverGame extends Watcher {
  /** @param {string} session Its address. */
  constructor(session) {
    super(
      {
        evaluate: (work, given) => this.runScript(`return (${work})(...arguments)`, given ?? null),
      },
      async (path) => writeFileSync(path, await this.drive("screenshot"), "base64"),
    );
    this.session = session;
  }

  /** @type {(desktop: import("./desktop.js").Desktop, driver: string, alwaysMatch?: object) => Promise<WebDriverGame>} */
  static async start(desktop, driver, alwaysMatch = {}) {
    const port = await freePort();
    desktop.start(driver, `--port=${port}`);
    await untilItWorks(() => command(`http://127.0.0.1:${port}/status`));
    const sessions = `http://127.0.0.1:${port}/session`;
    const { sessionId } = await command(sessions, { capabilities: { alwaysMatch } });
    return new WebDriverGame(`${sessions}/${sessionId}`);
  }

  /** @type {(path: string, body?: object) => Promise<any>} */
  drive(path, body) {
    return command(`${this.session}/${path}`, body);
  }

  /**
   * Just after a reload, WebKit's driver can lose a script's result. The scripts only look, so
   * they can be run again.
   * @type {(script: string, given: unknown) => Promise<any>}
   */
  async runScript(script, given) {
    for (let tries = 1; ; tries++) {
      try {
        return await this.drive("execute/sync", { script, args: [given] });
      } catch (error) {
        const isLost = String(error).includes("Could not parse script result");
        if (!isLost || tries === MOST_SCRIPT_TRIES) throw error;
        await sleep(100);
      }
    }
  }

  /** @param {string[]} path */
  async click(...path) {
    for (const words of path) {
      const { x, y } = await this.read(words);
      const actions = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      await this.drive("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    }
  }
}
