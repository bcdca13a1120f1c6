// Unpacks the game, and runs it frame by frame. `.ci/web` puts this script last.

const fatalError = /** @type {HTMLElement} */ (document.getElementById("fatalError"));
const work = new MessageChannel();
let isUnsaved = false;
let waitingJobs = 0;
let lastFrame = 0;

/** @param {string} words */
function showFatalError(words) {
  if (fatalError.hidden) Object.assign(fatalError, { hidden: false, textContent: words });
  closeSound();
}

/** @type {Calls} */
const calls = {
  ...storageCalls,
  ...canvasCalls,
  ...exchangeCalls,
  Sound(_, orders) {
    if (audio?.state === "running") sendOrders(orders);
  },
  OwnShortcuts({ letters }) {
    ownShortcuts = letters;
  },
  Work() {
    waitingJobs++;
  },
  Unsaved({ unsaved }) {
    isUnsaved = unsaved;
  },
  CanGoBack({ can }) {
    canGoBack = can;
  },
  Today() {
    const today = new Date();
    return [today.getFullYear(), today.getMonth() + 1, today.getDate()];
  },
  Crash: ({ cause }) =>
    showFatalError(
      `Eggfall has stopped. What it had saved is kept: reload the page to go on.\n\n${cause}`,
    ),
};

async function unpackedCode() {
  const letters = atob(document.getElementById("module")?.textContent ?? "");
  const packed = new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

async function start() {
  const [code] = await Promise.all([unpackedCode(), learnOfLocks()]);
  await connect(code, calls);
  report({
    is: "Start",
    has_full_screen: document.fullscreenEnabled === true,
    has_touch: matchMedia("(pointer: coarse)").matches,
    may_lose_saves: mayLoseSaves(),
    wants_less_motion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    entropy: Math.floor(Math.random() * 2 ** 32),
  });

  const frame = (milliseconds = performance.now()) => {
    if (document.hidden || !fatalError.hidden) return;
    // A frame's own time can be earlier than a press that came before it.
    lastFrame = Math.max(lastFrame, milliseconds);
    const pads = readPads();
    if (pads.some((pad) => pad.buttons.includes(true))) wakeSound(code);
    report({ is: "Frame", now: lastFrame / 1000, heard: heardAt(lastFrame), pads });
    followScreens();
  };
  const everyFrame = (/** @type {number} */ milliseconds) => {
    requestAnimationFrame(everyFrame);
    frame(milliseconds);
    // Each job is a task of its own, after the picture, so that frames and input come between.
    for (; waitingJobs; waitingJobs--) work.port1.postMessage(null);
  };
  const hide = () => {
    report({ is: "Hidden" });
    closeSound();
  };

  work.port2.onmessage = () => report({ is: "Idle" });
  followSize(frame);
  listenForInput((isActivation) => {
    if (isActivation) {
      isActivatedSinceBack = true;
      requestWakeLock();
    }
    frame();
    if (fatalError.hidden) wakeSound(code);
  });
  listenForExchanges();
  listenForBack();
  addEventListener("pagehide", hide);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) hide();
    else report({ is: "Focus", focused: true });
  });
  addEventListener("beforeunload", (event) => {
    if (isUnsaved) event.preventDefault();
  });
  if (!storage)
    refuse("This browser lets the page store nothing. Take your saves out before you go.");
  requestAnimationFrame(everyFrame);
}

start().catch((error) =>
  showFatalError(
    `Eggfall cannot start here. It needs WebAssembly, in a browser of 2023 or later.\n\n${error}`,
  ),
);
