// Times the page: `node tests/browser/bench.js [FILE...]`, once `.ci/browser` has run.

import { basename } from "node:path";

import { Game, launch } from "./game.js";
import { PAGE, PROBES } from "./site.js";

const PLAY_SECONDS = 20;

/** Runs in the page. It keeps how long the game takes over each report, and when it draws. */
function timeReports() {
  /** @type {Record<string, number[]>} */
  const times = {};
  let kind = "";
  let longestJob = 0;
  const { stringify } = JSON;
  JSON.stringify = (/** @type {any} */ value, /** @type {any} */ mend) => {
    kind = value?.is ?? kind;
    return stringify(value, mend);
  };
  const { instantiate } = WebAssembly;
  Object.assign(WebAssembly, {
    async instantiate(/** @type {BufferSource} */ code, /** @type {any} */ imports) {
      const { exports } = (await instantiate(code, imports)).instance;
      const report = (/** @type {number} */ length) => {
        const began = performance.now();
        const what = kind;
        /** @type {Function} */ (exports.report)(length);
        const ended = performance.now();
        (times[what] ??= []).push(ended - began);
        if (what === "Frame") times.firstFrame ??= [ended];
        // The longest job reads the file, and the frame after it shows the level.
        if (what === "Frame") times.shown ??= [ended];
        if (what === "Idle" && ended - began > longestJob) {
          longestJob = ended - began;
          delete times.shown;
        }
      };
      return { instance: { exports: { ...exports, report } } };
    },
  });
  const noteChosen = () => {
    times.chosen = [performance.now()];
    longestJob = 0;
  };
  addEventListener("change", noteChosen, true);
  Object.assign(window, { times });
}

const browser = await launch();

/** @type {(name: string, begin: (page: import("playwright-core").Page) => Promise<unknown>) => Promise<void>} */
async function measure(name, begin) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const times = () => page.evaluate(() => Reflect.get(window, "times"));
  await page.addInitScript(timeReports);
  await page.addInitScript({ path: PROBES });
  await page.goto(PAGE.href);
  await page.waitForTimeout(1500);
  await begin(page);
  await page.waitForTimeout(500);
  const opened = await times();
  await page.evaluate(() => Object.assign(Reflect.get(window, "times"), { Frame: [], Idle: [0] }));
  for (let press = 0; press < 4 * PLAY_SECONDS; press++) {
    await page.keyboard.press(["ArrowLeft", "Space", "ArrowRight"][press % 3] ?? "", {
      delay: 250,
    });
  }
  const { Frame, Idle } = await times();
  Frame.sort((/** @type {number} */ a, /** @type {number} */ b) => a - b);
  const share = (/** @type {number} */ part) => Frame[Math.floor(part * (Frame.length - 1))];
  const figures = {
    "page to title": opened.firstFrame[0],
    "file to play": opened.chosen && opened.shown[0] - opened.chosen[0],
    "median frame": share(0.5),
    "99th percentile": share(0.99),
    "worst frame": share(1),
    "worst job in play": Math.max(...Idle),
  };
  const known = Object.entries(figures).filter(([, ms]) => ms !== undefined);
  console.log(`${name}: ${known.map(([what, ms]) => `${what} ${ms.toFixed(1)}`).join(", ")} (ms)`);
  await page.close();
}

/** @param {string} keys */
const pressing = (keys) => async (/** @type {import("playwright-core").Page} */ page) => {
  for (const key of keys.split(" ")) await page.keyboard.press(key, { delay: 200 });
};

await measure("the first level", pressing("Enter Enter Enter"));
await measure("endless", async (page) => {
  await new Game(page).click("Endless");
  await pressing("Enter")(page);
});
for (const file of process.argv.slice(2)) {
  await measure(basename(file), (page) => page.setInputFiles("input", file));
}
await browser.close();
