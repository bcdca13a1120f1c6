// Carries reports to the game, and its calls to the page.

const IS_FRAMED = window !== top;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Thrown by a call, for the game to be told why it failed. */
class CallFailure extends Error {
  /** @param {CallError} error */
  constructor(error) {
    super(error);
  }
}

/** @type {(report: PageEvent) => void} */
let deliver = () => {};
/** @type {PageEvent[]} */
const undelivered = [];

/**
 * A call can set off an event, whose report has to wait until the game has returned.
 * @param {PageEvent} message
 */
function report(message) {
  const isDelivering = undelivered.length > 0;
  undelivered.push(message);
  if (isDelivering) return;
  while (undelivered[0]) {
    deliver(undelivered[0]);
    undelivered.shift();
  }
}

/** @param {string} cause */
function refuse(cause) {
  report({ is: "Refused", cause });
}

/** @param {unknown} value */
function toJson(value) {
  // The game refuses half of a surrogate pair. Encoding and decoding replaces it with U+FFFD.
  const mend = (/** @type {string} */ _, /** @type {unknown} */ part) =>
    typeof part === "string" ? decoder.decode(encoder.encode(part)) : part;
  return encoder.encode(JSON.stringify(value ?? null, mend));
}

/**
 * @param {Bytes} code
 * @param {Calls} calls
 */
async function connect(code, calls) {
  /** What the game will fetch next. */
  let ready = new Uint8Array();
  // Addresses past 2 GiB arrive as negative numbers.
  const view = (/** @type {number} */ at, /** @type {number} */ length) =>
    new Uint8Array(game.memory.buffer, at >>> 0, length);

  const page = {
    /** @type {(json: number, jsonLength: number, bytes: number, length: number) => number} */
    call(json, jsonLength, bytes, length) {
      const call = JSON.parse(decoder.decode(view(json, jsonLength)));
      try {
        const answer = calls[/** @type {keyof Calls} */ (call.is)](call, view(bytes, length));
        ready = answer instanceof Uint8Array ? answer : toJson(answer);
        return ready.length;
      } catch (error) {
        if (!(error instanceof CallFailure)) throw error;
        ready = toJson(error.message);
        return -ready.length;
      }
    },
    fetch: (/** @type {number} */ into) => view(into, ready.length).set(ready),
    play() {},
  };
  const { instance } = await WebAssembly.instantiate(code, { page });
  const game = /** @type {Exports & WebAssembly.Exports} */ (instance.exports);

  deliver = (message) => {
    try {
      ready = toJson(message);
      game.report(ready.length);
    } catch (error) {
      deliver = () => {};
      calls.Crash({ cause: String(error) });
    }
  };
}
