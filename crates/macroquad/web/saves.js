// @ts-check
// The browser's storage, the game's last chance to save, and the buttons that export and import its saves.

import { isRunning, send, show } from "./page.js";
import { miniquad } from "./screen.js";

/** How long the buttons show at the start and after the mouse has moved, in milliseconds. */
const TIME_SHOWN = 4000;

/** Nothing where the browser blocks it, as some do in a frame. */
export const storage = (() => {
  try {
    return window.localStorage ?? undefined;
  } catch {
    return undefined;
  }
})();

/** Returns why it could not be stored, if it could not. @param {string} keyAndText With a line end between. */
export function store(keyAndText) {
  try {
    storage?.setItem(...splitFirstLine(keyAndText));
    return undefined;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
  }
}

/** @param {string} text @returns {[string, string]} */
function splitFirstLine(text) {
  const end = text.indexOf("\n");
  return [text.slice(0, end), text.slice(end + 1)];
}

// A phone ends a hidden tab with no further event, and a hidden tab gets no frames.
function giveLastChance() {
  if (!isRunning() && document.body.dataset.state !== "interrupted") return;
  try {
    miniquad.wasm_exports.lutin_may_be_ended();
  } catch (error) {
    show("failed", String(error));
  }
}

document.addEventListener("visibilitychange", () => document.hidden && giveLastChance());
addEventListener("pagehide", giveLastChance);

const panel = Object.assign(document.createElement("details"), { id: "saves" });
const title = document.createElement("summary");
const exportButton = document.createElement("button");
const importButton = document.createElement("button");
const chooser = Object.assign(document.createElement("input"), { type: "file", accept: ".json", hidden: true });
panel.append(title, exportButton, importButton, chooser);

/** @type {Uint8Array | undefined} */
let chosen;
let fading = 0;

/** @param {string} lines The words of the three buttons, and whether some progress is not saved. */
export function showButtons(lines) {
  if (!lines) return panel.remove();
  const words = lines.split("\n");
  [title, exportButton, importButton].forEach((button, index) => (button.textContent = words[index]));
  panel.classList.toggle("unsaved", words[3] === "true");
  if (panel.isConnected) return;
  (document.querySelector("[data-saves]") ?? document.body).append(panel);
  wake();
}

function wake() {
  panel.classList.add("awake");
  clearTimeout(fading);
  fading = setTimeout(() => panel.classList.remove("awake"), TIME_SHOWN);
}

/** @param {string} nameAndText With a line end between. */
export function download(nameAndText) {
  const [name, text] = splitFirstLine(nameAndText);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { download: name, href }).click();
}

/** The file that the player has chosen since this was last called. */
export function takeChosen() {
  const file = chosen;
  chosen = undefined;
  return file;
}

addEventListener("mousemove", wake);
addEventListener("focus", wake);
exportButton.addEventListener("click", () => {
  panel.open = false;
  send("export");
});
importButton.addEventListener("click", () => chooser.click());
chooser.addEventListener("change", async () => {
  const file = chooser.files?.[0];
  panel.open = false;
  if (file) chosen = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
  // Or choosing the same file again would be no change.
  chooser.value = "";
});
