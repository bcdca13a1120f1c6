// The browser's Back, which goes back one screen. Each entry of ours holds its depth.

/**
 * After a Back, one entry added without a new user activation makes Chromium skip all of the page's
 * entries. So they cannot be added as Back uses them up, and this many are added in advance.
 */
const SPARE_ENTRIES = 6;

let depth = 0;
let canGoBack = false;
let isActivatedSinceBack = false;
/** Whether the page itself is going back to its first entry, as the game has reached its title. */
let isUnwinding = false;

function followScreens() {
  // In a frame, the history is the outer page's.
  if (IS_FRAMED || isUnwinding) return;
  if (!canGoBack && depth) {
    isUnwinding = true;
    history.go(-depth);
  }
  try {
    for (; canGoBack && isActivatedSinceBack && depth < SPARE_ENTRIES; depth++) {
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
    const isPlayersMove = state !== null && !isUnwinding;
    const isBack = isPlayersMove && state < depth;
    depth = state ?? depth + 1;
    isUnwinding = false;
    followLink();
    if (isPlayersMove) isActivatedSinceBack = false;
    if (isBack) report({ is: "Back" });
  });
  followLink();
}
