// The built page, in real Chromium. Run `.ci/browser`.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { gunzipSync } from "node:zlib";

import { PNG } from "pngjs";

import { Game, launch } from "./game.js";
import {
  BASKET,
  EGG,
  EXAMPLE,
  MINUTES_OF_PLAY,
  ONE_EGG,
  PAGE,
  PERFECT_EXAMPLE,
  PINK_BASKET,
  PLAIN_HOST,
  codeOf,
  eggfall,
  serve,
} from "./site.js";

const EXAMPLE_RUN = "eggfall-1-aanwh2aur6wbj3ywv3qgezhagafdmdqcmipqbztadnjq";
const PAD = { A: 0, B: 1, START: 9, DOWN: 13 };

const [browser, port] = await Promise.all([launch(), serve()]);
const scratch = mkdtempSync(join(tmpdir(), "eggfall-"));
/** @type {Game[]} */
const games = [];

/** @type {(options?: import("playwright-core").BrowserContextOptions) => ReturnType<typeof browser.newContext>} */
const profile = (options) =>
  browser.newContext({
    viewport: { width: 640, height: 360 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });

const phone = (/** @type {number} */ width, /** @type {number} */ height) => ({
  viewport: { width, height },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
});

/** @type {(context?: Awaited<ReturnType<typeof profile>>, url?: string) => Promise<Game>} */
async function open(context, url) {
  const game = await Game.open(context ?? (await profile()), url);
  games.push(game);
  return game;
}

/** @type {(name: string, content: string | Buffer) => string} */
function file(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

/** @param {Game} game */
async function chooseTurns(game) {
  await game.click("More", "Settings", "real time");
  await game.press("Escape Escape");
}

/** @param {Game} game */
async function winExample(game) {
  await game.paste(EXAMPLE);
  await game.expect("Pasted level");
  await game.press(PERFECT_EXAMPLE);
  await game.expect("Retry");
}

afterEach(async () => {
  const faults = games.splice(0).flatMap((game) => game.faults);
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(faults, []);
});

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

test("the page holds none of its builder's paths", () => {
  const packed = /id="module">([^<]*)/.exec(readFileSync(PAGE, "utf8"))?.[1] ?? "";
  const module = gunzipSync(Buffer.from(packed, "base64"));
  assert.ok(!module.includes(`${homedir()}/`) && !module.includes("registry/src"));
});

test("a level is played to gold, and it, the settings and a drawn level outlive a reload", async () => {
  const game = await open();
  await game.click("More");
  await game.expect("Your saves");
  assert.equal(await game.look("Quit"), undefined);
  await game.press("Escape");
  await chooseTurns(game);
  await winExample(game);
  await game.saved("progress.ron", "Gold");
  await game.press("Escape");
  await game.click("Files and editor", "Editor");
  await game.press("Space Control+s");
  await game.expect("Saved as my-level.ron");

  await game.page.reload();
  await game.click("More", "Settings");
  await game.expect("turn by turn");
  await game.press("Escape");
  await game.expect("Your saves");
  await game.press("Escape");
  await game.click("Files and editor", "Your levels");
  await game.expect("My level");
  await game.press("Escape");
  await game.click("Sample files");
  await game.expect("best 7 of 7");
});

test("a held key repeats only when the browser repeats it", async () => {
  const game = await open();
  await game.click("More", "Settings");
  await game.hover("Music");
  await game.page.keyboard.down("ArrowLeft");
  await game.frames(60);
  await game.expect("50%");
  // Playwright marks a second `down` as a repeat.
  await game.page.keyboard.down("ArrowLeft");
  await game.expect("40%");
});

test("two tabs keep each other's records and settings", async () => {
  const context = await profile();
  const [first, second] = [await open(context), await open(context)];
  await second.click("More", "Settings");
  await second.click("Scanlines");
  await second.paste("3 1\n1 1\n");
  await second.expect("start");
  await second.press("Enter");
  await first.saved("progress.ron", "score: 1");
  await first.page.bringToFront();
  await first.press("ArrowDown");
  await chooseTurns(first);
  await winExample(first);
  await second.saved("progress.ron", "score: 7");
  await second.page.bringToFront();
  await second.paste("3 2\n1 1\n1 1\n");
  await second.expect("Pasted level");
  await second.press("Enter Space");
  assert.match(await first.saved("progress.ron", "score: 2"), /score: 7/);
  await second.expect("Retry");
  await second.press("Escape Escape");
  await second.click("Stepping eggs");
  const settings = await first.saved("settings.ron", "classic: true");
  assert.match(settings, /TurnByTurn[^]*scanlines: true/);
});

test("an older tab goes on with a newer one's run, which a file of the same name leaves alone", async () => {
  const context = await profile();
  const [older, newer] = [await open(context), await open(context)];
  for (const folder of ["a", "b"]) mkdirSync(join(scratch, folder));
  const long = file("a/input.txt", "600 3\n300 1000\n100 2000\n200 900000\n");
  await newer.drop(long);
  await newer.expect("catch");
  await newer.press("Enter");
  await newer.saved("runs/", "702S");
  await older.page.bringToFront();
  await older.drop(long);
  await older.expect("at tick 1,000");
  await older.click("Resume");
  await older.drop(file("b/input.txt", EXAMPLE));
  await older.expect("input (2)");
  await older.press("Escape");
  await older.click("Leave");
  await older.read("catch");
  await older.press("Enter");
  await older.page.reload();
  await older.expect("Play");
  await older.drop(long);
  await older.expect("at tick 2,000");
});

test("a reload asks first while storage refuses a draft", async () => {
  const game = await open();
  await game.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await game.click("Files and editor", "Editor");
  await game.press("Space");
  await game.expect("cannot be kept");
  const asked = game.page.waitForEvent("dialog");
  await game.page.evaluate(() => void setTimeout(() => location.reload()));
  assert.equal((await asked).type(), "beforeunload");
  await (await asked).dismiss();
});

test("a draft is offered back after a reload, but not while another tab edits it", async () => {
  const context = await profile();
  const first = await open(context);
  await first.click("Files and editor", "Editor");
  await first.press("Space");
  await first.saved("drafts/draft-1.ron", "My level");
  const second = await open(context);
  await second.click("More", "Settings");
  await second.expect("Scanlines");
  await first.page.bringToFront();
  await first.page.reload();
  await first.expect("later");
});

test("full storage is reported, the game goes on, and saving resumes with room", async () => {
  const game = await open();
  await game.page.evaluate(() => {
    for (let size = 1 << 23, name = 0; size; name++) {
      try {
        localStorage[`filler${name}`] = "x".repeat(size);
      } catch {
        size >>= 1;
      }
    }
  });
  await chooseTurns(game);
  await game.expect("is full");
  await winExample(game);
  await game.page.evaluate(() => localStorage.clear());
  await game.saved("progress.ron", "Gold");
});

test("with storage refused, saves are still taken out, and are brought into another browser", async () => {
  const context = await profile();
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const game = await open(context);
  await game.expect("store nothing");
  await chooseTurns(game);
  await winExample(game);
  await game.press("Escape");
  await game.click("More", "Your saves");
  const [download] = await Promise.all([
    game.page.waitForEvent("download"),
    game.click("Take them"),
  ]);
  assert.match(download.suggestedFilename(), /^eggfall-saves-[\d-]{10}\.ron$/);

  const other = await open();
  await other.click("More", "Your saves");
  const [chooser] = await Promise.all([
    other.page.waitForEvent("filechooser"),
    other.click("Bring a"),
  ]);
  await chooser.setFiles(await download.path());
  await other.saved("progress.ron", "Gold");
  await other.saved("settings.ron", "TurnByTurn");
});

test("a file opens by a drop and by the chooser, and its name stays text", async () => {
  const game = await open();
  await game.drop(file("<b>яма.in", Buffer.from(`\ufeff${EXAMPLE}`, "utf16le")));
  await game.expect("<b>яма");
  assert.equal(await game.page.locator("b").count(), 0);
  await game.press("Escape");
  await game.click("Leave", "Files and editor", "Open a file");
  const [chooser] = await Promise.all([
    game.page.waitForEvent("filechooser"),
    game.click("Choose files"),
  ]);
  await chooser.setFiles(file("bad.in", "5 2\n1 1\n9 9\n"));
  await game.expect("bad.in: line 3");
});

test("a folder and a file past the limit are refused", async () => {
  const game = await open();
  mkdirSync(join(scratch, "set"));
  await game.drop(join(scratch, "set"));
  await game.expect("set is a folder");
  truncateSync(file("huge.in", ""), 2 ** 32);
  await game.drop(join(scratch, "huge.in"));
  await game.expect("limit of 32 MiB");
});

test("a field of 2^32 - 1 columns and rows is solved as on a desktop", async () => {
  const game = await open();
  const most = 2 ** 32 - 1;
  await game.paste(`${most} 4\n${most} ${most}\n${most - 1} ${most - 1}\n1 0\n9 ${most}\n`);
  await game.expect("Pasted level");
  await game.press("Escape");
  await game.click("This file", "Open in the editor");
  await game.expect("3/4");
});

test("large files are read and solved as on a desktop, and the editor downloads them", async () => {
  const scattered = (/** @type {number} */ index, /** @type {number} */ sides) =>
    (Math.imul(index * index + 7, 0x9e3779b1) >>> 8) % sides;
  const lines = (/** @type {(index: number) => string} */ line) =>
    Array.from({ length: 80000 }, (_, index) => line(index)).join("\r\n");
  const eggs = lines((at) => `${1 + scattered(at, 900)} ${scattered(at + 1, 7001)}`);
  const deltas = lines((at) => (at % 7 ? `${scattered(at, 2000)} ${scattered(at, 31)}` : "-"));
  for (const path of [
    file("e.in", `900 80000\n${eggs}`),
    file("d.in", `2000 9\n80000\n${deltas}`),
  ]) {
    const game = await open();
    await game.click("Files and editor", "Editor");
    await game.press("Escape");
    await game.click("Open a file");
    const [chooser] = await Promise.all([
      game.page.waitForEvent("filechooser"),
      game.click("Choose files"),
    ]);
    await chooser.setFiles(path);
    const optimum = Number(eggfall("solve", "--optimal", path));
    await game.expect(optimum < 10000 ? `${optimum}/` : `${Math.floor(optimum / 1000)}k/`);
    await game.press("Escape");
    const [download] = await Promise.all([
      game.page.waitForEvent("download"),
      game.click("Download"),
    ]);
    const eggsOf = (/** @type {string} */ ron) => ron.slice(ron.indexOf("width:"));
    const downloaded = readFileSync(await download.path(), "utf8");
    assert.ok(eggsOf(downloaded) === eggsOf(eggfall("convert", path, "--to", "ron")), path);
  }
});

test("a seed gives the same level as on a desktop", async () => {
  const game = await open();
  await game.click("Files and editor", "from a seed");
  await game.page.keyboard.type("egg\n");
  await game.press("ArrowLeft ".repeat(9).trim());
  for (let difficulty = 1; difficulty <= 10; difficulty++) {
    await game.press("Enter");
    await game.expect("Caught");
    await game.press("Control+c");
    await game.expect("is copied");
    const code = await game.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(
      eggfall("convert", code, "--to", "ron"),
      eggfall("generate", "--seed", "egg", "--difficulty", String(difficulty)),
    );
    await game.press("Escape");
    await game.click("Leave");
    await game.press("ArrowRight");
  }
});

test("a link opens its run, a level is copied as a link, and a bad one says so", async () => {
  const site = `http://localhost:${port}/games/`;
  const game = await open(undefined, `${site}#${EXAMPLE_RUN}`);
  await game.expect("race");
  await game.paste(ONE_EGG);
  await game.expect("Lone");
  await game.press("Control+c");
  await game.expect("is copied");
  const link = await game.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${site}#eggfall-1-`));

  const other = await open(undefined, link);
  await other.expect("Lone");
  assert.equal(other.page.url(), site);
  await other.page.goto(link.slice(0, -9));
  await other.expect("cut short");
  await other.page.goto(`${site}#<img src=x onerror=alert(1)>%`);
  await other.expect("there is no code");
  await other.page.reload();
  await other.expect("Two players");
});

test("Back goes back one screen, and leaves only from the title", async () => {
  const game = await open(undefined, `http://localhost:${port}/`);
  const back = () => game.page.evaluate(() => history.back());
  const atTitle = async () => {
    await game.expect("Two players");
    await game.until("the first entry", () => game.page.evaluate(() => history.state === 0));
  };
  await game.click("More", "Settings");
  await game.expect("Scanlines");
  await back();
  await game.expect("Your saves");
  await back();
  await atTitle();

  await game.page.goto(`http://localhost:${port}/#${EXAMPLE_RUN}`);
  await game.expect("race");
  await game.press("Space");
  await back();
  await atTitle();
  await game.paste(ONE_EGG);
  await game.expect("Lone");
  await back();
  await game.read("Paused");
  await game.press("Enter");
  await back();
  await game.expect("Paused");
  await back();
  await atTitle();
  await game.paste(ONE_EGG);
  await game.expect("Lone");
  await game.page.reload();
  await atTitle();
  await game.page.goBack();
  assert.equal(game.page.url(), "about:blank");
});

test("a swipe that the system takes for Back adds no entry to the history", async () => {
  const game = await open(await profile(phone(390, 664)), `http://localhost:${port}/`);
  const depth = () => game.page.evaluate(() => history.state);
  await game.tap("More", "Settings");
  await game.expect("Scanlines");
  const before = await depth();
  await game.page.evaluate(() => history.back());
  await game.read("Your saves");
  await game.touch("touchStart", { x: 3, y: 900 });
  await game.touch("touchCancel");
  assert.equal(await depth(), before - 1);
});

test("in another site's frame, codes go out and come in, and the saves file is offered", async () => {
  const game = await open(undefined, `http://127.0.0.1:${port}/framed`);
  await game.click("More", "Settings", "real time");
  await game.press("Escape Escape");
  await winExample(game);
  await game.press("Control+c");
  await game.expect("is copied");
  const code = await game.page.evaluate(() => navigator.clipboard.readText());
  assert.match(code, /^eggfall-1-/);
  await game.press("Escape");
  await game.expect("back up");
  game.page.once("dialog", (box) => box.accept(code));
  await game.click("Files and editor", "Open a file", "Paste a code");
  await game.expect("race");
  assert.equal(await game.page.evaluate(() => history.length), 2);
  game.faults = game.faults.filter((fault) => !/permissions policy/i.test(fault));
});

test("a copy that the browser refuses is never said to be made", async () => {
  const game = await open(undefined, `${PAGE}#${EXAMPLE_RUN}`);
  await game.expect("race");
  await game.page.evaluate(() => {
    navigator.clipboard.writeText = () =>
      new Promise((_, refuse) => addEventListener("refuse", refuse));
    document.execCommand = () => false;
  });
  await game.press("Control+c");
  await game.frames(20);
  assert.equal(await game.look("is copied"), undefined);
  await game.page.evaluate(() => dispatchEvent(new Event("refuse")));
  await game.expect("did not let the game copy");
});

test("the published site can be installed, and asks to keep its storage once it has a record", async () => {
  const context = await profile();
  await context.addInitScript(() => {
    navigator.storage.persist = async () => Boolean((sessionStorage.asked = "yes"));
  });
  const game = await open(context, `http://localhost:${port}/site/`);
  const devtools = await game.devtools();
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl], [[], game.page.url()]);

  const hasAsked = () => game.page.evaluate(() => sessionStorage.asked === "yes");
  await chooseTurns(game);
  assert.ok(!(await hasAsked()));
  await winExample(game);
  await game.until("the request", hasAsked);
  game.faults = game.faults.filter((fault) => !/site\/(manifest.json|eggfall.png)$/.test(fault));
});

test("a browser that asks for reduced motion gets a still title", async () => {
  const game = await open(await profile({ reducedMotion: "reduce" }));
  await game.read("Play");
  const before = await game.drawn();
  await game.frames(30);
  assert.ok(String((await game.drawn()).colours) === String(before.colours));
});

test("a page on disk copies the bare code, and not its own path", async () => {
  const game = await open(undefined, `${PAGE}#${EXAMPLE_RUN}`);
  await game.expect("race");
  await game.press("Control+c");
  await game.expect("is copied");
  assert.equal(await game.page.evaluate(() => navigator.clipboard.readText()), EXAMPLE_RUN);
});

for (const [held, width, height] of /** @type {const} */ ([
  ["upright", 390, 664],
  ["sideways", 664, 390],
])) {
  test(`a phone held ${held} is played to gold by touch alone`, async () => {
    const game = await open(await profile(phone(width, height)));
    await game.tap("More", "Settings");
    const dial = await game.read("60%");
    await game.page.touchscreen.tap(dial.x + 36, dial.y);
    await game.saved("settings.ron", "music: 70");
    await game.tap("back", "back");
    await game.page.evaluate((text) => navigator.clipboard.writeText(text), ONE_EGG);
    await game.tap("Files and editor", "Open a file", "Paste a code");
    await game.expect("start");
    await game.frames(15);
    const [basket, egg] = [await game.placeOf(BASKET), await game.placeOf(EGG)];
    await game.touch("touchStart", basket);
    await game.touch("touchMove", { ...basket, x: egg.x });
    await game.touch("touchEnd");
    assert.match(await game.saved("progress.ron", "Gold"), /unassisted: Some/);
    assert.match(await game.saved("settings.ron", "music"), /music: 70/);
  });
}

test("a first level is begun by touch, pauses when the phone is turned, and goes on in its new shape", async () => {
  const game = await open(await profile(phone(390, 664)));
  await game.tap("Play", "The wind took");
  await game.expect("Good Morning");
  assert.equal((await game.drawn()).width, 195);
  await game.page.setViewportSize({ width: 664, height: 390 });
  await game.until("a wide picture", async () => (await game.drawn()).width === 332);
  await game.tap("Resume");
  await game.until("play", async () => !(await game.look("Paused")));
  await game.tap("menu");
  await game.expect("Paused");
});

test("two players steer with a half of the screen each, and finish a match", async () => {
  const game = await open(await profile(phone(664, 390)));
  await game.tap("Two players", "Against a friend");
  await game.read("Round 1 of 4");
  /** The left edges of Blue and Pink. Pink's colour is on its buttons too, so one row is searched. */
  const baskets = async () => {
    const { colours, width } = await game.drawn();
    const row = colours.lastIndexOf(BASKET) - (colours.lastIndexOf(BASKET) % width);
    const edge = (/** @type {number} */ colour) => colours.slice(row, row + width).indexOf(colour);
    const [blue, pink] = [edge(BASKET), edge(PINK_BASKET)];
    return blue >= 0 && pink >= 0 && { blue, pink };
  };
  const finger = (/** @type {number} */ share) => ({ x: share * 3 * 664, y: 600 });
  const start = await game.until("both baskets", baskets);
  /** @type {(what: string, isThere: (now: typeof start) => boolean) => Promise<typeof start>} */
  const moved = (what, isThere) =>
    game.until(what, async () => {
      const now = await baskets();
      return now && isThere(now) && now;
    });

  await game.touch("touchStart", finger(0.1));
  assert.equal((await moved("Blue's move", ({ blue }) => blue < start.blue)).pink, start.pink);
  await game.touch("touchEnd");
  await game.touch("touchStart", finger(0.9));
  assert.ok((await moved("Pink's move", ({ pink }) => pink > start.pink)).blue < start.blue);
  await game.touch("touchEnd");
  await game.touch("touchStart", finger(0.3), finger(0.7));
  await moved("both moving in", ({ blue, pink }) => blue > start.blue && pink < start.pink);
  await game.touch("touchEnd");

  // The rest would take over a minute.
  await game.page.evaluate(() => probes.hurry(80));
  for (const round of [2, 3, 4]) await game.expect(`Round ${round} of 4`);
  await game.tap("Rematch");
  await game.expect("Round 1 of 4");
});

test("a pad is plugged in, plays to gold, and pauses play when it is pulled out", async () => {
  const game = await open();
  await game.paste(ONE_EGG);
  await game.expect("Esc");
  await game.holdPad({ buttons: [], stick: [0.9, 0.2] });
  await game.expect("LB");
  await game.holdPad(null);
  await game.expect("Paused");
  await game.pressPad(PAD.START);
  await game.holdPad({ buttons: [], stick: [0.9, 0.2] });
  await game.saved("progress.ron", "Gold");
  await game.expect("Retry");
  await game.pressPad(PAD.B);
  await game.select("Daily", () => game.pressPad(PAD.DOWN));
  await game.pressPad(PAD.A);
  await game.expect("month");
});

test("a pad of unknown layout is worked by its D-pad and its first buttons alone", async () => {
  const game = await open();
  const hold = async (/** @type {number[]} */ buttons, down = 0) => {
    await game.holdPad({ mapping: "", buttons, stick: [0, 0, 0, 0, 0, down] });
    await game.holdPad({ mapping: "", buttons: [], stick: [0, 0, 0, 0, 0, 0] });
  };
  await hold([PAD.DOWN]);
  await game.select("Daily", () => hold([], 1));
  await hold([PAD.A]);
  await game.expect("month");
});

test("after an interruption, the next press brings the sound back", async () => {
  const game = await open();
  const loudness = () => game.page.evaluate(() => probes.loudness());
  for (let round = 0; round < 3; round++) {
    await game.press("ArrowDown");
    await game.until("music", async () => (await loudness()) > 0.01);
    await game.page.evaluate(() => probes.interrupt());
    assert.equal(await loudness(), 0);
  }
});

for (const [where, url] of [
  ["on disk", PAGE.href],
  ["over plain HTTP", `http://${PLAIN_HOST}:${port}/`],
]) {
  test(`a page ${where} is silent until the first press, and then audible`, async () => {
    const game = await open(undefined, url);
    const loudness = () => game.page.evaluate(() => probes.loudness());
    await game.frames(30);
    assert.equal(await loudness(), 0);
    await game.press("ArrowDown");
    await game.frames(60);
    await game.until("music", async () => (await loudness()) > 0.01);
  });
}

test("full screen is entered and left", async () => {
  const game = await open();
  const isFull = () => game.page.evaluate(() => document.fullscreenElement !== null);
  await game.click("full screen");
  await game.until("full screen", isFull);
  await game.frames();
  await game.press("F11");
  await game.until("a window", async () => !(await isFull()));
});

test("the screen is kept on while a level is watched, and only then", async () => {
  const game = await open();
  await game.page.evaluate(() => {
    const hold = (/** @type {string} */ state) => void (document.body.dataset.lock = state);
    const request = async () => {
      hold("held");
      return { release: () => hold("released") };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const lock = () => game.page.evaluate(() => document.body.dataset.lock);
  await game.click("More");
  assert.equal(await lock(), undefined);
  await game.click("Watch perfect play");
  await game.until("a wake lock", async () => (await lock()) === "held");
  await game.press("Space");
  await game.until("its release", async () => (await lock()) === "released");
});

test("a wake lock that was refused is asked for again at the next press", async () => {
  const context = await profile();
  // Like Safari, this refuses a lock outside a press.
  await context.addInitScript(() => {
    const request = async () => {
      sessionStorage.lock = window.event instanceof KeyboardEvent ? "held" : "refused";
      if (sessionStorage.lock === "refused") throw new DOMException("no", "NotAllowedError");
      return { release() {} };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const game = await open(context, `${PAGE}#${codeOf(MINUTES_OF_PLAY)}`);
  const lock = () => game.page.evaluate(() => sessionStorage.lock);
  await game.until("a refusal", async () => (await lock()) === "refused");
  await game.press("ArrowRight");
  await game.until("a wake lock", async () => (await lock()) === "held");
});

test("pixels are even at any size and zoom", async () => {
  for (const [width, height, zoom] of /** @type {const} */ ([
    [1003, 601, 1],
    [900, 500, 1.1],
    [800, 604, 1.25],
    [702, 400, 1.5],
    [1500, 900, 0.9],
  ])) {
    const game = await open(
      await profile({ viewport: { width, height }, deviceScaleFactor: zoom }),
    );
    await game.expect("Play");
    const shot = PNG.sync.read(await game.page.screenshot());
    const scale = Math.floor(Math.min(shot.width / 320, shot.height / 180));
    const { x, y, width: dots, colours } = await game.drawn();
    assert.ok(Math.max(x, y) <= 0, "a black edge");
    assert.ok(x + dots * scale >= shot.width && y + (colours.length / dots) * scale >= shot.height);
    const colour = (/** @type {number} */ at) => shot.data.readUInt32BE(4 * at);
    const [columns, rows] = [new Set(), new Set()];
    for (let at = shot.width; at < shot.width * shot.height; at++) {
      const [x, y] = [at % shot.width, Math.floor(at / shot.width)];
      if (x && colour(at) !== colour(at - 1)) columns.add(x % scale);
      if (colour(at) !== colour(at - shot.width)) rows.add(y % scale);
    }
    assert.deepEqual([columns.size, rows.size], [1, 1], `${width} by ${height} at ${zoom}`);
    await game.page.close();
  }
});
