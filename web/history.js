// The browser's Back, which goes back one screen. Each entry of ours holds its depth.

/** A browser skips entries that no press has made, so they cannot be added as Back uses them. */
const SPARE_ENTRIES = 6;

let depth = 0;
let canGoBack = false;
let isPressedSinceBack = false;
let isUnwinding = false;

function followScreens() {
  // In a frame, the history is the outer page's.
  if (IS_FRAMED || isUnwinding) return;
  if (!canGoBack && depth) {
    isUnwinding = true;
    history.go(-depth);
  }
  try {
    for (; canGoBack && isPressedSinceBack && depth < SPARE_ENTRIES; depth++) {
      history.pushState(depth + 1, "");
    }
  } catch {
    // Safari refuses entries that come too fast. The next press tries again.
  }
}

/** Takes the link out of the address, or each reload would open it again. */
function followLink() {
  // Unlike decodeURIComponent, this lets a stray percent sign stand.
  const fragment = new URLSearchParams(`=${location.hash.slice(1).replaceAll("&", "%26")}`).get("");
  history.replaceState(depth, "", location.href.split("#")[0]);
  if (fragment) report({ is: "Link", fragment });
}

function listenForBack() {
  depth = Number(history.state);
  addEventListener("popstate", ({ state }) => {
    // An entry with no depth is a new one, which a link has made.
    const isBack = state !== null && state < depth && !isUnwinding;
    [depth, isUnwinding] = [state ?? depth + 1, false];
    followLink();
    if (!isBack) return;
    isPressedSinceBack = false;
    report({ is: "Back" });
  });
  followLink();
}
