// The speaker: a second copy of the module that mixes on the audio thread.

const SAMPLE_RATE = 48000;

/** @type {AudioContext | undefined} */
let audio;
/** @type {(orders: Bytes) => void} */
let sendOrders = () => {};

/**
 * This is sent to the worklet as text, so it names nothing outside itself.
 * @param {WebAssembly.Module} module
 */
function openMixer(module) {
  let orders = new Uint8Array();
  /** @type {Float32Array} */
  let out = new Float32Array();
  const page = {
    call: () => 0,
    fetch: (/** @type {number} */ into) => new Uint8Array(mixer.memory.buffer, into).set(orders),
    play: (/** @type {number} */ at, /** @type {number} */ count) =>
      out.set(new Float32Array(mixer.memory.buffer, at, count)),
  };
  const { exports } = new WebAssembly.Instance(module, { page });
  const mixer = /** @type {Exports & WebAssembly.Exports} */ (exports);
  return {
    obey(/** @type {Bytes} */ bytes) {
      orders = bytes;
      mixer.order(orders.length);
    },
    fill(/** @type {Float32Array} */ buffer, /** @type {number} */ heardAt) {
      out = buffer;
      mixer.mix(out.length, heardAt);
    },
  };
}

/** This too is sent to the worklet as text, and may name only `openMixer`. */
function registerMixer() {
  class Mixer extends AudioWorkletProcessor {
    /** @param {{ processorOptions: Bytes }} options */
    constructor({ processorOptions: code }) {
      super();
      this.mixer = openMixer(new WebAssembly.Module(code));
      this.port.onmessage = ({ data }) => this.mixer.obey(data);
    }

    /** @type {(inputs: unknown, outputs: [[Float32Array]]) => boolean} */
    process(_, [[out]]) {
      this.mixer.fill(out, currentTime);
      return true;
    }
  }
  registerProcessor("mixer", Mixer);
}

/** @type {(audio: AudioContext, code: Bytes) => Promise<[AudioNode, typeof sendOrders]>} */
async function startMixer(audio, code) {
  if (!audio.audioWorklet) {
    // A page served over plain HTTP has no worklets, and must mix on its own thread.
    const mixer = openMixer(await WebAssembly.compile(code));
    const node = audio.createScriptProcessor(1024, 0, 1);
    node.onaudioprocess = ({ outputBuffer, playbackTime }) =>
      mixer.fill(outputBuffer.getChannelData(0), playbackTime);
    return [node, mixer.obey];
  }
  const source = encodeURIComponent(`${openMixer}\n(${registerMixer})();`);
  await audio.audioWorklet.addModule(`data:text/javascript,${source}`);
  const shape = { numberOfInputs: 0, outputChannelCount: [1] };
  const node = new AudioWorkletNode(audio, "mixer", { ...shape, processorOptions: code });
  return [node, (orders) => node.port.postMessage(orders.slice())];
}

/**
 * A browser allows sound only once the player has pressed something.
 * @param {Bytes} code
 */
function wakeSound(code) {
  if (navigator.userActivation?.hasBeenActive === false || document.hidden) return;
  if (!audio) {
    const fresh = new AudioContext({ sampleRate: SAMPLE_RATE });
    audio = fresh;
    fresh.onstatechange = () => {
      if (fresh.state === "interrupted" && audio === fresh) closeSound();
    };
    // With no sound to be had, the game goes on in silence.
    startMixer(fresh, code).then(([node, send]) => {
      if (audio !== fresh) return;
      node.connect(fresh.destination);
      sendOrders = send;
    }, console.warn);
  }
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** After a call or another app, iOS may resume a context in silence. So the next press makes another. */
function closeSound() {
  audio?.close();
  audio = undefined;
  sendOrders = () => {};
}

/**
 * The time, by the sound's clock, of the sample that leaves the speaker at this moment. So the
 * music keeps to the ticks however late the device is. `getOutputTimestamp` would be finer, but is
 * wrong in Firefox and in older Safari.
 * @param {number} milliseconds
 */
function heardAt(milliseconds) {
  if (!audio) return 0;
  const lateness = audio.baseLatency + (audio.outputLatency ?? 0);
  return audio.currentTime - lateness + (milliseconds - performance.now()) / 1000;
}
