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
    return refuse(`Not opened: ${files.length > 1 ? "together they are" : "it is"} ${TOO_LARGE}`);
  }
  const names = [];
  for (const file of files) {
    const content = await file.arrayBuffer().catch(() => null);
    if (!content) return refuse(`Not opened: ${file.name} is a folder, or cannot be read.`);
    names.push(keepOpened(file.name, new Uint8Array(content)));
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
    // Or choosing the same file again would be no change.
    chooser.value = "";
  });
}

/** The older way, which is all that a frame or plain HTTP allows. @param {string} text */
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
    const older = () => copyByCommand(whole);
    whenAllowed("copy", async () => {
      await (navigator.clipboard?.writeText(whole).catch(older) ?? older());
      report({ is: "Copied" });
    });
  },

  Paste: () =>
    whenAllowed("read the clipboard", async () =>
      openText((await navigator.clipboard?.readText().catch(() => null)) ?? askForPaste()),
    ),

  ChooseFiles: () => whenAllowed("ask for a file", async () => chooser.showPicker()),

  Download({ name }, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    setTimeout(URL.revokeObjectURL, DOWNLOAD_MILLISECONDS, href);
    whenAllowed("save a file", async () => {
      Object.assign(document.createElement("a"), { href, download: name }).click();
    });
  },
};
