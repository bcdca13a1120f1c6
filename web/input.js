// Keys, the mouse, fingers, pads and focus.

const IS_MAC = /Mac|iPhone|iPad/.test(navigator.userAgent);
const PIXELS_IN_A_LINE = 33;

let ownShortcuts = "";
/** @type {Map<string, number>} */
const keyIds = new Map();
/** @type {Set<number>} */
const fingers = new Set();
/** @type {(() => void)[]} */
const awaitingLift = [];

/**
 * Does something that a browser allows only in answer to the player. A finger counts once it lifts.
 * @param {string} what
 * @param {() => Promise<unknown>} act
 */
function whenAllowed(what, act) {
  // The refusal is reported a moment late, so that it replaces any notice of success.
  const explain = () => setTimeout(refuse, 100, `The browser did not let the game ${what}.`);
  const attempt = () => act().catch(explain);
  if (fingers.size) awaitingLift.push(attempt);
  else attempt();
}

/** @param {KeyboardEvent} event */
function idOf({ code, key }) {
  const name = code || key;
  if (!keyIds.has(name)) keyIds.set(name, keyIds.size);
  return keyIds.get(name) ?? 0;
}

/** Whether these are the keys for the browser's own Back. @param {KeyboardEvent} event */
function isBrowsersBack({ key, altKey, metaKey }) {
  return key === "BrowserBack" || (key === "ArrowLeft" && (IS_MAC ? metaKey : altKey));
}

/** Whether a browser counts this key as user activation. @param {KeyboardEvent} event */
function isActivatingKey({ key }) {
  return !/^(Escape|Shift|Control|Alt|Meta|OS|Super|Hyper|Fn|Symbol|\w+Lock|Browser)/.test(key);
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const { code, key, repeat, shiftKey: shift } = event;
  // AltGr, and Option on a Mac, only choose a character.
  const choosesCharacter =
    event.getModifierState("AltGraph") || (IS_MAC && event.altKey && key.length === 1);
  const control = event.metaKey || (event.ctrlKey && !choosesCharacter);
  const alt = event.altKey && !choosesCharacter;
  // In another script, a shortcut goes by the Latin letter in the key's position.
  const letter = (key > "~" && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
  // The paste itself follows, with its text.
  if (control && letter === "v") return;
  const isPlain = !alt && !/^(F(?!11)\d|Insert|Browser|Audio|Media)/.test(key);
  const isOwn = control
    ? !alt && ownShortcuts.includes(letter)
    : isPlain || /^(Enter|Arrow)/.test(key);
  if (isOwn) event.preventDefault();
  report({ is: "KeyDown", id: idOf(event), code, key, repeat, control, shift, alt });
}

/** @type {(event: PointerEvent, phase: FingerPhase) => void} */
function reportPointer(event, phase) {
  const [x, y] = [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];
  if (event.pointerType !== "mouse") {
    if (phase === "Down") fingers.add(event.pointerId);
    else if (phase !== "Moved") fingers.delete(event.pointerId);
    report({ is: "Finger", id: event.pointerId, phase, x, y });
  } else if (phase === "Down") {
    report({ is: "Mouse", x, y, down: event.button });
  } else if (phase === "Moved") {
    report({ is: "Mouse", x, y });
  } else {
    report({ is: "MouseUp" });
  }
}

/** @returns {Pad[]} */
function readPads() {
  try {
    const pads = [...navigator.getGamepads()].flatMap((pad) => (pad?.connected ? [pad] : []));
    return pads.map(({ index, mapping, buttons, axes }) => ({
      id: index,
      is_standard: mapping === "standard",
      buttons: buttons.map((button) => button.pressed),
      axes: axes.map((axis) => axis || 0),
    }));
  } catch {
    // A page that is framed or not secure may be denied them.
    return [];
  }
}

/**
 * @param {(isActivation: boolean) => void} answer Runs a frame at once, so that a press waits for
 * none. It is told whether the browser counts the press as user activation.
 */
function listenForInput(answer) {
  addEventListener("keydown", (event) => {
    if (isBrowsersBack(event)) return;
    pressKey(event);
    answer(isActivatingKey(event));
  });
  addEventListener("keyup", (event) => report({ is: "KeyUp", id: idOf(event) }));

  canvas.addEventListener("pointerdown", (event) => {
    window.focus();
    reportPointer(event, "Down");
    // A finger counts only once it lifts, as it may yet become the system's own swipe for Back.
    answer(event.pointerType === "mouse");
  });
  addEventListener("pointermove", (event) => reportPointer(event, "Moved"));
  addEventListener("pointercancel", (event) => reportPointer(event, "Lost"));
  addEventListener("pointerup", (event) => {
    reportPointer(event, "Up");
    for (const attempt of awaitingLift.splice(0)) attempt();
    answer(event.pointerType !== "mouse");
  });
  // Without this, a long or a double touch would bring up the phone's own menu or lens.
  for (const name of ["contextmenu", "touchstart"]) {
    canvas.addEventListener(name, (event) => event.preventDefault(), { passive: false });
  }
  canvas.addEventListener(
    "wheel",
    ({ ctrlKey, deltaMode, deltaY, timeStamp }) => {
      const pixels = deltaY * (deltaMode ? PIXELS_IN_A_LINE : 1);
      if (!ctrlKey) report({ is: "Wheel", pixels, now: timeStamp / 1000 });
    },
    { passive: true },
  );

  addEventListener("focus", () => report({ is: "Focus", focused: true }));
  addEventListener("blur", () => report({ is: "Focus", focused: false }));
}
