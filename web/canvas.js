// The canvas, with one pixel for each of the screen's, so that the game's own come out even.

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
const sheet = document.createElement("canvas");
const sheetPen = /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d"));

/** @type {(width: number, height: number, rgba: Bytes) => HTMLCanvasElement} */
function onSheet(width, height, rgba) {
  if (sheet.width !== width || sheet.height !== height) Object.assign(sheet, { width, height });
  const pixels = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
  sheetPen.putImageData(new ImageData(pixels, width, height), 0, 0);
  return sheet;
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
    pen.imageSmoothingEnabled = scale < 1;
    pen.drawImage(onSheet(width, height, rgba), x, y, width * scale, height * scale);
    pen.fillStyle = `rgb(0 0 0 / ${shade})`;
    for (let row = 1; scanline && row <= height; row++) {
      pen.fillRect(x, y + row * scale - scanline, width * scale, scanline);
    }
  },

  Icon({ side }, rgba) {
    document.querySelector("link")?.setAttribute("href", onSheet(side, side, rgba).toDataURL());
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
    // Only the browser knows how it rounds. Not all of them say, and an emulated screen misleads.
    const pixels = (/** @type {number} */ points, said = -2) =>
      Math.abs(said - points * devicePixelRatio) <= 1
        ? said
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
  const isSaid = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  observer.observe(canvas, { box: isSaid ? "device-pixel-content-box" : "content-box" });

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
