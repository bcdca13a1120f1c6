// Put into the page before the game, to see what it draws and plays, and to stand in for a pad.

/** Where the game last drew, and the size of its picture. @type {number[] | undefined} */
let area;
const { drawImage } = CanvasRenderingContext2D.prototype;
Object.assign(CanvasRenderingContext2D.prototype, {
  drawImage(/** @type {HTMLCanvasElement} */ framebuffer, /** @type {number[]} */ ...to) {
    area = [...to, framebuffer.width, framebuffer.height];
    Reflect.apply(drawImage, this, [framebuffer, ...to]);
  },
});

/** @type {AnalyserNode | undefined} */
let analyser;
const connectNode = AudioNode.prototype.connect;
Object.assign(AudioNode.prototype, {
  /** @this {AudioNode} @param {AudioNode} to */
  connect(to) {
    analyser = new AnalyserNode(this.context, { fftSize: 8192 });
    for (const target of [analyser, to]) Reflect.apply(connectNode, this, [target]);
  },
});

const probes = {
  /** @type {{ buttons: number[], stick: number[], mapping?: string } | null} */
  pad: null,

  /** The picture as it now is on the canvas, with one colour for each of the game's dots. */
  drawn() {
    const context = document.querySelector("canvas")?.getContext("2d");
    if (!area || !context) return undefined;
    const [x = 0, y = 0, wide = 0, tall = 0, width = 0, height = 0] = area;
    const scale = wide / width;
    const image = new Uint32Array(context.getImageData(x, y, wide, tall).data.buffer);
    // By their middles, as the dots at the edges may be cut.
    const middle = (/** @type {number} */ dot) => Math.floor(scale * (dot + 0.5));
    const colours = Array.from(
      { length: width * height },
      (_, at) =>
        (image[middle(Math.floor(at / width)) * wide + middle(at % width)] ?? 0) & 0xffffff,
    );
    // Text leaves the page far faster than numbers do.
    return { x, y, scale, width, json: JSON.stringify(colours) };
  },

  /** The root mean square of the last sixth of a second of sound. */
  loudness() {
    if (analyser?.context.state !== "running") return 0;
    const samples = new Float32Array(analyser.fftSize);
    analyser.getFloatTimeDomainData(samples);
    return Math.hypot(...samples) / Math.sqrt(samples.length);
  },

  /** From now on, each frame comes this much later by the page's clock. @param {number} milliseconds */
  hurry(milliseconds) {
    const request = requestAnimationFrame;
    let [lastFrame, gained] = [0, 0];
    window.requestAnimationFrame = (callback) =>
      request((now) => {
        if (now !== lastFrame) gained += milliseconds;
        lastFrame = now;
        callback(now + gained);
      });
  },

  /** As iOS does for a call, after which the context stays silent for good. */
  interrupt() {
    const context = /** @type {AudioContext} */ (analyser?.context);
    Object.defineProperty(context, "state", { value: "interrupted" });
    context.dispatchEvent(new Event("statechange"));
  },
};

Object.assign(navigator, {
  getGamepads() {
    const { pad } = probes;
    const buttons = Array.from({ length: 17 }, (_, at) => ({
      pressed: !!pad?.buttons.includes(at),
    }));
    return [
      null,
      pad && {
        index: 1,
        connected: true,
        mapping: pad.mapping ?? "standard",
        buttons,
        axes: pad.stick,
      },
    ];
  },
});
Object.assign(window, { probes });
