// The game's files: those that it saves, in localStorage, and those that it is handed, in memory.

/** Other pages may share the storage. A value is its revision, a line end, and its text. */
const PREFIX = "eggfall/";

/** @type {Map<string, { revision: number, bytes: Bytes }>} */
const opened = new Map();
/** A way to release each lock that this tab holds. @type {Map<string, () => void>} */
const held = new Map();
/** @type {Set<string | undefined>} */
let heldElsewhere = new Set();

/** Merely reading `localStorage` throws where the player has blocked it. */
const storage = (() => {
  try {
    return /** @type {Storage | null} */ (localStorage);
  } catch {
    return null;
  }
})();

/** Safari erases a site after a week unless it is installed, and a frame may be erased at any time. */
function mayLoseSaves() {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  return !storage || IS_FRAMED || (navigator.vendor.startsWith("Apple") && !isInstalled);
}

/** @param {string} path */
function fileAt(path) {
  const value = storage?.getItem(PREFIX + path);
  if (typeof value !== "string") return opened.get(path);
  const text = value.slice(value.indexOf("\n") + 1);
  return { revision: revisionOf(value), bytes: encoder.encode(text) };
}

/** @param {string} value */
function revisionOf(value) {
  return Number(/^\d{1,15}/.exec(value)?.[0] ?? 0);
}

/** @param {string} path */
function nextRevision(path) {
  return Math.max(Date.now(), revisionOf(storage?.getItem(PREFIX + path) ?? "") + 1);
}

/**
 * A page is not told a file's folder, so another file of the same name gets a number.
 * @type {(given: string, bytes: Bytes) => string}
 */
function addOpenedFile(given, bytes) {
  for (let number = 1; ; number++) {
    const name = number > 1 ? given.replace(/(\.[^.]*)?$/, ` (${number})$1`) : given;
    const existing = opened.get(`opened/${name}`)?.bytes;
    if (!existing) {
      opened.set(`opened/${name}`, { revision: 0, bytes });
      return name;
    }
    const isSame =
      existing.length === bytes.length && existing.every((byte, at) => byte === bytes[at]);
    if (isSame) return name;
  }
}

/** @param {string} path */
function existingFile(path) {
  const file = fileAt(path);
  if (!file) throw new CallFailure("Missing");
  return file;
}

/** Locks tell a draft that another tab is editing from one that was left behind. */
async function learnOfLocks() {
  const state = await navigator.locks?.query().catch(() => undefined);
  heldElsewhere = new Set(state?.held?.map((lock) => lock.name));
}

/** @type {Pick<Calls, "Read" | "Stamp" | "List" | "Write" | "Remove" | "Persist" | "Lock" | "Unlock">} */
const storageCalls = {
  Read: ({ path }) => existingFile(path).bytes,

  Stamp({ path }) {
    const { revision, bytes } = existingFile(path);
    return [revision, bytes.length];
  },

  List() {
    const keys = Object.keys(storage ?? {}).filter((key) => key.startsWith(PREFIX));
    return [...keys.map((key) => key.slice(PREFIX.length)), ...opened.keys()];
  },

  Write({ path }, bytes) {
    if (!storage) throw new CallFailure("Refused");
    try {
      storage.setItem(PREFIX + path, `${nextRevision(path)}\n${decoder.decode(bytes)}`);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      throw new CallFailure(isFull ? "Full" : "Refused");
    }
  },

  Remove: ({ path }) => storage?.removeItem(PREFIX + path),

  Persist: () => void navigator.storage?.persist?.().catch(() => {}),

  Lock({ path }) {
    if (held.has(path) || heldElsewhere.has(PREFIX + path)) throw new CallFailure("Held");
    const released = new Promise((release) => held.set(path, () => release(null)));
    navigator.locks?.request(PREFIX + path, () => released).catch(() => {});
  },

  Unlock({ path }) {
    held.get(path)?.();
    held.delete(path);
  },
};
