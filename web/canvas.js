// The canvas, with one pixel for each of the screen's, so that the game's own come out even.

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const canvasContext = /** @type {CanvasRenderingContext2D} */ (
  canvas.getContext("2d", { alpha: false })
);
const framebuffer = document.createElement("canvas");
const framebufferContext = /** @type {CanvasRenderingContext2D} */ (framebuffer.getContext("2d"));

/** @type {(width: number, height: number, rgba: Bytes) => HTMLCanvasElement} */
function loadFramebuffer(width, height, rgba) {
  if (framebuffer.width !== width || framebuffer.height !== height)
    Object.assign(framebuffer, { width, height });
  const pixels = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
  framebufferContext.putImageData(new ImageData(pixels, width, height), 0, 0);
  return framebuffer;
}

let wantsWakeLock = false;
/** The lock that is held or asked for. @type {Promise<WakeLockSentinel> | undefined} */
let wakeLock;

/** Safari refuses a first lock outside a press, so each press calls this until there is one. */
function requestWakeLock() {
  // A frame is seldom allowed one.
  if (!wantsWakeLock || wakeLock || IS_FRAMED || !navigator.wakeLock) return;
  const request = navigator.wakeLock.request("screen");
  wakeLock = request;
  request.catch(() => {
    if (wakeLock === request) wakeLock = undefined;
  });
}

function releaseWakeLock() {
  wakeLock?.then((lock) => lock.release()).catch(() => {});
  wakeLock = undefined;
}

/** @type {Pick<Calls, "Draw" | "KeepAwake" | "Icon" | "FullScreen">} */
const canvasCalls = {
  Draw({ x, y, width, height, scale, scanline, shade }, rgba) {
    // Shrunk, whole rows of pixels would vanish unless they are blended.
    canvasContext.imageSmoothingEnabled = scale < 1;
    canvasContext.drawImage(
      loadFramebuffer(width, height, rgba),
      x,
      y,
      width * scale,
      height * scale,
    );
    canvasContext.fillStyle = `rgb(0 0 0 / ${shade})`;
    for (let row = 1; scanline && row <= height; row++) {
      canvasContext.fillRect(x, y + row * scale - scanline, width * scale, scanline);
    }
  },

  Icon({ side }, rgba) {
    document
      .querySelector("link")
      ?.setAttribute("href", loadFramebuffer(side, side, rgba).toDataURL());
  },

  KeepAwake({ on }) {
    wantsWakeLock = on;
    releaseWakeLock();
    requestWakeLock();
  },

  FullScreen({ on }) {
    const change = () =>
      on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
    // If it is refused, the game must hear that nothing has changed.
    whenAllowed("change full screen", () => change().finally(reportFullScreen));
  },
};

function reportFullScreen() {
  report({ is: "FullScreen", on: document.fullscreenElement !== null });
}

/** @param {() => void} redraw */
function followSize(redraw) {
  /** @type {ResizeObserverSize | undefined} */
  let exact;
  const resize = () => {
    const { width, height } = canvas.getBoundingClientRect();
    // Only the browser knows how it rounds. Some do not report it, and an emulated screen is wrong.
    const pixels = (/** @type {number} */ points, reported = -2) =>
      Math.abs(reported - points * devicePixelRatio) <= 1
        ? reported
        : Math.round(points * devicePixelRatio);
    canvas.width = pixels(width, exact?.inlineSize);
    canvas.height = pixels(height, exact?.blockSize);
    report({ is: "Size", width: canvas.width, height: canvas.height, point: devicePixelRatio });
    redraw();
  };
  const observer = new ResizeObserver(([entry]) => {
    exact = entry?.devicePixelContentBoxSize?.[0];
    resize();
  });
  const reportsPixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  observer.observe(canvas, { box: reportsPixels ? "device-pixel-content-box" : "content-box" });

  // Zoom can change what a point is and leave the number of pixels as it was.
  const followZoom = () => {
    resize();
    const unchanged = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    unchanged.addEventListener("change", followZoom, { once: true });
  };
  followZoom();
  canvas.addEventListener("contextrestored", resize);
  document.addEventListener("fullscreenchange", reportFullScreen);
}
