// What passes between the game and the world outside the page: files and the clipboard.

/** A page reads on its only thread, so anything larger would freeze it for too long. */
const MOST_MEBIBYTES = 32;
const MOST_BYTES = MOST_MEBIBYTES << 20;
const TOO_LARGE = `over the limit of ${MOST_MEBIBYTES} MiB in a browser. The desktop game opens more.`;

/** A download has this long to begin, and then its memory is freed. */
const DOWNLOAD_MILLISECONDS = 300_000;

const chooser = /** @type {HTMLInputElement} */ (document.querySelector("input"));

/** @type {(files: File[], chosen: boolean) => Promise<void>} */
async function openFiles(files, chosen) {
  if (files.reduce((bytes, file) => bytes + file.size, 0) > MOST_BYTES) {
    refuse(`Not opened: ${files.length > 1 ? "together they are" : "it is"} ${TOO_LARGE}`);
    return;
  }
  const names = [];
  for (const file of files) {
    const content = await file.arrayBuffer().catch(() => null);
    if (!content) {
      refuse(`Not opened: ${file.name} is a folder, or cannot be read.`);
      return;
    }
    names.push(addOpenedFile(file.name, new Uint8Array(content)));
  }
  if (names.length) report({ is: "Files", names, chosen });
}

/** @param {string} text */
function openText(text) {
  if (text.length > MOST_BYTES) refuse(`Not opened: it is ${TOO_LARGE}`);
  else report({ is: "Pasted", text });
}

/** @type {(event: Event, given: DataTransfer | null) => void} */
function takeTransfer(event, given) {
  event.preventDefault();
  // What is dropped from another window leaves the focus there.
  window.focus();
  if (given?.files.length) openFiles([...given.files], false);
  else openText(given?.getData("text/plain") ?? "");
}

function listenForExchanges() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => takeTransfer(event, event.dataTransfer));
  document.addEventListener("paste", (event) => takeTransfer(event, event.clipboardData));
  chooser.addEventListener("change", async () => {
    await openFiles([...(chooser.files ?? [])], true);
    // Without this, choosing the same file again would fire no event.
    chooser.value = "";
  });
}

/** Copies by `execCommand`, which is all that a frame or plain HTTP allows. @param {string} text */
function copyByCommand(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (!isCopied) throw new Error("not copied");
}

/** Where the page may not read the clipboard, the player can still paste into a box. */
function askForPaste() {
  const text = prompt("Paste the code here");
  if (text === null) throw new Error("not pasted");
  return text;
}

/** @type {Pick<Calls, "Copy" | "Paste" | "ChooseFiles" | "Download">} */
const exchangeCalls = {
  Copy({ text }) {
    // A code is sent as a link, but a path on disk is private and a frame's address is not public.
    const isLink =
      text.startsWith("eggfall-") && location.protocol.startsWith("http") && !IS_FRAMED;
    const whole = isLink ? `${location.origin}${location.pathname}#${text}` : text;
    const fallback = () => copyByCommand(whole);
    whenAllowed("copy", async () => {
      if (navigator.clipboard) await navigator.clipboard.writeText(whole).catch(fallback);
      else fallback();
      report({ is: "Copied" });
    });
  },

  Paste: () =>
    whenAllowed("read the clipboard", async () => {
      const text = await navigator.clipboard?.readText().catch(() => null);
      openText(text ?? askForPaste());
    }),

  ChooseFiles: () => whenAllowed("ask for a file", async () => chooser.showPicker()),

  Download({ name }, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    setTimeout(URL.revokeObjectURL, DOWNLOAD_MILLISECONDS, href);
    whenAllowed("save a file", async () => {
      Object.assign(document.createElement("a"), { href, download: name }).click();
    });
  },
};
