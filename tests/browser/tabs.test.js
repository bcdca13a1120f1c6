// Chromium with a real window, as a headless one never hides a tab or skips an entry of its history.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Desktop, untilItWorks } from "./desktop.js";
import { WebDriverGame } from "./webdriver.js";
import { CHROMIUM } from "./game.js";
import { MINUTES_OF_PLAY, codeOf, serve } from "./site.js";

/** Where the toolbar's Back button is, from the window's corner. */
const BACK_BUTTON = { x: 26, y: 64 };
const FLAGS = [
  "--disable-gpu",
  "--disable-component-update",
  "--window-size=700,600",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

const [desktop, port] = await Promise.all([Desktop.open(), serve()]);
const url = `http://localhost:${port}/probed`;
const started = WebDriverGame.start(desktop, "chromedriver", {
  "goog:chromeOptions": { binary: CHROMIUM, args: FLAGS },
});
after(() => desktop.close());

/** A key for Back would count as user activation, which the toolbar's button does not. */
function clickBackButton() {
  const { x, y } = BACK_BUTTON;
  const move = `getactivewindow mousemove --window %1 ${x} ${y} sleep 0.2 click 1`;
  desktop.run("xdotool", ...move.split(" "));
}

async function openThirdMenu() {
  const game = await started;
  await game.drive("url", { url: "about:blank" });
  await game.drive("url", { url });
  await game.click("More", "Settings", "Sound delay");
  await game.read("Wireless speakers play");
  return game;
}

test("the browser's own Back goes through the screens, and then leaves", async () => {
  const game = await openThirdMenu();
  for (const words of ["Scanlines", "Your saves", "Two players"]) {
    clickBackButton();
    await game.read(words);
  }
  clickBackButton();
  await untilItWorks(async () => assert.notEqual(await game.drive("url"), url));
});

test("Back, Escape, Back stays in the game", async () => {
  const game = await openThirdMenu();
  clickBackButton();
  await game.read("Scanlines");
  desktop.press("Escape");
  await game.read("Your saves");
  clickBackButton();
  await game.read("Two players");
  assert.equal(await game.drive("url"), url);
});

test("Alt+Left is the browser's Back", async () => {
  const game = await openThirdMenu();
  for (const words of ["Scanlines", "Your saves", "Two players"]) {
    desktop.press("alt+Left");
    await game.read(words);
  }
});

test("another tab pauses the game and silences it, and a press brings the sound back", async () => {
  const game = await started;
  const loudness = () => game.view.evaluate(() => probes.loudness());
  await game.drive("window/new", { type: "tab" });
  await game.drive("url", { url: `${url}#${codeOf(MINUTES_OF_PLAY)}` });
  await game.click("menu");
  for (let round = 0; round < 2; round++) {
    await game.read("Paused");
    desktop.press("Return");
    await game.until("play", async () => !(await game.look("Paused")));
    await game.until("sound", async () => (await loudness()) > 0.01);
    desktop.press("ctrl+2");
    await untilItWorks(async () => {
      assert.ok(await game.view.evaluate(() => document.hidden));
      assert.equal(await loudness(), 0);
    });
    desktop.press("ctrl+1");
  }
  await game.expect("Paused");
});
