// Looks at the game in any browser, and waits for what should come.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

import { find, middleOf } from "./reading.js";
import { PAGE } from "./site.js";

/** @typedef {{ evaluate<T, A>(work: (given: A) => T | Promise<T>, given?: A): Promise<T> }} View */

/** A slow machine takes longer over these, and fails no sooner. */
const MOST_LOOKS = 400;
const READING_FRAMES = 40;

export class Watcher {
  /** @param {View} view Runs code beside the game. @param {(path: string) => Promise<unknown>} screenshot */
  constructor(view, screenshot) {
    this.view = view;
    this.screenshot = screenshot;
  }

  async frames(count = 2) {
    await this.view.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** @type {<T>(what: string, look: () => Promise<T | undefined | false>) => Promise<T>} */
  async until(what, look) {
    for (let looks = 0; looks < MOST_LOOKS; looks++) {
      const seen = await look();
      if (seen) return seen;
      assert.equal(
        await this.view.evaluate(() => document.getElementById("fatalError")?.textContent),
        "",
      );
      await this.frames();
    }
    const path = fileURLToPath(new URL(`failed-${what.replace(/\W/g, "")}.png`, PAGE));
    await this.screenshot(path);
    assert.fail(`${what} never came; see ${path}`);
  }

  /** @returns {Promise<import("./reading.js").Drawn>} */
  async drawn() {
    const { json, ...area } = await this.until("a picture", () =>
      this.view.evaluate(() => probes.drawn()),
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

  /** @param {{ x: number, y: number }} physical */
  async inPoints({ x, y }) {
    const point = await this.view.evaluate(() => devicePixelRatio);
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

  /** The text of a saved file or folder, once it has `part` in it. @type {(name: string, part: string) => Promise<string>} */
  saved(name, part) {
    return this.until(`${part} in ${name}`, async () => {
      const text = await this.view.evaluate((start) => {
        const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
        return keys.map((key) => localStorage[key]).join("");
      }, `eggfall/saved/${name}`);
      return text.includes(part) && text;
    });
  }
}
