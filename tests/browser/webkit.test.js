// The page in WebKit, which is Safari's engine, with real keys and the real clipboard.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Desk } from "./desk.js";
import { DrivenGame } from "./driven.js";
import { EXAMPLE, PERFECT_EXAMPLE, codeOf, eggfall, serve } from "./site.js";

const [desk, port] = await Promise.all([Desk.open(), serve()]);
const url = `http://localhost:${port}/probed`;
after(() => desk.close());

test("in WebKit a link's level is won and copied, and its record outlives a reload", async () => {
  const game = await DrivenGame.start(desk, "WebKitWebDriver");
  const copied = () => desk.run("xclip", "-selection", "clipboard", "-o");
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
  desk.press(PERFECT_EXAMPLE);
  await game.expect("Retry");
  desk.press("ctrl+c");
  await game.expect("run's code is copied");
  assert.match(eggfall("review", copied()), /caught 7, optimum 7/);
  await game.drive("back", {});

  await game.click("Back up your saves");
  await game.expect("may erase");
  await game.drive("refresh", {});
  assert.equal(await game.drive("url"), url);
  await game.click("More", "Sample files");
  await game.expect("best 7 of 7");
});
