// A screen of the tests' own, for browsers with real windows, worked by xdotool.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Only a bound on a hang. */
const MOST_TRIES = 600;

/** @type {<T>(attempt: () => T | Promise<T>) => Promise<T>} */
export async function untilItWorks(attempt) {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === MOST_TRIES) throw error;
      await sleep(100);
    }
  }
}

export class Desktop {
  home = mkdtempSync(join(tmpdir(), "eggfall-"));
  /** Nothing of the user's own session is within reach. @type {NodeJS.ProcessEnv} */
  env = { PATH: process.env.PATH, HOME: this.home, XDG_RUNTIME_DIR: this.home, NO_AT_BRIDGE: "1" };
  /** @type {import("node:child_process").ChildProcess[]} */
  programs = [];

  static async open() {
    const desktop = new Desktop();
    const server = desktop.start(
      "Xvfb",
      "-displayfd",
      "1",
      "-screen",
      "0",
      "1024x768x24",
      "-noreset",
    );
    const [number] = await once(server.stdout, "data");
    desktop.env.DISPLAY = `:${String(number).trim()}`;
    desktop.start("openbox");
    await untilItWorks(() => desktop.run("xdotool", "get_num_desktops"));
    return desktop;
  }

  /** It lasts, with all that it starts, until the desktop is closed. @param {string} program @param {string[]} words */
  start(program, ...words) {
    const started = spawn(program, words, {
      env: this.env,
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.programs.push(started);
    return started;
  }

  /** What it prints. @param {string} program @param {string[]} words */
  run(program, ...words) {
    return execFileSync(program, words, {
      env: this.env,
      stdio: "pipe",
      timeout: 60_000,
    }).toString();
  }

  /** @param {string} keys By xdotool's names, with spaces between. */
  press(keys) {
    this.run("xdotool", "key", ...keys.split(" "));
  }

  async close() {
    for (const program of this.programs.reverse()) {
      if (!program.pid || program.exitCode !== null || program.signalCode) continue;
      process.kill(-program.pid);
      await once(program, "exit");
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}
