// The page in WebKit, which is Safari's engine, with real keys and the real clipboard.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Desktop } from "./desktop.js";
import { WebDriverGame } from "./webdriver.js";
import { EXAMPLE, PERFECT_EXAMPLE, codeOf, eggfall, serve } from "./site.js";

const [desktop, port] = await Promise.all([Desktop.open(), serve()]);
const url = `http://localhost:${port}/probed`;
after(() => desktop.close());

test("in WebKit a link's level is won and copied, and its record outlives a reload", async () => {
  const game = await WebDriverGame.start(desktop, "WebKitWebDriver");
  const copied = () => desktop.run("xclip", "-selection", "clipboard", "-o");
  await game.drive("url", { url });
  await game.click("More", "Settings", "real time");
  await game.saved("settings.ron", "TurnByTurn");
  await game.drive("url", { url: "about:blank" });

  await game.drive("url", { url: `${url}#${codeOf(EXAMPLE)}` });
  await game.click("menu", "This file", "Copy its code");
  await game.expect("level's code is copied");
  assert.equal(eggfall("solve", "--optimal", copied()), "7\n");
  await game.click("back");
  await game.click("Resume");
  desktop.press(PERFECT_EXAMPLE);
  await game.expect("Retry");
  desktop.press("ctrl+c");
  await game.expect("run's code is copied");
  assert.match(eggfall("review", copied()), /caught 7, optimum 7/);
  await game.drive("back", {});

  await game.click("back up", "Your saves");
  await game.expect("may erase");
  await game.drive("refresh", {});
  assert.equal(await game.drive("url"), url);
  await game.click("Files and editor", "Sample files");
  await game.expect("best 7 of 7");
});
